//! What the places of a problem's solutions say of it, and what other tools have stored there.

use super::cases::{Case, Recipe};
use super::settings::ComparedBy;
use crate::site::Site;
use crate::store::hash::hash_name;
use crate::verdict::lenient::Tolerance;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// For `abc300/a/main.py`: AtCoder, and the pairs in `abc300/a/test`. The problem's own settings come first.
#[derive(Clone, Default)]
pub struct Surroundings {
    pub site: Option<&'static Site>,
    pub url: Option<String>,
    /// A folder in testdata that serves for as long as the ID has none.
    pub stored_as: Option<String>,
    pub samples: Samples,
}

#[derive(Clone, Default)]
pub struct Samples {
    pub cases: Vec<Recipe>,
    pub title: Option<String>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    pub tolerance: Option<Tolerance>,
    pub comparison: Option<ComparedBy>,
    /// The file that says that the problem is interactive.
    pub wants_an_interactor: Option<PathBuf>,
    /// The file that names a checker, which is never run.
    pub wants_a_checker: Option<PathBuf>,
    /// Why the problem cannot be judged.
    pub faults: Vec<String>,
    /// What is left out. [`super::Problem::warnings`] starts with these.
    pub warnings: Vec<String>,
    /// Files such as `input.txt`, which are only named where a problem has no cases.
    pub programs_own: Vec<PathBuf>,
    /// The files that were parsed, each with a hash of its text.
    pub parsed: Vec<(PathBuf, String)>,
    /// Those that this build has no parser for.
    pub not_read: Vec<PathBuf>,
    /// The hashes of the cases that came out of those files.
    added: HashSet<String>,
}

impl Samples {
    /// Whether another tool's reader has taken the file.
    pub fn has_taken(&self, file: &Path) -> bool {
        self.parsed.iter().map(|(file, _)| file).chain(&self.not_read).any(|taken| taken == file)
    }

    /// Two solutions of one problem may each have a file with the same cases.
    pub fn add_unless_known(&mut self, name: String, case: Case) {
        if self.added.insert(hash_name((&case.input, &case.answer))) {
            self.cases.push(Recipe::Sample { name, case });
        }
    }
}
