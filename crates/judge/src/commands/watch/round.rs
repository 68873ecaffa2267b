//! One judging of one solution, and whether what it rested on has changed since.

use super::followed::Scene;
use crate::commands::judge::copy::Copied;
use crate::commands::judge::trial::judge;
use crate::commands::judge::{Args, Detail};
use crate::terminal::progress;
use crate::terminal::report::{self, note, visible};
use anyhow::Result;
use boj_harness::files::stamp::stamp;
use boj_harness::files::text::short_path;
use boj_harness::problem::Problem;
use boj_harness::store::hash::hash_name;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;
use boj_harness::verdict::Verdict;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// How often the solution is looked at while it is built or run.
const INTERVAL: Duration = Duration::from_millis(20);

pub struct Round {
    pub solution: PathBuf,
    /// `None` if it was stopped, or could not judge.
    pub verdict: Option<Verdict>,
    pub snapshot: Snapshot,
    /// The cases, settings and helpers among the snapshot's files.
    pub problems_files: Vec<PathBuf>,
    /// Sums up the problem as it was loaded, or why it could not be.
    problems_state: String,
}

impl Round {
    /// Prints the verdict, unless a save of the solution stops the round: `project.stop` tells.
    pub fn play(
        project: &Project,
        scene: &Scene,
        solution: &Path,
        args: &Args,
        may_copy: bool,
    ) -> (Self, Option<Copied>) {
        let problem = scene.problem_of(solution);
        let files = problem.iter().flat_map(Problem::files);
        let mut round = Self {
            solution: solution.into(),
            verdict: None,
            snapshot: Snapshot::default(),
            problems_files: files.map(PathBuf::from).collect(),
            problems_state: state_of(&problem),
        };
        round.snapshot.add(solution);

        let judge_and_copy = |problem| {
            let referee = args.helpers.referee(project, problem);
            let building = format!("Building {}...", visible(&short_path(solution)));
            if !progress::show(&building) {
                note(building);
            }
            let outcome =
                until_saved(project, solution, || judge(&referee, solution, args, Detail::Full));
            round.snapshot.include(&referee.builder.snapshot);
            let outcome = outcome?;
            round.verdict = Some(outcome.verdict);
            Ok(may_copy.then(|| Copied::if_fit(&referee, &outcome, args)).flatten())
        };
        let copied = problem.and_then(judge_and_copy).unwrap_or_else(|error| {
            if !project.stop.is_asked() {
                report::error(&error);
            }
            None
        });
        (round, copied)
    }

    pub fn holds_in(&self, scene: &Scene) -> bool {
        self.snapshot.is_untouched()
            && self.problems_state == state_of(&scene.problem_of(&self.solution))
    }
}

fn until_saved<T>(project: &Project, solution: &Path, work: impl FnOnce() -> T) -> T {
    let at_first = stamp(solution);
    std::thread::scope(|scope| {
        let (_ends_with_the_work, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if stamp(solution) != at_first {
                    project.stop.ask();
                }
            }
        });
        work()
    })
}

fn state_of(problem: &Result<Problem>) -> String {
    match problem {
        Ok(problem) => hash_name((problem.state(), problem.warnings())),
        Err(error) => format!("{error:#}"),
    }
}
