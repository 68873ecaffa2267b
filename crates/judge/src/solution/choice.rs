//! The problem and the solutions that a command's arguments stand for.

use anyhow::{bail, ensure, Result};
use boj_harness::collection::{self, Selection};
use boj_harness::files::text::short_path;
use boj_harness::problem::Problem;
use boj_harness::store::project::{judge_command, Project};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// There is at least one solution: `file`, if that is given.
pub fn several(
    project: &Project,
    argument: &str,
    file: Option<&Path>,
) -> Result<(Problem, Vec<PathBuf>)> {
    let root = &project.root;
    let Selection { id, solutions } = match file {
        Some(file) => {
            Selection { id: collection::id_of(root, argument)?, solutions: vec![file.into()] }
        }
        None => collection::select(root, argument)?,
    };
    let (problem, judge) = (Problem::load(root, &id)?, judge_command(root));
    if solutions.is_empty() {
        ensure!(problem.folder.exists(), "unknown problem {id}: `{judge} new {id}` starts it");
        bail!("problem {id} has no solution: `{judge} new {id}` starts one");
    }
    Ok((problem, solutions))
}

pub fn one(project: &Project, argument: &str, file: Option<&Path>) -> Result<(Problem, PathBuf)> {
    let (problem, solutions) = several(project, argument, file)?;
    match &solutions[..] {
        [only] => Ok((problem, only.clone())),
        all => bail!(
            "problem {} has {} solutions, so name one by its path:\n  {}",
            problem.id,
            all.len(),
            all.iter().map(|path| short_path(path)).join("\n  ")
        ),
    }
}
