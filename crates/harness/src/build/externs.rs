//! Has cargo build some crates, for a source that bare rustc compiles.

use crate::files::text::lossy;
use crate::language::toolchain::call;
use anyhow::{ensure, Result};
use itertools::Itertools;
use serde_json::Value;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// The options that give rustc these dependencies of the package in which `cargo` runs.
pub fn externs(mut cargo: Command, packages: &[&str]) -> Result<Vec<OsString>> {
    cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
    let output = call(cargo.args(packages.iter().map(|package| format!("--package={package}"))))?;
    ensure!(output.status.success(), "cargo cannot build the crates:\n{}", lossy(output.stderr));
    let mut options = Vec::new();
    for line in lossy(output.stdout).lines() {
        let message: Value = serde_json::from_str(line)?;
        let (Some(name), Some(file)) =
            (message["target"]["name"].as_str(), message["filenames"][0].as_str())
        else {
            continue;
        };
        if packages.contains(&name) {
            options.push(format!("--extern={name}={file}"));
            options
                .push(format!("-Ldependency={}", Path::new(file).with_file_name("deps").display()));
        }
    }
    Ok(options.into_iter().sorted().dedup().map(OsString::from).collect())
}
