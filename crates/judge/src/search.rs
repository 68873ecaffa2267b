//! Searches random cases for a failure, and makes it small.

use crate::progress::Progress;
use crate::shrink::shrink;
use anyhow::{Context, Result};
use boj_harness::build::Program;
use boj_harness::cases::Case;
use boj_harness::problems::MAX_SIZE;
use boj_harness::referee::{Attempt, Referee};
use boj_harness::run::{Limits, Runner};
use fastrand::Rng;
use std::collections::HashSet;
use std::iter::repeat_n;
use std::time::{Duration, Instant};

const TINY_SIZE: usize = 4;

pub struct Search<'a> {
    pub referee: &'a Referee,
    pub solution: &'a Program,
    pub limits: Limits,
    pub runner: Runner,
}

pub struct Counterexample {
    pub case: Case,
    pub attempt: Attempt,
}

impl Search<'_> {
    /// How many cases ran, and the first failure with its size. Sizes start tiny and stay
    /// mostly small, since small cases are quick and find most mistakes.
    pub fn run(
        &mut self,
        rng: &mut Rng,
        time: Duration,
    ) -> Result<(usize, Option<(Counterexample, usize)>)> {
        let mut progress = Progress::new();
        let mut count = 0;
        while count == 0 || progress.elapsed() < time {
            count += 1;
            let largest = (2 + count / 4).min(MAX_SIZE);
            let bound = rng.usize(1..=largest);
            let size = rng.usize(1..=bound);
            let input = self.generate(rng, size)?;
            if let Some(find) = self.try_input(input)? {
                return Ok((count, Some((find, size))));
            }
            progress.show(count, time);
        }
        Ok((count, None))
    }

    fn generate(&mut self, rng: &mut Rng, size: usize) -> Result<String> {
        // Small enough for a generator that reads it with `atoi`.
        let seed = rng.u64(..1 << 31);
        self.referee.generate(&mut self.runner, seed, size)
    }

    fn try_input(&mut self, input: String) -> Result<Option<Counterexample>> {
        let context = format!("on the input {:?}", input.chars().take(200).collect::<String>());
        let case = self.referee.solve(&mut self.runner, input).context(context.clone())?;
        let attempt = self
            .referee
            .judge(&mut self.runner, self.solution, &case, self.limits)
            .context(context)?;
        Ok((!attempt.run.ruling.is_accepted()).then_some(Counterexample { case, attempt }))
    }

    /// Returns `false` if the time ran out first.
    pub fn shrink(
        &mut self,
        find: &mut Counterexample,
        size: usize,
        rng: &mut Rng,
        time: Duration,
    ) -> Result<bool> {
        let deadline = Instant::now() + time;
        let problem = &self.referee.problem;
        let (Some(generator), None) = (problem.built_in, &problem.helpers.generator) else {
            // Only the generator knows which inputs are valid, so ask it for shorter ones.
            let sizes = (1..=size).flat_map(|size| repeat_n(size, 25));
            return self.regenerate(find, sizes, rng, deadline);
        };
        // No single cut may shrink this failure, where a tiny case of another shape exists.
        if size > TINY_SIZE {
            self.regenerate(find, repeat_n(TINY_SIZE, 300), rng, deadline - time / 2)?;
        }
        let input = find.case.input.clone();
        shrink(input, generator.smaller, |input| self.keep_if_alike(find, input), deadline)
    }

    /// Looks for a shorter failure among new inputs of these sizes, and stops at the first.
    fn regenerate(
        &mut self,
        find: &mut Counterexample,
        sizes: impl Iterator<Item = usize>,
        rng: &mut Rng,
        deadline: Instant,
    ) -> Result<bool> {
        let mut tried = HashSet::new();
        for size in sizes {
            if Instant::now() > deadline {
                return Ok(false);
            }
            let input = self.generate(rng, size)?;
            let is_promising = input.len() < find.case.input.len() && tried.insert(input.clone());
            if is_promising && self.keep_if_alike(find, &input)? {
                break;
            }
        }
        Ok(true)
    }

    /// Makes `input` the find, if it gets the same verdict.
    fn keep_if_alike(&mut self, find: &mut Counterexample, input: &str) -> Result<bool> {
        match self.try_input(input.to_string())? {
            Some(next) if next.attempt.run.ruling.verdict == find.attempt.run.ruling.verdict => {
                *find = next;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
