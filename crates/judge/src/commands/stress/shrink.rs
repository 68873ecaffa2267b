//! Makes a failing input as small as it can be while it still fails in the same way.

use super::search::{generator_seed, try_input, Candidate, Counterexample, Tried, TINY_SIZE};
use anyhow::Result;
use boj_harness::built_in::Smaller;
use boj_harness::referee::Referee;
use boj_harness::run::Runner;
use fastrand::Rng;
use std::collections::HashSet;
use std::iter::repeat_n;
use std::time::{Duration, Instant};

pub struct Shrinker<'a> {
    pub referee: &'a Referee,
    pub runner: &'a mut Runner,
    pub candidate: &'a Candidate<'a>,
    pub smallest: &'a mut Counterexample,
    /// The first failure of a helper. Shrinking goes on past it, so that nothing found is lost.
    pub mishap: Option<anyhow::Error>,
}

impl Shrinker<'_> {
    /// Returns `false` if the time ran out first.
    pub fn shrink(&mut self, seed: u64, time: Duration) -> bool {
        let (deadline, size) = (Instant::now() + time, self.smallest.size);
        let problem = &self.referee.problem;
        let (Some(built_in), None) = (problem.built_in, &problem.helpers.generator) else {
            // Only the generator knows which inputs are valid, so ask it for shorter ones.
            return self.regenerate(seed, (1..=size).flat_map(|size| repeat_n(size, 25)), deadline);
        };
        // No single cut may shrink this failure, where a tiny case of another shape exists.
        if size > TINY_SIZE {
            self.regenerate(seed, repeat_n(TINY_SIZE, 300), deadline - time / 2);
        }
        self.cut(built_in.smaller, deadline)
    }

    /// Looks for a smaller failure among new inputs of these sizes, and stops at the first.
    fn regenerate(
        &mut self,
        seed: u64,
        sizes: impl Iterator<Item = usize>,
        deadline: Instant,
    ) -> bool {
        // Not the search's own sequence, whose first inputs are known to pass.
        let (mut rng, mut tried) = (Rng::with_seed(!seed), HashSet::new());
        for size in sizes {
            if Instant::now() > deadline {
                return false;
            }
            let generated = self.referee.generate(self.runner, generator_seed(&mut rng), size);
            let Some(input) = self.unless_failed(generated) else { continue };
            let is_smaller =
                (input.len(), size) < (self.smallest.case.input.len(), self.smallest.size);
            if is_smaller && tried.insert(input.clone()) && self.keep_if_alike(input, size) {
                break;
            }
        }
        true
    }

    /// Moves to the first of the `smaller` inputs that still fails, and starts over from there,
    /// until none does.
    fn cut(&mut self, smaller: fn(&str) -> Smaller, deadline: Instant) -> bool {
        let mut tried = HashSet::new();
        'shrunk: loop {
            for input in smaller(&self.smallest.case.input) {
                if Instant::now() > deadline {
                    return false;
                }
                if tried.insert(input.clone()) && self.keep_if_alike(input, self.smallest.size) {
                    continue 'shrunk;
                }
            }
            return true;
        }
    }

    /// Makes `input` the smallest, if it gets the same verdict.
    fn keep_if_alike(&mut self, input: String, size: usize) -> bool {
        let verdict = self.smallest.attempt.run.ruling.verdict;
        let tried = try_input(self.referee, self.runner, self.candidate, input, size);
        match self.unless_failed(tried) {
            Some(Tried::Failed(next)) if next.attempt.run.ruling.verdict == verdict => {
                *self.smallest = *next;
                true
            }
            _ => false,
        }
    }

    fn unless_failed<T>(&mut self, result: Result<T>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.mishap.get_or_insert(error);
                None
            }
        }
    }
}
