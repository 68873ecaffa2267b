//! What cargo has built. Only its messages tell where, since its folders change between versions.

use crate::files::text::lossy;
use crate::language::toolchain::call_cargo;
use anyhow::{ensure, Result};
use serde::Deserialize;
use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;

/// A `compiler-artifact` message. No other kind has all of these fields.
#[derive(Deserialize)]
pub(super) struct Artifact {
    pub target: Target,
    pub filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
pub(super) struct Target {
    pub name: String,
}

/// `cargo` is a `cargo build`. They come in the order in which they were finished.
pub(super) fn built_by(cargo: &mut Command) -> Result<Vec<Artifact>> {
    let output = call_cargo(cargo.arg("--message-format=json-render-diagnostics"))?;
    ensure!(output.status.success(), "cargo cannot build the crates:\n{}", lossy(output.stderr));
    let messages = lossy(output.stdout);
    Ok(messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
}

/// Maps the name of each binary that this `cargo build` makes to its file.
pub fn binaries_built_by(cargo: &mut Command) -> Result<HashMap<String, PathBuf>> {
    let binary = |artifact: Artifact| Some((artifact.target.name, artifact.executable?));
    Ok(built_by(cargo)?.into_iter().filter_map(binary).collect())
}
