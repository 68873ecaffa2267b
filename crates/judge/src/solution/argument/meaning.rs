//! What an argument has been found to mean.

use anyhow::{ensure, Result};
use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::files::text::short_path;
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub enum Meaning {
    /// At least one, all of one problem.
    Files(Vec<SolutionFile>),
    /// With whatever solutions it has.
    Problem(String),
    /// The problem that this file would solve, if it existed.
    ProblemOf(Box<SolutionFile>),
    /// The solutions of several problems, and the places that hold them.
    Folders(Vec<SolutionFile>, Vec<PathBuf>),
}

/// What a command wants of its argument.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Solutions,
    /// The problem need not exist yet.
    Problem,
    /// The same, and a solution's name is a new ID: `new 1753_spfa` starts a problem of its own.
    NewProblem,
}

pub fn of_folder(collection: &Collection, folder: &Path) -> Meaning {
    let inside = collection.solutions.iter().filter(|file| file.path.starts_with(folder));
    let (inside, own) = (inside.cloned().collect_vec(), collection.file(&folder.join("main.rs")));
    if inside.is_empty() {
        Meaning::ProblemOf(Box::new(own))
    } else if inside.iter().all(|file| file.id == own.id) {
        Meaning::Files(inside)
    } else {
        Meaning::Folders(inside, vec![folder.into()])
    }
}

/// Cargo's own binary of that name comes before any other.
pub fn of_one_problem(word: &str, mut files: Vec<SolutionFile>) -> Result<Meaning> {
    if files.iter().any(|file| file.binary.is_some()) {
        files.retain(|file| file.binary.is_some());
    }
    ensure!(
        files.iter().map(|file| &file.id).all_equal(),
        "{word} could mean several problems, so name one by its path:{}",
        listed(&files)
    );
    Ok(Meaning::Files(files))
}

pub fn listed(files: &[SolutionFile]) -> String {
    const MOST_NAMED: usize = 8;
    let named = files.iter().take(MOST_NAMED).map(|file| format!("\n  {}", short_path(&file.path)));
    named.chain((files.len() > MOST_NAMED).then(|| "\n  ...".into())).collect()
}
