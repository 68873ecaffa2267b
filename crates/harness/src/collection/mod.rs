//! Which solutions are here, and of which problems? Every command and `cargo test` ask this.
//!
//! [`walk`] finds the source files, [`naming`] tells each one's problem, and [`select`] tells
//! what an argument on the command line means.

mod contents;
mod naming;
mod select;
#[cfg(test)]
mod tests;
mod walk;

pub use contents::{Collection, SolutionFile};
pub use select::{id_of, is_url, names_the_problem, select, Selection};
