//! What is remembered about one file, in a folder of its own under target/judge/files.
//!
//! A shelf holds one of each thing, so what is new takes the place of what it outdates.

use crate::project::{hash_name, Project};
use crate::text::{replace_file, whole_path};
use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::Serialize;
use std::path::{Path, PathBuf};

const SHELVES: &str = "files";

pub struct Shelf<'a> {
    project: &'a Project,
    folder: PathBuf,
}

impl<'a> Shelf<'a> {
    pub fn of(project: &'a Project, file: &Path) -> Self {
        let file = whole_path(file).unwrap_or_default();
        Self { project, folder: project.cache_path(SHELVES).join(hash_name(&file)) }
    }

    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&std::fs::read(self.folder.join(name)).ok()?).ok()
    }

    /// If this fails, nothing is remembered under that name, which costs only time.
    pub fn remember(&self, name: &str, value: &impl Serialize) {
        let write = || -> Result<()> {
            Ok(replace_file(&self.folder()?.join(name), &serde_json::to_vec(value)?)?)
        };
        if write().is_err() {
            self.forget(name);
        }
    }

    pub fn forget(&self, name: &str) {
        let _ = std::fs::remove_file(self.folder.join(name));
    }

    fn folder(&self) -> Result<&Path> {
        self.project.cache(SHELVES)?;
        std::fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))?;
        Ok(&self.folder)
    }
}
