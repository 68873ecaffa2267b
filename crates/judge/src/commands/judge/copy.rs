//! `--copy`: puts the text that has just been judged on the clipboard.

use super::args::Args;
use super::trial::Outcome;
use crate::solution::{how_to_submit, require_the_sites_language, Solution};
use crate::terminal::clipboard;
use crate::terminal::report::{self, visible, warning};
use anyhow::{ensure, Result};
use boj_harness::files::text::{self, short_path, whole_path};
use boj_harness::referee::Referee;
use boj_harness::store::snapshot::Record;
use boj_harness::verdict::Verdict;
use std::path::PathBuf;

pub struct Copied {
    pub solution: PathBuf,
    /// The solution with its modules and libraries, as they were. `None` if that is not known.
    made_from: Option<Record>,
    /// The last that this very text has got.
    verdict: Verdict,
    how_to_submit: String,
}

pub const NOTHING: &str = "Nothing has been copied.";

impl Copied {
    /// Copies a solution that has been judged on all its cases and has not failed. If that does
    /// not work, a warning says why.
    pub fn if_fit(referee: &Referee, outcome: &Outcome, args: &Args) -> Option<Self> {
        let is_fit = args.copy && args.case.is_none() && !outcome.verdict.is_a_failure();
        let solution = outcome.solution.as_ref().filter(|_| is_fit)?;
        let copied = Self::of(referee, solution, outcome.verdict);
        let name = &solution.program.name;
        copied.map_err(|error| warning(format!("{name} was not copied: {error:#}"))).ok()
    }

    fn of(
        referee: &Referee,
        Solution { source, program, .. }: &Solution,
        verdict: Verdict,
    ) -> Result<Self> {
        let (solution, snapshot) = (whole_path(&source.path)?, &referee.builder.snapshot);
        require_the_sites_language(source)?;
        ensure!(snapshot.is_untouched(), "a file was saved while it was judged");
        let of_the_problem = referee.problem.files();
        let records = snapshot.records(|file| file == solution || !of_the_problem.contains(&file));
        clipboard::copy(&text::decode(&program.submitted)?)?;
        let made_from = records.map(|[of_the_solution, _]| of_the_solution);
        let how_to_submit = how_to_submit(&referee.builder.project, source);
        Ok(Self { solution, made_from, verdict, how_to_submit })
    }

    /// The line that ends a round. `now` is the verdict of the solution's file as it is, if it has one.
    pub fn describe(&mut self, now: Option<Verdict>) -> String {
        let is_unchanged = self.made_from.as_ref().map(|files| files.renewed().is_some());
        let state = match is_unchanged {
            Some(true) => "unchanged since",
            Some(false) => "which has CHANGED since",
            None => "which may have changed since",
        };
        self.verdict = now.filter(|_| is_unchanged == Some(true)).unwrap_or(self.verdict);
        let (name, verdict) = (visible(&short_path(&self.solution)), report::code(self.verdict, 0));
        let standing = match (is_unchanged, now) {
            (Some(true), Some(now)) if now.is_a_failure() => format!("It is now {verdict}."),
            (Some(true), Some(_)) => format!("It is {verdict}."),
            (Some(true), None) => format!("It was {verdict}, and has no verdict now."),
            _ => format!("The copy was {verdict}."),
        };
        format!("Last copied: {name}, {state}. {standing}{}", self.how_to_submit)
    }
}
