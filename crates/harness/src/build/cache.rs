//! Keeps the current build of a file, and finds it again by all that the compiler read.
//!
//! A build stays in the folder that it was made in, because on Windows a virus scanner can make
//! it fail to move a fresh program. What marks it as finished is its receipt, written last.

use crate::files::lease::Lease;
use crate::files::text::read_lossy;
use crate::store::fingerprint::{self, was_saved_since};
use crate::store::project::hash_name;
use crate::store::shelf::Shelf;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use tempfile::TempDir;

/// Where a compiler lists what it read, in the format of make.
const LIST: &str = "Main.d";
const RECEIPT: &str = "receipt";

/// No judge deletes it while this exists.
#[derive(Clone)]
pub struct Build {
    pub folder: PathBuf,
    /// What the compiler read besides the source, such as headers.
    pub files_read: Vec<PathBuf>,
    _lease: Arc<Lease>,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    /// Of the compiler, its options and the source.
    key: String,
    files_read: Vec<PathBuf>,
    /// Those that `env!` and `option_env!` read.
    variables: Vec<String>,
    state: String,
}

impl Receipt {
    fn present_state(&self) -> String {
        let values = Vec::from_iter(self.variables.iter().map(std::env::var_os));
        hash_name((fingerprint::of(self.files_read.iter().map(PathBuf::as_path)), values))
    }
}

pub struct Cache {
    folder: PathBuf,
    lease: Arc<Lease>,
}

impl Cache {
    pub fn open(shelf: &Shelf) -> Result<Self> {
        let (folder, lease) = shelf.builds()?;
        Ok(Self { folder, lease: Arc::new(lease) })
    }

    /// A build whose inputs are all unchanged.
    pub fn current(&self, key: &str, product: &str) -> Option<Build> {
        self.builds().find_map(|folder| {
            let receipt: Receipt =
                serde_json::from_slice(&std::fs::read(folder.join(RECEIPT)).ok()?).ok()?;
            let is_current = receipt.key == key && receipt.state == receipt.present_state();
            (is_current && folder.join(product).exists()).then(|| self.build(folder, receipt))
        })
    }

    pub fn new_folder(&self) -> Result<TempDir> {
        tempfile::Builder::new()
            .prefix("")
            .tempdir_in(&self.folder)
            .context("cannot create a folder to build in")
    }

    /// Keeps a finished build in place of the older ones. `ran_in` is where the compiler ran.
    /// `None` if another judge has just done the same, and this one is gone.
    pub fn keep(
        &self,
        folder: TempDir,
        key: &str,
        ran_in: &Path,
        started: SystemTime,
    ) -> Result<Option<Build>> {
        let list = read_lossy(&folder.path().join(LIST));
        let files_read: Vec<_> = files_read(&list).iter().map(|file| ran_in.join(file)).collect();
        let variables =
            list.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split('=').next());
        let variables = variables.map(String::from).collect();
        let mut receipt = Receipt { key: key.into(), files_read, variables, state: String::new() };
        // A build whose inputs are in doubt serves once, with a state that matches nothing.
        if receipt.files_read.iter().all(|file| file.exists() && !was_saved_since(file, started)) {
            receipt.state = receipt.present_state();
        }
        std::fs::write(folder.path().join(RECEIPT), serde_json::to_vec(&receipt)?)
            .with_context(|| format!("cannot store a build in {}", self.folder.display()))?;

        let folder = folder.keep();
        self.lease.if_alone(|| {
            for older in self.builds().filter(|other| *other != folder) {
                // If the rest is in use or will not go, it is at least never found again.
                let _ = std::fs::remove_file(older.join(RECEIPT));
                let _ = std::fs::remove_dir_all(older);
            }
        });
        Ok(folder.join(RECEIPT).exists().then(|| self.build(folder, receipt)))
    }

    fn builds(&self) -> impl Iterator<Item = PathBuf> {
        self.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
    }

    fn build(&self, folder: PathBuf, receipt: Receipt) -> Build {
        Build { folder, files_read: receipt.files_read, _lease: Arc::clone(&self.lease) }
    }
}

/// The files in the first rule, less the source itself.
fn files_read(list: &str) -> Vec<PathBuf> {
    let list = list.replace("\\\r\n", " ").replace("\\\n", " ");
    let rule = list.lines().next().unwrap_or_default();
    let files = rule.split_once(": ").map_or("", |(_, files)| files);
    // No path holds a NUL, so it can stand in for an escaped space.
    let files = files.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    files.split_whitespace().skip(1).map(|file| file.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_and_continued_paths_are_read_whole() {
        let list = "Main: Main.c /a\\ b/c\\#.h \\\n C:\\x\\y$$.h\n\nMain.c:\n";
        assert_eq!(files_read(list), [Path::new("/a b/c#.h"), Path::new("C:\\x\\y$.h")]);
    }
}
