//! How large an input the reference can answer. One that tries everything is normal, so a size that
//! is too large for it is left out, and is no fault of the solution.

use super::Referee;
use crate::built_in::MAX_SIZE;
use crate::compile::Program;
use crate::files::text::short_path;
use crate::language::limits::{Limits, GENEROUS};
use crate::run::{Ending, Runner};
use crate::store::shelf::Shelf;
use crate::store::snapshot::Snapshot;
use anyhow::{bail, Result};
use std::fmt;
use std::sync::{MutexGuard, PoisonError};
use std::time::Duration;

const MOST_TIME: Duration = Duration::from_secs(2);
/// For the search of the largest size. It leaves room for the slower inputs of that size.
const QUICK: Duration = Duration::from_millis(400);
const ON_THE_SHELF: &str = "largest-size";

/// The error for a case that is left out.
#[derive(Debug)]
pub struct TooLarge;

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("left out, since the reference is too slow for its size")
    }
}

pub(super) struct Reach {
    /// The largest size that it has answered in this run.
    answered: usize,
    /// The largest that it is asked about.
    largest: usize,
    /// Sums up the helpers that this holds for.
    key: String,
}

impl Referee {
    /// The largest size that is not left out, as far as is known.
    pub fn largest_size(&self) -> usize {
        self.reach().as_ref().map_or(MAX_SIZE, |reach| reach.largest)
    }

    /// The reference's output for an input of this size, or else [`TooLarge`].
    pub(super) fn ask_the_reference(
        &self,
        runner: &mut Runner,
        reference: &Program,
        input: &str,
        size: usize,
    ) -> Result<String> {
        self.require_a_size_in_reach(size)?;
        let answer = answer_within(runner, reference, input, MOST_TIME)?;
        // While one thread looks for the largest size, the others wait for that.
        if let Some(reach) = self.reach().as_mut() {
            if answer.is_some() {
                reach.answered = reach.answered.max(size);
            } else if size <= reach.largest {
                self.builder
                    .host
                    .announce(&format!("Finding the sizes that {} can answer...", reference.name));
                let answered = if reach.answered < size { reach.answered } else { 0 };
                reach.largest = self.largest_below(runner, reference, answered, size)?;
                self.shelf()
                    .iter()
                    .for_each(|shelf| shelf.remember(ON_THE_SHELF, &(&reach.key, reach.largest)));
            }
        }
        self.require_a_size_in_reach(size)?;
        answer.ok_or(anyhow::Error::msg(TooLarge))
    }

    pub fn require_a_size_in_reach(&self, size: usize) -> Result<()> {
        let largest = self.largest_size();
        if let Some(reference) = self.problem.helpers.reference.as_ref().filter(|_| size > largest)
        {
            let (first, name) = (largest + 1, short_path(reference));
            self.builder.warn_once(&format!(
                "sizes {first} to {MAX_SIZE} are left out: {name} is too slow for them"
            ));
            bail!(TooLarge);
        }
        Ok(())
    }

    fn largest_below(
        &self,
        runner: &mut Runner,
        reference: &Program,
        mut good: usize,
        mut bad: usize,
    ) -> Result<usize> {
        while good + 1 < bad {
            let size = (good + bad) / 2;
            let input = self.generate(runner, size as u64, size)?;
            match answer_within(runner, reference, &input, QUICK)? {
                Some(_) => good = size,
                None => bad = size,
            }
        }
        Ok(good)
    }

    /// `None` inside if there is no reference.
    fn reach(&self) -> MutexGuard<'_, Option<Reach>> {
        let mut reach = self.reach.lock().unwrap_or_else(PoisonError::into_inner);
        if let (None, Some(shelf)) = (&*reach, self.shelf()) {
            let helpers = Snapshot::default();
            self.problem.files_of_the_helpers().for_each(|file| helpers.add(file));
            let key = helpers.state();
            let known =
                shelf.recall::<(String, usize)>(ON_THE_SHELF).filter(|(its, _)| *its == key);
            *reach =
                Some(Reach { answered: 0, largest: known.map_or(MAX_SIZE, |(_, size)| size), key });
        }
        reach
    }

    fn shelf(&self) -> Option<Shelf<'_>> {
        Some(Shelf::of(&self.builder.project, self.problem.helpers.reference.as_ref()?))
    }
}

/// `None` if it needs more time or memory. Any other failure is an error.
fn answer_within(
    runner: &mut Runner,
    reference: &Program,
    input: &str,
    time: Duration,
) -> Result<Option<String>> {
    let (run, output) =
        runner.run(reference, &[], input.as_bytes(), Limits { time, ..GENEROUS })?;
    if matches!(run.ending, Ending::CpuTime | Ending::Waiting | Ending::Memory) {
        return Ok(None);
    }
    run.printed(&reference.name, output).map(Some)
}
