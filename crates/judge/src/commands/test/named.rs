//! `test ID`: one problem, in full detail.

use super::args::Args;
use super::summary::{conclude, Line};
use super::trial::{judge, Detail};
use crate::solution::choice;
use crate::status::Status;
use crate::terminal::report::{self, say};
use anyhow::Result;
use boj_harness::store::fingerprint::Used;
use boj_harness::store::project::Project;
use std::path::Path;

/// `used` gets the solutions, and what their builds have read.
pub fn run(project: &Project, id: &str, args: &Args, used: &Used) -> Result<Status> {
    let (problem, paths) = choice::several(project, id, args.file.as_deref())?;
    let judge = |path: &Path| {
        used.add(path);
        let referee = args.helpers.referee(project, problem.clone());
        let outcome = judge(&referee, path, args, Detail::Full);
        referee.builder.used.files().iter().for_each(|file| used.add(file));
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
