//! One solution, and the list of its tests.

use anyhow::Result;
use boj_harness::collection::SolutionFile;
use boj_harness::problem::Problem;
use boj_harness::referee::Referee;
use libtest_mimic::Trial;
use std::fmt::Display;
use std::sync::Arc;

pub struct Subject {
    pub file: SolutionFile,
    pub referee: Referee,
}

impl Subject {
    pub fn problem(&self) -> &Problem {
        &self.referee.problem
    }
}

pub struct Suite {
    /// What the name of each test starts with.
    pub name: String,
    pub subject: Arc<Subject>,
    pub trials: Vec<Trial>,
}

impl Suite {
    pub fn add(
        &mut self,
        name: impl Display,
        test: impl FnOnce(&Subject) -> Result<()> + Send + 'static,
    ) {
        let subject = Arc::clone(&self.subject);
        let trial = trial(format!("{}::{name}", self.name), move || test(&subject));
        self.trials.push(trial.with_ignored_flag(self.subject.problem().settings.draft));
    }
}

pub fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}
