//! The folder that holds the problems, and the judge's own files under its target/.

use super::once::OnceCache;
use super::stop::Stop;
use crate::files::disk::entries;
use crate::files::lease::{self, Lease};
use crate::files::text::create_folder;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A checkout of this repository, or any folder of a user's own. It serves one command, or one
/// round of `--watch`, since it keeps what it has worked out.
#[derive(Clone)]
pub struct Project {
    pub root: PathBuf,
    cache: PathBuf,
    pub once: OnceCache,
    pub stop: Stop,
}

impl Project {
    /// The nearest folder that has testdata/, or else the top of the git repository, or else the
    /// current folder. A home folder is a repository only for its dot files.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().context("cannot tell the current folder")?;
        let with_cases = here.ancestors().find(|folder| folder.join("testdata").is_dir());
        let repository = here.ancestors().find(|folder| folder.join(".git").exists());
        let real_home = home().and_then(|home| home.canonicalize().ok());
        let repository = repository.filter(|top| top.canonicalize().ok() != real_home);
        Self::at(with_cases.or(repository).unwrap_or(&here))
    }

    pub fn at(root: &Path) -> Result<Self> {
        let target = std::env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
        let target = std::path::absolute(target.map_or(root.join("target"), PathBuf::from))?;
        Ok(Self {
            root: root.to_path_buf(),
            cache: target.join("judge"),
            once: OnceCache::default(),
            stop: Stop::default(),
        })
    }

    /// Where [`Self::cache`] would make that folder.
    pub fn cache_path(&self, name: &str) -> PathBuf {
        self.cache.join(name)
    }

    /// A folder under target/judge, made if need be. All of them can be deleted at any time.
    pub fn cache(&self, name: &str) -> Result<PathBuf> {
        let folder = self.cache.join(name);
        create_folder(&folder)?;
        // A user's own repository need not ignore target/.
        let _ = std::fs::File::create_new(self.cache.join(".gitignore"))
            .and_then(|mut file| file.write_all(b"*\n"));
        Ok(folder)
    }

    pub fn scratch(&self) -> Result<Scratch> {
        let all = self.cache("scratch")?;
        let lock = self.cache.join("scratch.lock");
        // With no lease on them, they are what an interrupted judge has left.
        lease::if_unused(&lock, || {
            for leftover in entries(&all) {
                let _ = std::fs::remove_dir_all(leftover);
            }
        });
        let lease = Lease::take(&lock)?;
        let folder = tempfile::tempdir_in(all).context("cannot create a scratch folder")?;
        Ok(Scratch { folder, _lease: lease })
    }
}

/// A folder that is removed when this is dropped.
pub struct Scratch {
    folder: TempDir,
    _lease: Lease,
}

impl Scratch {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

pub fn home() -> Option<PathBuf> {
    std::env::var_os(if cfg!(windows) { "USERPROFILE" } else { "HOME" }).map(PathBuf::from)
}

/// Whether it is a checkout of this repository, which has the `cargo judge` alias.
pub fn is_checkout(root: &Path) -> bool {
    [".cargo/config.toml", "crates/launcher/Cargo.toml"]
        .iter()
        .all(|file| root.join(file).is_file())
}

/// How the judge is called in this folder, for advice.
pub fn judge_command(root: &Path) -> &'static str {
    if is_checkout(root) {
        "cargo judge"
    } else {
        "boj-judge"
    }
}
