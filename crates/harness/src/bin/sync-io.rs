//! `cargo sync-io`: copies src/input.rs and src/output.rs into the five solutions.

use anyhow::{Context, Result};
use boj_harness::built_in::BUILT_IN;
use boj_harness::checkout::{blocks, cargo_env};
use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::files::text;
use boj_harness::store::project::Project;

fn main() -> Result<()> {
    let root = text::whole_path(&cargo_env::package_folder()?.join("../.."))?;
    for SolutionFile { id, path, binary, .. } in Collection::of(&Project::at(&root)?)?.solutions {
        let is_shipped = binary.is_some() && BUILT_IN.iter().any(|problem| problem.id == id);
        if !is_shipped || !blocks::carries_input_block(&path) {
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
