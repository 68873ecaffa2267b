//! `cargo judge new`

use super::Status;
use crate::report::say;
use crate::scaffold::{self, announce};
use anyhow::{ensure, Result};
use boj_harness::collection;
use boj_harness::project::Project;
use boj_harness::text::short_path;

const SETTINGS: &str = "title = \"\"\ntime_limit_seconds = 2\nmemory_limit_mb = 256\n";

#[derive(clap::Args)]
pub struct Args {
    /// The problem's ID, such as 1000 or abc300_a
    id: String,
    /// Start from proconio and itertools, not from std alone
    #[arg(long)]
    crates: bool,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    project.require_checkout("new")?;
    let problem = collection::problem_by_id(project, &args.id)?;
    let (id, solution) = (&problem.id, short_path(&problem.solution));
    ensure!(!problem.solution.exists(), "{solution} already exists; nothing was changed");
    let heading = if id.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("BOJ {id}: <https://www.acmicpc.net/problem/{id}>")
    } else {
        format!("Problem {id}")
    };
    let mut files = vec![scaffold::solution(&problem, &heading, args.crates)?];
    if !problem.settings_file.exists() {
        files.push((problem.settings_file.clone(), SETTINGS.into()));
    }
    scaffold::create(&files)?;
    announce(&files)?;
    say(format!("Next, store a sample with `cargo judge add {id} basic`."))?;
    Ok(Status::Success)
}
