//! Which solutions are here, and of which problems? Every command and `cargo test` ask this.
//!
//! [`walk`] finds the source files, and [`naming`] tells each one's problem from its [`trail`].
//! [`claims`] settles which of them a folder in [`stored`] serves, and [`samples`] whose the
//! samples beside them are.

mod claims;
mod contents;
mod naming;
mod samples;
mod stored;
#[cfg(test)]
mod tests;
mod trail;
mod walk;

pub use contents::{Collection, SolutionFile};
pub use naming::without_a_prefix;
pub use walk::{folders as searched_folders, is_left_out};
