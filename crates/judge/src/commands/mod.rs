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
use std::io::Write;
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
        return Ok(vec![(id.to_string(), work(project.problem(id)?)?)]);
    }
    let mut statuses = Vec::new();
    for id in project.ids()? {
        let result = project.problem(&id).and_then(&work);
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

/// Creates all of the files or none, and never replaces one.
fn create_files(files: &[(&Path, &str)]) -> Result<()> {
    let mut created = Vec::new();
    let result = files.iter().try_for_each(|&(path, text)| {
        let mut create = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            let mut file = std::fs::File::create_new(path)?;
            created.push(path);
            file.write_all(text.as_bytes())
        };
        create().with_context(|| format!("cannot create {}", short_path(path)))
    });
    if result.is_err() {
        for path in created {
            let _ = std::fs::remove_file(path);
        }
        return result;
    }
    Ok(created.into_iter().try_for_each(|path| say(format!("Created {}", short_path(path))))?)
}
