//! One module for each subcommand.

pub mod add;
pub mod bench;
pub mod export;
pub mod new;
pub mod stress;
pub mod test;

use crate::report::{self, say};
use anyhow::{Context, Result};
use boj_harness::build::{Builder, Built, Program, Source};
use boj_harness::language::Language;
use boj_harness::problem::Problem;
use boj_harness::project::Project;
use boj_harness::text::short_path;
use boj_harness::verdict::Verdict;
use std::path::Path;

/// The exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    Rejected = 1,
    NotJudged = 2,
}

/// Does `work` for the problem that was named, or else for each one. Then a problem that
/// cannot be judged does not keep the others from it.
fn for_problems(
    project: &Project,
    id: Option<&str>,
    work: impl Fn(Problem) -> Result<Status>,
) -> Result<Vec<(String, Status)>> {
    if let Some(id) = id {
        return Ok(vec![(id.to_string(), work(project.known_problem(id)?)?)]);
    }
    project.require_checkout("a command with no ID")?;
    let mut statuses = Vec::new();
    for id in project.ids()? {
        let result = project.known_problem(&id).and_then(&work);
        say("")?;
        let status = result.inspect_err(report::error).unwrap_or(Status::NotJudged);
        statuses.push((id, status));
    }
    anyhow::ensure!(!statuses.is_empty(), "src/bin has no solution; `cargo judge new ID` adds one");
    Ok(statuses)
}

fn worst(statuses: &[(String, Status)]) -> Status {
    statuses.iter().map(|&(_, status)| status).max().unwrap_or(Status::Success)
}

/// `file`, or else the problem's own solution.
fn solution_path<'a>(
    project: &Project,
    problem: &'a Problem,
    file: Option<&'a Path>,
) -> Result<&'a Path> {
    if file.is_none() && !problem.solution.exists() {
        project.require_checkout("a command with no FILE")?;
    }
    Ok(file.unwrap_or(&problem.solution))
}

/// Builds a solution, or shows its compile error and returns `None`.
fn build_or_report(builder: &Builder, path: &Path) -> Result<Option<Program>> {
    match builder.solution(&Source::read(path, Language::of(path)?)?)? {
        Built::Ready(program) => Ok(Some(program)),
        Built::CompileError(messages) => {
            say(messages)?;
            say(format!("{}: {}", report::verdict(Verdict::CompileError), short_path(path)))?;
            Ok(None)
        }
    }
}

/// Shows the input of a failure, and keeps it in a file that it can be fed from.
fn show_input(project: &Project, name: &str, input: &str) -> Result<()> {
    let path = project.cache("failures")?.join(format!("{name}.in"));
    std::fs::write(&path, input).with_context(|| format!("cannot write {}", short_path(&path)))?;
    Ok(report::start_of(&format!("Input (saved as {})", short_path(&path)), input)?)
}
