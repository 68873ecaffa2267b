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
use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const LIMITS: Limits = Limits { time: Duration::from_secs(2), ..GENEROUS };
const ON_THE_SHELF: &str = "unanswered";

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

/// Maps the hash of an input to the reason why it got no answer.
type Reasons = BTreeMap<String, String>;

/// The inputs that one build of the reference has not answered.
pub(super) struct Unanswered {
    /// Sums up that build, and the files beside it.
    key: String,
    lasting: Reasons,
    /// These hold for one command only.
    stalls: Reasons,
}

/// To need more time or memory is no answer. Any other failure is an error.
pub(super) fn ask(runner: &mut Runner, reference: &Program, input: String) -> Result<Solved> {
    let (run, output) = runner.run(reference, &[], input.as_bytes(), LIMITS)?;
    if matches!(run.ending, Ending::CpuTime | Ending::Memory | Ending::Waiting) {
        let is_a_stall = run.ending == Ending::Waiting;
        return Ok(Solved::NoAnswer(NoAnswer { input, reason: run.ruling.reason, is_a_stall }));
    }
    Ok(Solved::Case(Case::new(input, run.printed(&reference.name, output)?)))
}

impl Referee {
    /// As [`Self::solve`], but nobody waits twice for the same input. It is for the generated cases
    /// that every test repeats.
    pub(super) fn solve_unless_known_slow(
        &self,
        runner: &mut Runner,
        input: String,
    ) -> Result<Solved> {
        let Some(reference) = self.reference()? else { return self.solve(runner, input) };
        let hash = hash_name(&input);
        let known = self.unanswered(&reference);
        if let Some(reason) = known.lasting.get(&hash).or(known.stalls.get(&hash)) {
            let (reason, is_a_stall) = (reason.clone(), known.stalls.contains_key(&hash));
            return Ok(Solved::NoAnswer(NoAnswer { input, reason, is_a_stall }));
        }
        drop(known);

        let solved = ask(runner, &reference, input)?;
        if let Solved::NoAnswer(no_answer) = &solved {
            self.keep_in_mind(&reference, hash, no_answer);
        }
        Ok(solved)
    }

    fn keep_in_mind(&self, reference: &Program, hash: String, no_answer: &NoAnswer) {
        let Unanswered { key, lasting, stalls } = &mut *self.unanswered(reference);
        if no_answer.is_a_stall {
            stalls.insert(hash, no_answer.reason.clone());
            // The next run may judge this case, so this one's verdict must not last either.
            self.builder.snapshot.doubt();
            return;
        }
        lasting.insert(hash, no_answer.reason.clone());
        if let Some(shelf) = self.shelf_of(reference) {
            // Unless a file was saved while it ran.
            if *key == self.state_of(reference) {
                shelf.remember(ON_THE_SHELF, &(key, lasting));
            }
        }
    }

    fn unanswered(&self, reference: &Program) -> MutexGuard<'_, Unanswered> {
        let unanswered = self.unanswered.get_or_init(|| {
            let key = self.state_of(reference);
            let shelf = self.shelf_of(reference);
            let lasting = match shelf.and_then(|shelf| shelf.recall::<(String, _)>(ON_THE_SHELF)) {
                Some((its_key, reasons)) if its_key == key => reasons,
                _ => Reasons::new(),
            };
            Mutex::new(Unanswered { key, lasting, stalls: Reasons::new() })
        });
        unanswered.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn state_of(&self, reference: &Program) -> String {
        let files = Snapshot::default();
        for file in self.problem.files_of_the_helpers() {
            files.add(file);
        }
        hash_name((reference.state(), files.state()))
    }

    /// `None` for Python outside the problem's folder, since nobody knows which files it imports.
    fn shelf_of(&self, reference: &Program) -> Option<Shelf<'_>> {
        let path = self.problem.helpers.reference.as_ref()?;
        let is_known = !reference.language.is_python() || path.starts_with(&self.problem.folder);
        is_known.then(|| Shelf::of(&self.builder.project, path))
    }
}
