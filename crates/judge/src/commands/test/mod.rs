//! `cargo judge test`

mod all;
mod args;
mod named;
mod summary;
mod trial;
mod watch;

pub use args::Args;

use crate::status::Status;
use anyhow::Result;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    match &args.id {
        Some(id) if args.watch => watch::run(project, id, args),
        Some(id) => named::run(project, id, args, &Snapshot::default()),
        None => all::run(project, args),
    }
}
