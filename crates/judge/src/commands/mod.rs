//! One module for each subcommand.

pub mod add;
pub mod bench;
pub mod export;
pub mod new;
pub mod stress;
pub mod test;

use crate::checkout::Checkout;
use crate::program::Program;
use crate::report::{self, say, short_path};
use anyhow::{Context, Result};
use boj_harness::problem::Problem;
use boj_harness::verdict::Failure;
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
    checkout: &Checkout,
    id: Option<&str>,
    work: impl Fn(Problem) -> Result<Status>,
) -> Result<Vec<(String, Status)>> {
    if let Some(id) = id {
        return Ok(vec![(id.to_string(), work(checkout.problem(id)?)?)]);
    }
    let mut statuses = Vec::new();
    for id in checkout.ids()? {
        let result = checkout.problem(&id).and_then(&work);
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
fn build_or_report(checkout: &Checkout, path: &Path) -> Result<Option<Program>> {
    match Program::solution(checkout, path).map_err(anyhow::Error::downcast::<Failure>) {
        Ok(program) => Ok(Some(program)),
        Err(Ok(failure)) => {
            say(failure.reason)?;
            say(format!("{}: {}", report::verdict(Some(failure.verdict)), short_path(path)))?;
            Ok(None)
        }
        Err(Err(error)) => Err(error),
    }
}

/// Shows the input of a failure, and keeps it in a file that it can be fed from.
fn show_input(checkout: &Checkout, name: &str, input: &str) -> Result<()> {
    let path = checkout.cache("failures")?.join(format!("{name}.in"));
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
        created.into_iter().for_each(|path| drop(std::fs::remove_file(path)));
        return result;
    }
    Ok(created.into_iter().try_for_each(|path| say(format!("Created {}", short_path(path))))?)
}
