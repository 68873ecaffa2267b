//! The checkout that the current folder lies in, and the judge's own files under target/.

use crate::cases::visible_entries;
use crate::problem::{id_of, Problem};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

#[derive(Clone)]
pub struct Project {
    pub root: PathBuf,
    cache: PathBuf,
}

impl Project {
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().context("cannot tell the current folder")?;
        let is_root = |folder: &&Path| {
            ["Cargo.toml", "src/bin", "testdata"].iter().all(|part| folder.join(part).exists())
        };
        let Some(root) = here.ancestors().find(is_root) else {
            bail!("not inside a checkout: no folder from here up has src/bin and testdata");
        };
        Self::at(root)
    }

    pub fn at(root: &Path) -> Result<Self> {
        let target = std::env::var_os("CARGO_TARGET_DIR").filter(|folder| !folder.is_empty());
        let target = std::path::absolute(target.map_or(root.join("target"), PathBuf::from))?;
        Ok(Self { root: root.to_path_buf(), cache: target.join("judge") })
    }

    /// The problems that have a solution in src/bin, in numeric order.
    pub fn ids(&self) -> Result<Vec<String>> {
        let sources = visible_entries(&self.root.join("src").join("bin"))?;
        let ids = sources.iter().filter_map(|source| id_of(source));
        Ok(ids.sorted_by_key(|id| (id.len(), *id)).map(String::from).collect())
    }

    /// A problem that has a solution or a testdata folder.
    pub fn problem(&self, id: &str) -> Result<Problem> {
        let problem = Problem::load(&self.root, id)?;
        ensure!(
            problem.solution.exists() || problem.folder.exists(),
            "unknown problem {id}: this checkout has {}; `cargo judge new {id}` starts it",
            self.ids()?.join(", ")
        );
        Ok(problem)
    }

    /// A folder under target/judge, made if need be. All of them can be deleted at any time.
    pub fn cache(&self, name: &str) -> Result<PathBuf> {
        let folder = self.cache.join(name);
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder)
    }

    pub fn scratch(&self) -> Result<TempDir> {
        tempfile::tempdir_in(self.cache("scratch")?).context("cannot create a scratch folder")
    }
}

/// A file name for whatever is made from `key`.
pub fn hash_name(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
