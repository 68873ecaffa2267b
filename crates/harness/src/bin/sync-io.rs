//! `cargo sync-io`: copies src/input.rs and src/output.rs into the five solutions.

use anyhow::{Context, Result};
use boj_harness::{blocks, built_in::BUILT_IN, cargo_env, problem::Problem};

fn main() -> Result<()> {
    let root = cargo_env::package_folder()?.join("../..");
    for id in BUILT_IN.iter().map(|problem| problem.id) {
        let path = Problem::load(&root, id)?.solution;
        if !blocks::carries_input_block(&path) {
            continue;
        }
        let old = blocks::read(&path)?;
        let new = blocks::refreshed(&root, &old).with_context(|| format!("src/bin/p{id}.rs"))?;
        if new != old {
            std::fs::write(&path, new).with_context(|| format!("cannot write src/bin/p{id}.rs"))?;
            println!("refreshed src/bin/p{id}.rs");
        }
    }
    Ok(())
}
