//! `cargo judge new`

use super::{create_files, Status};
use crate::report::say;
use anyhow::{ensure, Result};
use boj_harness::problem::{Problem, LIMITS_FILE};
use boj_harness::project::Project;
use boj_harness::text::short_path;

const LIMITS: &str = "title = \"\"\ntime_limit_seconds = 2\nmemory_limit_mb = 256\n";

#[derive(clap::Args)]
pub struct Args {
    /// The problem's number
    id: String,
    /// Start from proconio and itertools, not from std alone
    #[arg(long)]
    crates: bool,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let Problem { id, solution, folder, .. } = Problem::load(&project.root, &args.id)?;
    ensure!(!solution.exists(), "{} already exists; nothing was changed", short_path(&solution));
    let template = if args.crates {
        include_str!("../../templates/crates.rs")
    } else {
        include_str!("../../templates/std.rs")
    };
    let heading = format!("BOJ {id}: <https://www.acmicpc.net/problem/{id}>");
    let source = template.replace("PROBLEM_ID", &id).replace("PROBLEM_HEADING", &heading);
    let limits_file = folder.join(LIMITS_FILE);
    let mut files = vec![(solution.as_path(), source.as_str())];
    if !limits_file.exists() {
        files.push((&limits_file, LIMITS));
    }
    create_files(&files)?;
    say(format!("Next, store a sample with `cargo judge add {id} basic`."))?;
    Ok(Status::Success)
}
