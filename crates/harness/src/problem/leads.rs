//! What the places of a problem's solutions say of it, and what other tools have stored there.

use super::cases::Recipe;
use crate::site::Site;
use crate::verdict::lenient::Tolerance;
use std::path::PathBuf;
use std::time::Duration;

/// The problem's own settings come before all of this.
#[derive(Clone, Default)]
pub struct Leads {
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
    pub by_tokens: Option<bool>,
    /// The file that says that the problem is interactive.
    pub wants_an_interactor: Option<PathBuf>,
    /// The file that names a checker, which is never run.
    pub wants_a_checker: Option<PathBuf>,
    /// Why the problem cannot be judged.
    pub faults: Vec<String>,
    pub warnings: Vec<String>,
    /// The files that were parsed, each with a hash of its text.
    pub parsed: Vec<(PathBuf, String)>,
    /// Those that this build has no parser for.
    pub not_read: Vec<PathBuf>,
}
