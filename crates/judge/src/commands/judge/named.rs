//! `test ID`: one problem, in full detail.

use super::args::Args;
use super::copy::{self, Copied};
use super::summary::{conclude, Line};
use super::tally::Detail;
use super::trial::judge;
use crate::status::Status;
use crate::terminal::report::{self, note, say};
use anyhow::Result;
use boj_harness::problem::Problem;
use boj_harness::store::project::Project;
use std::path::{Path, PathBuf};

pub fn one(project: &Project, problem: Problem, path: &Path, args: &Args) -> Result<Status> {
    let referee = args.helpers.referee(project, problem);
    let outcome = judge(&referee, path, args, Detail::Full)?;
    if args.copy {
        let copied = Copied::if_fit(&referee, &outcome, args);
        note(copied.map_or(copy::NOTHING.into(), |mut one| one.describe(Some(outcome.verdict))));
    }
    Ok(Status::from(outcome.verdict))
}

pub fn several(
    project: &Project,
    problem: &Problem,
    paths: &[PathBuf],
    args: &Args,
) -> Result<Status> {
    let referee = || args.helpers.referee(project, problem.clone());
    // Once is enough to hear that there are no cases.
    referee().problem.cases()?;
    let mut lines = Vec::new();
    for path in paths {
        let outcome = judge(&referee(), path, args, Detail::Full).inspect_err(report::error);
        lines.push(Line::new(&problem.id, path, &outcome));
        say("")?;
    }
    conclude(&lines)
}
