//! The folder that holds the problems, and the judge's own files under its target/.

use super::answers::Answers;
use crate::files::lease::{self, Lease};
use anyhow::{Context, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A checkout of this repository, or any folder of a user's own. It serves one command, or one
/// round of `--watch`, since it keeps the answers that it has been given.
#[derive(Clone)]
pub struct Project {
    pub root: PathBuf,
    cache: PathBuf,
    answers: Answers,
}

impl Project {
    /// The nearest folder that has testdata/, or else the current one.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().context("cannot tell the current folder")?;
        Self::at(here.ancestors().find(|folder| folder.join("testdata").is_dir()).unwrap_or(&here))
    }

    pub fn at(root: &Path) -> Result<Self> {
        let target = std::env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
        let target = std::path::absolute(target.map_or(root.join("target"), PathBuf::from))?;
        Ok(Self {
            root: root.to_path_buf(),
            cache: target.join("judge"),
            answers: Answers::default(),
        })
    }

    /// Calls `ask` only the first time that this question is put.
    pub fn once<V: Clone + Send + Sync + 'static>(
        &self,
        question: impl Hash,
        ask: impl FnOnce() -> V,
    ) -> V {
        self.answers.get(hash_name(question), ask)
    }

    /// The same, where asking can fail.
    pub fn try_once<V: Clone + Send + Sync + 'static>(
        &self,
        question: impl Hash,
        ask: impl FnOnce() -> Result<V>,
    ) -> Result<V> {
        self.once(question, || ask().map_err(|error| format!("{error:#}")))
            .map_err(anyhow::Error::msg)
    }

    /// Where [`Self::cache`] would make that folder.
    pub fn cache_path(&self, name: &str) -> PathBuf {
        self.cache.join(name)
    }

    /// A folder under target/judge, made if need be. All of them can be deleted at any time.
    pub fn cache(&self, name: &str) -> Result<PathBuf> {
        let folder = self.cache.join(name);
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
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
            for leftover in all.read_dir().into_iter().flatten().flatten() {
                let _ = std::fs::remove_dir_all(leftover.path());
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

/// A file name for whatever is made from `key`.
pub fn hash_name(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
