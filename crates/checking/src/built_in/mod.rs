//! The problems that the judge knows without any file. Each module holds all that is known of
//! one problem: seeded inputs within the statement's limits, how to shrink an input, and how to
//! check output.

mod inputs;
mod knowledge;
mod p11650;
mod p11724;
mod p11729;
mod p1181;
mod p5213;
#[cfg(test)]
mod parsed;
#[cfg(test)]
mod tests;

pub use knowledge::{BlockTests, BuiltIn, Check, Largest, Shape, Smaller};

/// Sizes run from 1 to this, for a user's generator as for ours.
pub const MAX_SIZE: usize = 100;

/// The one list of the shipped problems.
pub const BUILT_IN: &[BuiltIn] =
    &[p1181::WORDS, p11650::POINTS, p11724::GRAPHS, p11729::TOWERS, p5213::BOARDS];
