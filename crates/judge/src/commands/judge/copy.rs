//! `--copy`: puts the text that has just been judged on the clipboard.

use super::args::Args;
use super::trial::Outcome;
use crate::terminal::clipboard;
use crate::terminal::report::{visible, warning};
use anyhow::{ensure, Result};
use boj_harness::files::text::{self, short_path, whole_path};
use boj_harness::referee::Referee;
use boj_harness::store::snapshot::Record;
use std::path::{Path, PathBuf};

pub struct Copied {
    solution: PathBuf,
    /// The solution with its modules and libraries, as they were. `None` if that is not known.
    made_from: Option<Record>,
}

impl Copied {
    /// Copies a solution that has been judged on all its cases and has not failed. If that does
    /// not work, a warning says why.
    pub fn if_fit(referee: &Referee, path: &Path, outcome: &Outcome, args: &Args) -> Option<Self> {
        if !args.copy || args.case.is_some() || outcome.verdict.is_a_failure() {
            return None;
        }
        let copied = Self::of(referee, path, &outcome.submitted);
        copied
            .map_err(|error| warning(format!("{} was not copied: {error:#}", short_path(path))))
            .ok()
    }

    fn of(referee: &Referee, path: &Path, submitted: &[u8]) -> Result<Self> {
        let (solution, snapshot) = (whole_path(path)?, &referee.builder.snapshot);
        ensure!(snapshot.is_untouched(), "a file was saved while it was judged");
        let of_the_problem = referee.problem.files();
        let records = snapshot.records(|file| file == solution || !of_the_problem.contains(&file));
        clipboard::copy(&text::decode(submitted)?)?;
        Ok(Self { solution, made_from: records.map(|[of_the_solution, _]| of_the_solution) })
    }
}

/// The line that ends a round.
pub fn describe(last: Option<&Copied>) -> String {
    let Some(Copied { solution, made_from }) = last else {
        return "Nothing has been copied.".into();
    };
    let state = match made_from.as_ref().map(Record::renewed) {
        Some(Some(_)) => "unchanged since",
        Some(None) => "which has CHANGED since",
        None => "which may have changed since",
    };
    format!("Last copied: {}, {state}.", visible(&short_path(solution)))
}
