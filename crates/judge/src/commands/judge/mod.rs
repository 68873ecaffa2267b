//! `cargo judge test`

mod all;
mod args;
pub mod named;
mod summary;
mod trial;

pub use args::Args;

use super::watch;
use crate::solution::argument::Scope;
use crate::status::Status;
use anyhow::Result;
use boj_harness::collection::Collection;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    if args.watch {
        return watch::run(project, args);
    }
    let Some(id) = &args.id else {
        return all::run(project, &Collection::of(project)?, None, args);
    };
    match Scope::of(project, id, args.file.as_deref())? {
        Scope::Folder(collection, files) => all::run(project, &collection, Some(&files), args),
        Scope::Problem(target) => {
            target.require_a_solution()?;
            named::run(
                project,
                &target.problem,
                &target.solutions,
                args,
                &Snapshot::default(),
                |_, _| {},
            )
        }
    }
}
