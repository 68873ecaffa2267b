//! `cargo sync-io`: copies src/input.rs and src/output.rs into the five solutions.

use anyhow::{Context, Result};
use boj_harness::{blocks, generators::SHIPPED, problem::Problem};
use std::path::Path;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for id in SHIPPED.map(|generator| generator.id) {
        let path = Problem::load(&root, id)?.solution;
        let old = blocks::read(&path)?;
        let new = blocks::refreshed(&root, &old).with_context(|| format!("src/bin/p{id}.rs"))?;
        if new != old {
            std::fs::write(&path, new).with_context(|| format!("cannot write src/bin/p{id}.rs"))?;
            println!("refreshed src/bin/p{id}.rs");
        }
    }
    Ok(())
}
