//! Keeps the current build of a file, and finds it again by all that the compiler read.
//!
//! A build stays in the folder that it was made in, because on Windows a virus scanner can make
//! it fail to move a fresh program. What marks it as finished is its receipt, written last.

use crate::files::disk::entries;
use crate::files::lease::{self, Lease};
use crate::files::text;
use crate::files::text::read_lossy;
use crate::store::answers::hash_name;
use crate::store::fingerprint::{self, was_saved_since};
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

/// Hashes of what a build is made from, but for the files that the compiler reads.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Key {
    pub source: String,
    /// The compiler and its options.
    pub command: String,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    key: Key,
    files_read: Vec<PathBuf>,
    /// Those that `env!` and `option_env!` read.
    variables: Vec<String>,
    state: String,
}

impl Receipt {
    fn in_folder(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(folder.join(RECEIPT)).ok()?).ok()
    }

    fn is_current(&self) -> bool {
        self.state == self.present_state()
    }

    fn present_state(&self) -> String {
        let values = Vec::from_iter(self.variables.iter().map(std::env::var_os));
        hash_name((fingerprint::of(self.files_read.iter().map(PathBuf::as_path)), values))
    }
}

pub struct Cache {
    folder: PathBuf,
    key: Key,
    product: &'static str,
    lease: Arc<Lease>,
}

impl Cache {
    /// Removes the outdated builds, unless a judge may be using one. The same text stays built in
    /// other ways, such as with checks on.
    pub fn open(shelf: &Shelf, key: Key, product: &'static str) -> Result<Self> {
        let (folder, lock) = shelf.builds()?;
        lease::if_unused(&lock, || {
            for build in entries(&folder) {
                let is_of_use =
                    |receipt: Receipt| receipt.key.source == key.source && receipt.is_current();
                if !Receipt::in_folder(&build).is_some_and(is_of_use) {
                    // If the rest will not go, it is at least never found again.
                    let _ = std::fs::remove_file(build.join(RECEIPT));
                    let _ = std::fs::remove_dir_all(build);
                }
            }
        });
        Ok(Self { folder, key, product, lease: Arc::new(Lease::take(&lock)?) })
    }

    /// A build whose inputs are all unchanged.
    pub fn current(&self) -> Option<Build> {
        entries(&self.folder).find_map(|folder| {
            let receipt = Receipt::in_folder(&folder)?;
            let is_current = receipt.key == self.key && receipt.is_current();
            (is_current && folder.join(self.product).exists()).then(|| self.build(folder, receipt))
        })
    }

    pub fn new_folder(&self) -> Result<TempDir> {
        tempfile::Builder::new()
            .prefix("")
            .tempdir_in(&self.folder)
            .context("cannot create a folder to build in")
    }

    /// Keeps a finished build. `ran_in` is where the compiler ran.
    pub fn keep(&self, folder: TempDir, ran_in: &Path, started: SystemTime) -> Result<Build> {
        let list = read_lossy(&folder.path().join(LIST));
        let files_read: Vec<_> = files_read(&list).iter().map(|file| ran_in.join(file)).collect();
        let variables =
            list.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split('=').next());
        let variables = variables.map(String::from).collect();
        let mut receipt =
            Receipt { key: self.key.clone(), files_read, variables, state: String::new() };
        // A build whose inputs are in doubt serves once, with a state that matches nothing.
        if receipt.files_read.iter().all(|file| file.exists() && !was_saved_since(file, started)) {
            receipt.state = receipt.present_state();
        }
        text::write(&folder.path().join(RECEIPT), serde_json::to_vec(&receipt)?)?;
        Ok(self.build(folder.keep(), receipt))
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
