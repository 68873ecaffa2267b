//! Tells whether files have changed.

use crate::store::answers::hash_name;
use crate::store::project::Project;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

/// A larger file is known by its stamp, which is quicker than reading it.
const MOST_BYTES_READ: u64 = 64 << 10;

/// The files that a build has read or looked for. Clones add to the same list.
#[derive(Clone, Default)]
pub struct Used(Arc<Mutex<BTreeSet<PathBuf>>>);

impl Used {
    pub fn add(&self, file: &Path) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(std::path::absolute(file));
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}

/// Changes whenever the file is saved or replaced. `None` if it does not exist.
pub fn stamp(file: &Path) -> Option<String> {
    let metadata = file.metadata().ok()?;
    // No program can set this time back, as `cp -p` does the other.
    #[cfg(unix)]
    let changed = {
        use std::os::unix::fs::MetadataExt;
        (metadata.ctime(), metadata.ctime_nsec())
    };
    #[cfg(not(unix))]
    let changed = metadata.created().ok();
    Some(hash_name((metadata.len(), metadata.modified().ok(), changed)))
}

/// Sums up the names and contents of files, and which of them do not exist.
pub fn of<'a>(files: impl IntoIterator<Item = &'a Path>) -> String {
    hash_name(Vec::from_iter(files.into_iter().map(|file| (file, content(file)))))
}

/// The same, for files that many solutions share: each is read once a command.
pub fn of_shared(project: &Project, files: &[PathBuf]) -> String {
    let read = |file: &PathBuf| project.answers.once(("content", file), || content(file));
    hash_name(Vec::from_iter(files.iter().map(|file| (file, read(file)))))
}

fn content(file: &Path) -> Option<String> {
    if file.metadata().ok()?.len() > MOST_BYTES_READ {
        return stamp(file);
    }
    std::fs::read(file).ok().map(hash_name)
}

/// If so, a build that began at `start` may have read either form of it.
pub fn was_saved_since(file: &Path, start: SystemTime) -> bool {
    // Cargo writes this one itself, before it builds.
    if file.ends_with("Cargo.lock") {
        return false;
    }
    let modified = file.metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|modified| (start..=SystemTime::now()).contains(&modified))
}
