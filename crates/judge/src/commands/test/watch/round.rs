//! One judging under `--watch`, and whether what it rested on has changed since.

use crate::commands::test::{named, Args};
use crate::terminal::report;
use anyhow::Result;
use boj_harness::other_tools;
use boj_harness::problem::{folder, Problem};
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::PathBuf;

pub struct Round {
    pub id: String,
    pub solutions: Vec<PathBuf>,
    /// For each of them; `None` where it could not be judged.
    pub verdicts: Vec<Option<Verdict>>,
    pub snapshot: Snapshot,
    /// Of the problem, unless that could not be read.
    pub state: Option<String>,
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
        let mut round = Self {
            id: problem.as_ref().map_or(id, |problem| &problem.id).into(),
            verdicts: vec![None; solutions.len()],
            solutions,
            snapshot: Snapshot::default(),
            state: problem.as_ref().ok().map(Problem::state),
            cases: problem
                .as_ref()
                .map_or(project.root.join("testdata").join(id), |problem| problem.folder.clone()),
            listing: Vec::new(),
        };
        round.listing = round.present_listing();
        let Self { solutions, verdicts, snapshot, listing, .. } = &mut round;
        solutions.iter().chain(&*listing).for_each(|file| snapshot.add(file));
        let take = |path: &_, verdict| {
            let index = solutions.iter().position(|one| one == path);
            index.into_iter().for_each(|index| verdicts[index] = Some(verdict));
        };
        if let Err(error) = problem
            .and_then(|problem| named::run(project, &problem, solutions, args, snapshot, take))
        {
            report::error(&error);
        }
        round
    }

    /// This sees what no event tells: files outside the root, and those in hidden folders.
    pub fn is_outdated(&self) -> bool {
        !self.snapshot.is_untouched() || self.present_listing() != self.listing
    }

    fn present_listing(&self) -> Vec<PathBuf> {
        let stored =
            folder::files(&self.cases).unwrap_or_default().into_iter().map(|file| file.path);
        let hidden = self.solutions.iter().flat_map(|file| other_tools::hidden_files(file));
        stored.chain(hidden).sorted().collect()
    }
}
