//! What the places of a problem's solutions say of it, and what other tools have stored there.

use super::cases::{Case, Recipe};
use super::settings::ComparedBy;
use super::unused::Unused;
use crate::site::Site;
use crate::store::hash::hash_name;
use crate::verdict::lenient::Tolerance;
use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

/// The problem's own settings come before all of this.
#[derive(Clone, Default)]
pub struct Surroundings {
    pub site: Option<&'static Site>,
    pub url: Option<String>,
    /// A folder in testdata that serves for as long as the ID has none.
    pub stored_as: Option<String>,
    pub samples: Samples,
    /// What the collection knows of that is left out, such as a folder in testdata under another name.
    pub warnings: Vec<String>,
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
    pub warnings: Vec<String>,
    pub unused: Vec<Unused>,
    /// Files such as `input.txt`, which are only named where a problem has no cases.
    pub near_misses: Vec<PathBuf>,
    /// The files that were parsed, each with a hash of its text.
    pub parsed: Vec<(PathBuf, String)>,
    /// Those that this build has no parser for.
    pub not_read: Vec<PathBuf>,
    /// The hashes of the cases that came out of those files.
    added: HashSet<String>,
}

impl Samples {
    /// Two solutions of one problem may each have a file with the same cases.
    pub fn add_unless_known(&mut self, name: String, case: Case) {
        if self.added.insert(hash_name((&case.input, &case.answer))) {
            self.cases.push(Recipe::Sample { name, case });
        }
    }
}
