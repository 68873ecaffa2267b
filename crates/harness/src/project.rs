//! The folder that holds the problems, and the judge's own files under its target/.

use crate::id;
use crate::language::Language;
use crate::problem::Problem;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A checkout of this repository, or any folder of a user's own.
#[derive(Clone)]
pub struct Project {
    pub root: PathBuf,
    cache: PathBuf,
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
        Ok(Self { root: root.to_path_buf(), cache: target.join("judge") })
    }

    /// Fails outside a checkout, saying that `what` needs one.
    pub fn require_checkout(&self, what: &str) -> Result<()> {
        let root = self.root.display();
        ensure!(is_checkout(&self.root), "{what} needs a checkout, and {root} has no Cargo.toml");
        Ok(())
    }

    /// The problems that have a solution in src/bin, numbers in numeric order.
    pub fn ids(&self) -> Result<Vec<String>> {
        let binaries = id::binaries(&self.root)?;
        let ids = binaries.iter().map(|binary| id::of_binary(&binary.name));
        Ok(ids.sorted_by_key(|id| (id.len(), *id)).dedup().map(String::from).collect())
    }

    /// The problem that `argument` names, which need not exist yet.
    pub fn problem_by_id(&self, argument: &str) -> Result<Problem> {
        Problem::load(&self.root, &id::of_argument(argument))
    }

    /// As [`Self::problem_by_id`], but a source file also stands for the problem's solution.
    pub fn problem(&self, argument: &str) -> Result<Problem> {
        let mut problem = self.problem_by_id(argument)?;
        if Language::by_extension(argument.as_ref()).is_some() {
            problem.solution = argument.into();
        }
        Ok(problem)
    }

    /// A problem that has a solution or a testdata folder.
    pub fn known_problem(&self, argument: &str) -> Result<Problem> {
        let problem = self.problem(argument)?;
        let (id, judge) = (&problem.id, judge_command(&self.root));
        let start =
            if is_checkout(&self.root) { format!("new {id}") } else { format!("add {id} basic") };
        let is_known = problem.solution.exists() || problem.folder.exists();
        ensure!(is_known, "unknown problem {id}: `{judge} {start}` starts it");
        Ok(problem)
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

    pub fn scratch(&self) -> Result<TempDir> {
        tempfile::tempdir_in(self.cache("scratch")?).context("cannot create a scratch folder")
    }
}

fn is_checkout(root: &Path) -> bool {
    root.join("Cargo.toml").is_file()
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
