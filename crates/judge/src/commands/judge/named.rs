//! `test ID`: one problem, in full detail.

use super::args::Args;
use super::summary::{conclude, Line};
use super::trial::{judge, Detail};
use crate::status::Status;
use crate::terminal::report::{self, say};
use anyhow::Result;
use boj_harness::problem::Problem;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;
use boj_harness::verdict::Verdict;
use std::path::{Path, PathBuf};

/// `snapshot` gets all that the verdicts rest on, and `take` each verdict.
pub fn run(
    project: &Project,
    problem: &Problem,
    paths: &[PathBuf],
    args: &Args,
    snapshot: &Snapshot,
    mut take: impl FnMut(&Path, Verdict),
) -> Result<Status> {
    let mut judge = |path: &Path| {
        let referee = args.helpers.referee(project, problem.clone());
        let outcome = judge(&referee, path, args, Detail::Full);
        snapshot.include(&referee.builder.snapshot);
        outcome.inspect(|outcome| take(path, outcome.verdict))
    };
    if let [only] = paths {
        return Ok(Status::from(judge(only)?.verdict));
    }
    problem.cases()?;
    let mut lines = Vec::new();
    for path in paths {
        lines.push(Line::new(&problem.id, path, &judge(path).inspect_err(report::error)));
        say("")?;
    }
    conclude(&lines)
}
