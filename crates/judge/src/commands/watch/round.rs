//! One judging under `--watch`, and whether what it rested on has changed since.

use crate::commands::judge::{named, Args};
use crate::terminal::report;
use anyhow::Result;
use boj_harness::other_tools;
use boj_harness::problem::{folder, Problem};
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Round {
    pub id: String,
    pub solutions: Vec<PathBuf>,
    /// For each of them; `None` where it could not be judged.
    pub verdicts: Vec<Option<Verdict>>,
    pub snapshot: Snapshot,
    /// Of the problem, unless that could not be read.
    state: Option<String>,
    /// In testdata.
    cases: PathBuf,
    listing: Vec<PathBuf>,
}

impl Round {
    /// `id` serves where the problem cannot be read.
    pub fn judge(
        project: &Project,
        id: &str,
        problem: Result<Problem>,
        solutions: Vec<PathBuf>,
        args: &Args,
    ) -> Self {
        let (id, cases) = match &problem {
            Ok(problem) => (problem.id.clone(), problem.folder.clone()),
            Err(_) => (id.into(), project.root.join("testdata").join(id)),
        };
        let (state, listing) = (state_of(&problem), listing(&cases, &solutions));
        let snapshot = Snapshot::default();
        solutions.iter().chain(&listing).for_each(|file| snapshot.add(file));

        let mut verdicts = vec![None; solutions.len()];
        let take = |path: &Path, verdict| {
            if let Some(index) = solutions.iter().position(|one| one == path) {
                verdicts[index] = Some(verdict);
            }
        };
        let judge = |problem| named::run(project, &problem, &solutions, args, &snapshot, take);
        if let Err(error) = problem.and_then(judge) {
            report::error(&error);
        }
        Self { id, solutions, verdicts, snapshot, state, cases, listing }
    }

    /// This sees what no event tells: files outside the root, and those in hidden folders.
    pub fn is_outdated(&self) -> bool {
        !self.snapshot.is_untouched() || listing(&self.cases, &self.solutions) != self.listing
    }

    /// `problem` has just been loaded again, and so also shows a new sample beside a solution.
    pub fn holds_for(&self, problem: &Result<Problem>) -> bool {
        self.state == state_of(problem) && !self.is_outdated()
    }
}

fn state_of(problem: &Result<Problem>) -> Option<String> {
    problem.as_ref().ok().map(Problem::state)
}

fn listing(cases: &Path, solutions: &[PathBuf]) -> Vec<PathBuf> {
    let stored = folder::files(cases).unwrap_or_default().into_iter().map(|file| file.path);
    let hidden = solutions.iter().flat_map(|file| other_tools::hidden_files(file));
    stored.chain(hidden).sorted().collect()
}
