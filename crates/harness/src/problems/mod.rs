//! The problems that the judge knows without any file. Each module holds all that is known of
//! one: seeded inputs within the statement's limits, how to shrink one, and how to check output.

mod inputs;
mod p11650;
mod p11724;
mod p11729;
mod p1181;
mod p5213;
#[cfg(test)]
mod tests;

use crate::verdict::Ruling;
use anyhow::Result;
use fastrand::Rng;

/// Sizes run from 1 to this, for a user's generator as for ours.
pub const MAX_SIZE: usize = 100;

pub const BUILT_IN: &[BuiltIn] =
    &[p1181::WORDS, p11650::POINTS, p11724::GRAPHS, p11729::TOWERS, p5213::BOARDS];

/// Inputs that are simpler than some input, the boldest cuts first.
pub type Smaller = Box<dyn Iterator<Item = String>>;

/// Takes the input, the output and the answer. An error means that the case is at fault.
pub type Check = fn(&str, &str, &str) -> Result<Ruling>;

/// Takes the same, and draws a case that is small enough.
pub type Picture = fn(&str, &str, &str) -> Option<String>;

pub struct BuiltIn {
    pub id: &'static str,
    /// Shapes that common mistakes fail on.
    pub pitfalls: &'static [Shape],
    /// The slowest shapes at the statement's limits.
    pub worst: &'static [Shape],
    random: fn(&mut Rng, usize) -> String,
    /// Takes a valid input and gives only valid ones, so repeating it shrinks a failure.
    pub smaller: fn(&str) -> Smaller,
    pub check: Check,
    pub picture: Option<Picture>,
    /// Whether an input keeps to the statement, decided apart from the code that makes inputs.
    #[cfg(test)]
    is_valid: fn(&tests::Parsed) -> bool,
}

impl BuiltIn {
    pub fn of(id: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|problem| problem.id == id)
    }

    pub fn random(&self, seed: u64, size: usize) -> String {
        (self.random)(&mut Rng::with_seed(seed), size)
    }
}

/// The check of a problem that has one right answer.
fn same_text(_: &str, output: &str, answer: &str) -> Result<Ruling> {
    Ok(crate::compare::compare(output, answer))
}

/// A name, and how to make the input.
pub struct Shape(pub &'static str, fn(&mut Rng) -> String);

impl Shape {
    /// The same text every time.
    pub fn input(&self) -> String {
        (self.1)(&mut Rng::with_seed(0))
    }
}
