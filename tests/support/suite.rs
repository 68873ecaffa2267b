//! The list of one solution's tests.

use super::{Ignored, Solution};
use anyhow::{bail, ensure, Result};
use boj_harness::collection::Skipped;
use boj_harness::problem::cases::Recipe;
use boj_harness::problem::folder::{Contents, Helpers};
use boj_harness::problem::unused;
use libtest_mimic::{Completion, Trial};
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Suite {
    /// What the name of each test starts with.
    pub(super) name: String,
    pub solution: Arc<Solution>,
    pub(super) trials: Vec<Trial>,
}

impl Suite {
    pub fn add(
        &mut self,
        name: impl Display,
        test: impl FnOnce(&Solution) -> Result<()> + Send + 'static,
    ) {
        let solution = Arc::clone(&self.solution);
        let trial = trial(format!("{}::{name}", self.name), move || test(&solution));
        let skipped = self.solution.file.skipped(self.solution.problem());
        self.trials.push(trial.with_ignored_flag(skipped == Some(Skipped::Draft)));
    }

    /// Each case that gets a test of its own, with that test's name. Having none is a failure.
    pub fn cases(&mut self) -> Result<Vec<(String, Recipe)>> {
        let own = self.solution.own_cases()?;
        if own.is_empty() {
            self.add("has_cases", |solution| bail!(solution.problem().no_cases_advice()));
        }
        Ok([own, named("extra", extra_cases(&self.solution.problem().id)?)].concat())
    }
}

impl Solution {
    /// Those in testdata and beside the solution, and those of the problem's own generator.
    fn own_cases(&self) -> Result<Vec<(String, Recipe)>> {
        let problem = self.problem();
        let mut generated = problem.generated_cases();
        // The tests against a plain version run the built-in cases, and many more.
        if problem.built_in.is_some() && problem.plain_solution.is_some() {
            let has_a_generator = problem.helpers.generator.is_some();
            generated.retain(|recipe| has_a_generator && matches!(recipe, Recipe::Random { .. }));
        }
        Ok([named("testdata", problem.written_cases()?), named("generated", generated)].concat())
    }
}

fn named(group: &str, recipes: Vec<Recipe>) -> Vec<(String, Recipe)> {
    recipes.into_iter().map(|recipe| (format!("{group}::{}", recipe.name()), recipe)).collect()
}

/// Those in `BOJ_EXTRA_CASES`, if that is set.
fn extra_cases(id: &str) -> Result<Vec<Recipe>> {
    let Some(extra) = std::env::var_os("BOJ_EXTRA_CASES").filter(|value| !value.is_empty()) else {
        return Ok(Vec::new());
    };
    let extra = PathBuf::from(extra);
    ensure!(extra.is_dir(), "BOJ_EXTRA_CASES: {} is not a folder", extra.display());
    let folder = extra.join(id);
    let Contents { cases, other_files, .. } = Contents::of(&folder)?;
    if let Some(warning) = unused::warning(&folder, &other_files, &Helpers::default()) {
        eprintln!("warning: {warning}");
    }
    Ok(cases.into_iter().map(Recipe::Stored).collect())
}

pub fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::ignorable_test(name, || match test() {
        Ok(()) => Ok(Completion::Completed),
        Err(error) if error.is::<Ignored>() => Ok(Completion::ignored_with(error)),
        Err(error) => Err(format!("{error:#}").into()),
    })
}
