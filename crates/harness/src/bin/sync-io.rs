//! `cargo sync-io`: copies src/input.rs and src/output.rs into the five solutions.

use anyhow::{Context, Result};
use boj_harness::built_in;
use boj_harness::checkout::{blocks, cargo_env};
use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::files::text;

fn main() -> Result<()> {
    let root = text::whole_path(&cargo_env::package_folder()?.join("../.."))?;
    for SolutionFile { id, path, binary } in Collection::of(&root)?.solutions {
        if binary.is_none() || built_in::of(&id).is_none() || !blocks::carries_input_block(&path) {
            continue;
        }
        let name = text::short_path(&path);
        let old = blocks::read(&path)?;
        let new = blocks::refreshed(&root, &old).with_context(|| name.clone())?;
        if new != old {
            text::write(&path, new)?;
            println!("refreshed {name}");
        }
    }
    Ok(())
}
