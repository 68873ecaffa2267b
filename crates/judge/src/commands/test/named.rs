//! `test ID`: one problem, in full detail.

use super::args::Args;
use super::summary::{conclude, Line};
use super::trial::{judge, Detail};
use crate::solution::choice;
use crate::status::Status;
use crate::terminal::report::{self, say};
use anyhow::Result;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;
use std::path::Path;

/// `snapshot` gets all that the verdicts rest on.
pub fn run(project: &Project, id: &str, args: &Args, snapshot: &Snapshot) -> Result<Status> {
    let (problem, paths) = choice::several(project, id, args.file.as_deref())?;
    let judge = |path: &Path| {
        let referee = args.helpers.referee(project, problem.clone());
        let outcome = judge(&referee, path, args, Detail::Full);
        snapshot.include(&referee.builder.snapshot);
        outcome
    };
    if let [only] = &paths[..] {
        return Ok(Status::from(judge(only)?.verdict));
    }
    problem.cases()?;
    let mut lines = Vec::new();
    for path in &paths {
        lines.push(Line::new(&problem.id, path, &judge(path).inspect_err(report::error)));
        say("")?;
    }
    conclude(&lines)
}
