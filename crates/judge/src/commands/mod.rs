//! One module for each subcommand.

pub mod add;
pub mod bench;
pub mod export;
pub mod listen;
pub mod new;
pub mod run;
pub mod stress;
pub mod test;

use crate::report::{self, say};
use anyhow::Result;
use boj_harness::collection;
use boj_harness::problem::Problem;
use boj_harness::project::Project;
use boj_harness::verdict::Verdict;

/// The exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    Rejected = 1,
    NotJudged = 2,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        if verdict == Verdict::Accepted {
            Self::Success
        } else {
            Self::Rejected
        }
    }
}

/// Does `work` for the problem that was named, or else for each one. Then a problem that
/// cannot be judged does not keep the others from it.
fn for_problems(
    project: &Project,
    id: Option<&str>,
    work: impl Fn(Problem) -> Result<Status>,
) -> Result<Vec<(String, Status)>> {
    if let Some(id) = id {
        return Ok(vec![(id.to_string(), work(collection::known_problem(project, id)?)?)]);
    }
    project.require_checkout("a command with no ID")?;
    let mut statuses = Vec::new();
    for id in collection::ids(project)? {
        let result = collection::known_problem(project, &id).and_then(&work);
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
