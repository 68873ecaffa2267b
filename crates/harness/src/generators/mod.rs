//! Seeded inputs for the five problems, all within the statements' limits.

mod p11650;
mod p11724;
mod p11729;
mod p1181;
mod p5213;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use std::fmt::{Display, Write};

/// Sizes run from 1 to this, for a user's generator as for ours.
pub const MAX_SIZE: usize = 100;

pub const SHIPPED: [&Generator; 5] =
    [&p1181::WORDS, &p11650::POINTS, &p11724::GRAPHS, &p11729::TOWERS, &p5213::BOARDS];

/// Inputs that are simpler than some input, the boldest cuts first.
pub type Smaller = Box<dyn Iterator<Item = String>>;

pub struct Generator {
    pub id: &'static str,
    /// Shapes that common mistakes fail on.
    pub edges: &'static [Shape],
    /// The slowest shapes at the statement's limits.
    pub worst: &'static [Shape],
    random: fn(&mut Rng, usize) -> String,
    /// Takes a valid input and gives only valid ones, so repeating it shrinks a failure.
    pub smaller: fn(&str) -> Smaller,
}

impl Generator {
    pub fn of(id: &str) -> Option<&'static Self> {
        SHIPPED.into_iter().find(|generator| generator.id == id)
    }

    pub fn random(&self, seed: u64, size: usize) -> String {
        (self.random)(&mut Rng::with_seed(seed), size)
    }
}

/// A name, and how to make the input.
pub struct Shape(pub &'static str, fn(&mut Rng) -> String);

impl Shape {
    /// The same text every time.
    pub fn input(&self) -> String {
        (self.1)(&mut Rng::with_seed(0))
    }
}

/// How many records a size stands for: itself up to 10, then growing to 1,000.
fn record_count(size: usize) -> usize {
    size.max(size * size / 10)
}

fn pairs_text<T: Display>(heading: impl Display, pairs: &[(T, T)]) -> String {
    let mut text = format!("{heading}\n");
    for (first, second) in pairs {
        let _ = writeln!(text, "{first} {second}");
    }
    text
}

/// `items` without one run of them: the whole, each half, each quarter, down to each item.
fn without_runs<T: Clone>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    std::iter::successors(Some(count.max(1)), |&run| (run > 1).then_some(run / 2))
        .flat_map(move |run| (0..count).step_by(run).map(move |start| (start, start + run)))
        .map(move |(start, end)| [&items[..start], &items[end.min(count)..]].concat())
}

/// `items` with one of them replaced by one of its `simpler` forms.
fn with_one_simpler<T: Clone>(
    items: Vec<T>,
    simpler: fn(&T) -> Vec<T>,
) -> impl Iterator<Item = Vec<T>> {
    let forms: Vec<Vec<T>> = items.iter().map(simpler).collect();
    let changes = forms.into_iter().enumerate();
    changes.flat_map(|(index, forms)| forms.into_iter().map(move |form| (index, form))).map(
        move |(index, form)| {
            let mut changed = items.clone();
            changed[index] = form;
            changed
        },
    )
}
