//! Has cargo build some crates, for a source that bare rustc compiles.

use super::artifacts::{self, Artifact};
use crate::files::text::extension;
use crate::store::hash::hash_name;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::env::consts::DLL_EXTENSION;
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
        let (artifacts, mut externs) = (artifacts::built_by(cargo)?, Self::default());
        for Artifact { filenames, .. } in &artifacts {
            externs.add_dependency(filenames);
        }
        for name in names {
            // What was asked for is built last, after any other version of it.
            let artifact = artifacts.iter().rfind(|artifact| artifact.target.name == *name);
            let artifact = artifact.with_context(|| format!("cargo has built no crate {name}"))?;
            externs.add_named(name, &artifact.filenames);
        }
        Ok(externs)
    }

    /// Lets the source name a crate. rustc needs all of its files: an rlib may hold no metadata.
    pub fn add_named(&mut self, name: &str, filenames: &[impl AsRef<Path>]) {
        for file in files_for_rustc(filenames) {
            self.options.insert(format!("--extern={name}={}", file.display()));
        }
    }

    /// Lets rustc find a crate that another one needs.
    pub fn add_dependency(&mut self, filenames: &[impl AsRef<Path>]) {
        for file in files_for_rustc(filenames) {
            if let Some(folder) = file.parent() {
                self.options.insert(format!("-Ldependency={}", folder.display()));
            }
            self.files.insert(file.into());
        }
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

/// Cargo also names build scripts, debug information and Windows's import libraries.
fn files_for_rustc(filenames: &[impl AsRef<Path>]) -> impl Iterator<Item = &Path> {
    let is_a_crate = |file: &&Path| ["rlib", "rmeta", DLL_EXTENSION].contains(&&*extension(file));
    filenames.iter().map(AsRef::as_ref).filter(is_a_crate)
}
