//! `cargo judge test`

mod all;
mod args;
pub mod copy;
mod named;
mod summary;
mod tally;
pub mod trial;

pub use args::Args;
pub use tally::Detail;

use crate::solution::argument::Selection;
use crate::status::Status;
use crate::terminal::report::note;
use anyhow::{bail, ensure, Result};
use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::store::project::Project;

const COPIES_ONE: &str = "--copy takes one solution: name it by its ID or its path, or add --watch";

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let Some(id) = &args.id else {
        return several_problems(project, &Collection::of(project)?, None, args);
    };
    match Selection::of(project, id, args.file.as_deref())? {
        Selection::Folder { collection, solutions, .. } => {
            several_problems(project, &collection, Some(&solutions), args)
        }
        Selection::Problem(target) => {
            target.require_a_solution()?;
            if let Some(others) = &target.note_on_the_others {
                note(others);
            }
            if let [only] = &target.solutions[..] {
                return named::one(project, target.problem, only, args);
            }
            ensure!(!args.copy, COPIES_ONE);
            named::several(project, &target.problem, &target.solutions, args)
        }
    }
}

/// With no `chosen` solutions, all.
fn several_problems(
    project: &Project,
    collection: &Collection,
    chosen: Option<&[SolutionFile]>,
    args: &Args,
) -> Result<Status> {
    match chosen.unwrap_or(&collection.solutions) {
        [only] if args.copy => named::one(project, collection.problem_of(only)?, &only.path, args),
        _ if args.copy => bail!(COPIES_ONE),
        _ => all::run(project, collection, chosen, args),
    }
}
