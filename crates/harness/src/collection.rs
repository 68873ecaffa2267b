//! Which solutions are here, and of which problems.

use crate::id;
use crate::language::Language;
use crate::problem::Problem;
use crate::project::{is_checkout, judge_command, Project};
use anyhow::{ensure, Result};
use itertools::Itertools;

/// The problems that have a solution in src/bin, numbers in numeric order.
pub fn ids(project: &Project) -> Result<Vec<String>> {
    let binaries = id::binaries(&project.root)?;
    let ids = binaries.iter().map(|binary| id::of_binary(&binary.name));
    Ok(ids.sorted_by_key(|id| (id.len(), *id)).dedup().map(String::from).collect())
}

/// The problem that `argument` names, which need not exist yet.
pub fn problem_by_id(project: &Project, argument: &str) -> Result<Problem> {
    Problem::load(&project.root, &id::of_argument(argument))
}

/// As [`problem_by_id`], but a source file also stands for the problem's solution.
pub fn problem(project: &Project, argument: &str) -> Result<Problem> {
    let mut problem = problem_by_id(project, argument)?;
    if Language::by_extension(argument.as_ref()).is_some() {
        problem.solution = argument.into();
    }
    Ok(problem)
}

/// A problem that has a solution or a testdata folder.
pub fn known_problem(project: &Project, argument: &str) -> Result<Problem> {
    let problem = problem(project, argument)?;
    let (id, judge) = (&problem.id, judge_command(&project.root));
    let start =
        if is_checkout(&project.root) { format!("new {id}") } else { format!("add {id} basic") };
    let is_known = problem.solution.exists() || problem.folder.exists();
    ensure!(is_known, "unknown problem {id}: `{judge} {start}` starts it");
    Ok(problem)
}
