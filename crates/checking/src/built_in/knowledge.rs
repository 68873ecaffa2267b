//! What the judge knows of a built-in problem.

use crate::verdict::exact::Padding;
use crate::verdict::Ruling;
use anyhow::Result;
use fastrand::Rng;

/// Inputs that are simpler than some input, the boldest cuts first.
pub type Smaller = Box<dyn Iterator<Item = String>>;

/// Takes the input, the output and the answer. An error means that the case is at fault.
pub type Check = fn(&str, &str, &str, Option<Padding>) -> Result<Ruling>;

/// Takes the same, and draws a case that is small enough.
pub type Picture = fn(&str, &str, &str) -> Option<String>;

pub struct BuiltIn {
    pub id: &'static str,
    pub title: &'static str,
    pub seconds: u64,
    pub megabytes: u64,
    /// Takes an input that is made here, and gives its answer.
    pub solve: fn(&str) -> String,
    /// Shapes that common mistakes fail on.
    pub pitfalls: &'static [Shape],
    /// The slowest shapes at the statement's limits.
    pub worst: &'static [Shape],
    pub(super) random: fn(&mut Rng, usize) -> String,
    /// Takes a valid input and gives only valid ones, so repeating it shrinks a failure.
    pub smaller: fn(&str) -> Smaller,
    /// `None` where there is one right answer.
    pub check: Option<Check>,
    pub picture: Option<Picture>,
    pub block_tests: BlockTests,
    /// Whether an input keeps to the statement, decided apart from the code that makes inputs.
    #[cfg(test)]
    pub(super) is_valid: fn(&super::parsed::Parsed) -> bool,
}

impl BuiltIn {
    pub fn random(&self, seed: u64, size: usize) -> String {
        (self.random)(&mut Rng::with_seed(seed), size)
    }
}

/// What `cargo test` asks of a solution that carries the input block.
pub struct BlockTests {
    /// Inputs, each with its error line less the `error: line `.
    pub refused: &'static [(&'static str, &'static str)],
    /// The name, input and answer of cases that break the statement's promises.
    pub tolerated: &'static [(&'static str, &'static str, &'static str)],
    pub largest: fn() -> Largest,
    /// A first line that announces over 50,000 records, and one record.
    pub long_input: Option<(&'static str, &'static str)>,
}

/// The largest input that must be answered.
pub struct Largest {
    pub input: String,
    /// Only its start, unless `is_whole`.
    pub answer: String,
    pub is_whole: bool,
}

/// A name, and how to make the input.
pub struct Shape(pub &'static str, pub(super) fn(&mut Rng) -> String);

impl Shape {
    /// The same text every time.
    pub fn input(&self) -> String {
        (self.1)(&mut Rng::with_seed(0))
    }
}
