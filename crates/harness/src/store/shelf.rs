//! What is remembered about one file, in a folder of its own under target/judge/files.
//!
//! A shelf holds one of each thing, so what is new takes the place of what it outdates. The
//! shelf of a file that is gone is removed.

use crate::files::disk::entries;
use crate::files::lease;
use crate::files::text::{create_folder, replace_file, whole_path, write};
use crate::store::hash::hash_name;
use crate::store::project::Project;
use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::Serialize;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const SHELVES: &str = "files";
/// Holds the path of the file that the shelf is for.
const LABEL: &str = "path";
const LOCK: &str = "lock";

#[derive(Clone)]
pub struct Shelf<'a> {
    project: &'a Project,
    file: PathBuf,
    folder: PathBuf,
}

impl<'a> Shelf<'a> {
    pub fn of(project: &'a Project, file: &Path) -> Self {
        let file = whole_path(file).unwrap_or_default();
        Self { project, folder: project.cache_path(SHELVES).join(hash_name(&file)), file }
    }

    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&std::fs::read(self.folder.join(name)).ok()?).ok()
    }

    /// If this fails, nothing is remembered under that name, which costs only time.
    pub fn remember(&self, name: &str, value: &impl Serialize) {
        let write = || -> Result<()> {
            let (file, bytes) = (self.folder()?.join(name), serde_json::to_vec(value)?);
            // Most verdicts come out the same again, and to replace a file waits for the disk.
            if std::fs::read(&file).ok().as_ref() != Some(&bytes) {
                replace_file(&file, &bytes)?;
            }
            Ok(())
        };
        if write().is_err() {
            self.forget(name);
        }
    }

    pub fn forget(&self, name: &str) {
        let _ = std::fs::remove_file(self.folder.join(name));
    }

    /// The folder for builds, and the lock file of the leases on them.
    pub(crate) fn builds(&self) -> Result<(PathBuf, PathBuf)> {
        let builds = self.folder()?.join("builds");
        create_folder(&builds)?;
        Ok((builds, self.folder.join(LOCK)))
    }

    fn folder(&self) -> Result<&Path> {
        if !self.folder.join(LABEL).exists() {
            // A new file may be an old one that has been renamed.
            self.project.once.get("sweep", (), || sweep(self.project));
            self.project.cache(SHELVES)?;
            create_folder(&self.folder)?;
            write(&self.folder.join(LABEL), serde_json::to_vec(self.file.as_os_str())?)?;
        }
        Ok(&self.folder)
    }
}

/// Removes the shelves of files that are gone.
pub fn sweep(project: &Project) {
    for shelf in entries(&project.cache_path(SHELVES)) {
        let label = std::fs::read(shelf.join(LABEL)).unwrap_or_default();
        let Ok(file) = serde_json::from_slice::<OsString>(&label) else { continue };
        if !Path::new(&file).exists() {
            lease::if_unused(&shelf.join(LOCK), || drop(std::fs::remove_dir_all(&shelf)));
        }
    }
}
