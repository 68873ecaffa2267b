//! Has cargo build some crates, for a source that bare rustc compiles.

use crate::files::text::lossy;
use crate::language::toolchain::call_cargo;
use crate::store::hash::hash_name;
use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Externs {
    /// What gives them to rustc.
    pub options: BTreeSet<String>,
    /// All that cargo has made for them, their own dependencies included.
    files: BTreeSet<PathBuf>,
}

impl Externs {
    /// `cargo` is a `cargo build` of some packages, and `names` are their crates.
    pub fn built_by(cargo: &mut Command, names: &[&str]) -> Result<Self> {
        let output = call_cargo(cargo.arg("--message-format=json-render-diagnostics"))?;
        ensure!(
            output.status.success(),
            "cargo cannot build the crates:\n{}",
            lossy(output.stderr)
        );
        let mut externs = Self::default();
        // What was asked for is built last, after any other version of it.
        for line in lossy(output.stdout).lines().rev() {
            let message: Value = serde_json::from_str(line)?;
            let (Some(name), Some(file)) =
                (message["target"]["name"].as_str(), message["filenames"][0].as_str())
            else {
                continue;
            };
            let option = format!("--extern={name}=");
            if names.contains(&name) && !externs.options.iter().any(|one| one.starts_with(&option))
            {
                externs.options.insert(option + file);
            }
            externs.files.insert(file.into());
            let all =
                message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
            let folders = all.filter_map(|file| Path::new(file).parent());
            for folder in folders.filter(|folder| folder.ends_with("deps")) {
                externs.options.insert(format!("-Ldependency={}", folder.display()));
            }
        }
        Ok(externs)
    }

    pub fn extend(&mut self, more: Self) {
        self.options.extend(more.options);
        self.files.extend(more.files);
    }

    /// Changes when cargo builds one of them anew. Their stamps would also change when it merely
    /// links one into a second folder.
    pub fn state(&self) -> String {
        let metadata = self.files.iter().map(|file| file.metadata().ok());
        hash_name(Vec::from_iter(
            metadata.map(|one| one.map(|one| (one.len(), one.modified().ok()))),
        ))
    }
}
