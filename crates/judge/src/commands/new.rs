//! `cargo judge new`

use super::{create_files, Status};
use crate::checkout::Checkout;
use crate::report::{say, shown};
use anyhow::{ensure, Result};
use boj_harness::blocks;
use boj_harness::problem::{Problem, LIMITS_FILE};

const LIMITS: &str = "title = \"\"\ntime_limit_seconds = 2\nmemory_limit_mb = 256\n";

#[derive(clap::Args)]
pub struct Args {
    /// The problem's number
    id: String,
    /// Start from proconio and itertools, not from std alone
    #[arg(long)]
    crates: bool,
}

pub fn run(checkout: &Checkout, args: &Args) -> Result<Status> {
    let Problem { id, solution, folder, .. } = Problem::load(&checkout.root, &args.id)?;
    ensure!(!solution.exists(), "{} already exists; nothing was changed", shown(&solution));
    let template = if args.crates {
        include_str!("../../templates/crates.rs").to_string()
    } else {
        let input_block = blocks::read(&checkout.root.join("src").join("input.rs"))?;
        format!("{}\n{input_block}", include_str!("../../templates/std.rs"))
    };
    let (source, limits_file) = (template.replace("PROBLEM_ID", &id), folder.join(LIMITS_FILE));
    let mut files = vec![(solution.as_path(), source.as_str())];
    if !limits_file.exists() {
        files.push((&limits_file, LIMITS));
    }
    create_files(&files)?;
    say(format!("Next, store a sample with `cargo judge add {id} basic`."))?;
    Ok(Status::Success)
}
