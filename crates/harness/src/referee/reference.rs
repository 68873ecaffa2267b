//! Asks the reference for an answer. One that tries everything is normal, so an input that it is
//! too slow for is left out. That says nothing of any other input, whatever its size.

use super::Referee;
use crate::compile::Program;
use crate::language::limits::{Limits, GENEROUS};
use crate::problem::cases::Case;
use crate::run::{Ending, Runner};
use crate::store::hash::hash_name;
use crate::store::shelf::Shelf;
use crate::store::snapshot::Snapshot;
use crate::verdict::Verdict;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const LIMITS: Limits = Limits { time: Duration::from_secs(2), ..GENEROUS };
const ON_THE_SHELF: &str = "inputs";

pub enum Solved {
    Case(Case),
    NoAnswer(NoAnswer),
}

pub struct NoAnswer {
    pub input: String,
    /// Such as `used more than 2 s of CPU time`.
    pub reason: String,
    /// Whether only the clock has stopped it, which may be the machine's fault.
    is_a_stall: bool,
}

/// What one build of the reference has done with inputs, each of which is known by its hash.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Record {
    /// Sums up that build, and the files beside it.
    key: String,
    /// These are never left out again, or one slow run would hide a failure for good.
    answered: BTreeSet<String>,
    /// Each with the reason why it got no answer.
    unanswered: BTreeMap<String, String>,
    /// The same, for one command only.
    #[serde(skip)]
    unanswered_for_now: BTreeMap<String, String>,
}

impl Record {
    fn reason_to_leave_out(&self, hash: &str) -> Option<String> {
        if self.answered.contains(hash) {
            return None;
        }
        self.unanswered.get(hash).or(self.unanswered_for_now.get(hash)).cloned()
    }

    /// Adds what other commands, and the referees of other solutions, have found.
    fn take_in(&mut self, shelf: &Shelf) {
        if let Some(stored) = shelf.recall::<Self>(ON_THE_SHELF).filter(|it| it.key == self.key) {
            self.answered.extend(stored.answered);
            self.unanswered.extend(stored.unanswered);
        }
    }
}

impl Referee {
    /// To need more time or memory is no answer, unless it has answered this very input before.
    /// Any other failure is an error.
    pub(super) fn ask(
        &self,
        runner: &mut Runner,
        reference: &Program,
        input: String,
    ) -> Result<Solved> {
        let has_answered_it = self.record(reference).answered.contains(&hash_name(&input));
        if has_answered_it {
            let answer = runner.ask(reference, &[], &input);
            let answer = answer.context("the reference has answered this input before")?;
            return Ok(Solved::Case(Case::new(input, answer)));
        }
        let (run, output) = runner.run(reference, &[], input.as_bytes(), LIMITS)?;
        if matches!(run.ruling.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            let is_a_stall = run.ending == Ending::Waiting;
            return Ok(Solved::NoAnswer(NoAnswer { input, reason: run.ruling.reason, is_a_stall }));
        }
        Ok(Solved::Case(Case::new(input, run.printed(&reference.name, output)?)))
    }

    /// As [`Self::solve`], but the outcome is remembered, so nobody waits twice for the same
    /// input. It is for the generated cases that every test repeats.
    pub(super) fn solve_unless_known_slow(
        &self,
        runner: &mut Runner,
        input: String,
        size: usize,
    ) -> Result<Solved> {
        let Some(reference) = self.reference()? else { return self.solve(runner, input, size) };
        let hash = hash_name(&input);
        if let Some(reason) = self.record(&reference).reason_to_leave_out(&hash) {
            return Ok(Solved::NoAnswer(NoAnswer { input, reason, is_a_stall: false }));
        }
        let solved = self.solve(runner, input, size)?;
        self.keep_in_mind(&reference, hash, &solved);
        Ok(solved)
    }

    fn keep_in_mind(&self, reference: &Program, hash: String, solved: &Solved) {
        let mut record = self.record(reference);
        match solved {
            Solved::Case(_) if record.answered.contains(&hash) => return,
            Solved::Case(_) => {
                record.answered.insert(hash);
            }
            Solved::NoAnswer(NoAnswer { reason, is_a_stall: true, .. }) => {
                record.unanswered_for_now.insert(hash, reason.clone());
                // The next run may judge this case, so this one's verdict must not last either.
                self.builder.snapshot.doubt();
            }
            Solved::NoAnswer(NoAnswer { reason, .. }) if self.has_unknown_imports(reference) => {
                record.unanswered_for_now.insert(hash, reason.clone());
            }
            Solved::NoAnswer(NoAnswer { reason, .. }) => {
                record.unanswered.insert(hash, reason.clone());
            }
        }
        let was_a_file_saved = record.key != self.state_of(reference);
        if let (Some(shelf), false) = (self.shelf_of_the_reference(), was_a_file_saved) {
            record.take_in(&shelf);
            shelf.remember(ON_THE_SHELF, &*record);
        }
    }

    fn record(&self, reference: &Program) -> MutexGuard<'_, Record> {
        let record = self.record_of_the_reference.get_or_init(|| {
            let mut record = Record { key: self.state_of(reference), ..Record::default() };
            if let Some(shelf) = self.shelf_of_the_reference() {
                record.take_in(&shelf);
            }
            Mutex::new(record)
        });
        record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn state_of(&self, reference: &Program) -> String {
        let files = Snapshot::default();
        for file in self.problem.files_of_the_helpers() {
            files.add(file);
        }
        hash_name((reference.state(), files.state()))
    }

    /// Python outside the problem's folder may have been mended in a file that nobody knows of.
    fn has_unknown_imports(&self, reference: &Program) -> bool {
        let path = self.problem.helpers.reference.as_ref();
        reference.language.is_python()
            && !path.is_some_and(|it| it.starts_with(&self.problem.folder))
    }

    fn shelf_of_the_reference(&self) -> Option<Shelf<'_>> {
        Some(Shelf::of(&self.builder.project, self.problem.helpers.reference.as_ref()?))
    }
}
