//! One test for each NAME.in and NAME.out in testdata/, and in `BOJ_EXTRA_CASES` if it is set.

use crate::programs::{passes, tuned};
use crate::{paste, Suite};
use anyhow::{bail, ensure, Result};
use boj_harness::cases::{stored_in, Recipe};
use itertools::Itertools;
use std::path::PathBuf;

pub fn add(suite: &mut Suite) -> Result<()> {
    let problem = &suite.referee.clone().problem;
    let recipes = problem.stored_cases()?.into_iter().map(Recipe::Stored).collect_vec();
    if recipes.is_empty() {
        suite.add("has_cases", |problem| bail!(problem.no_cases_advice()));
    }
    add_each(suite, "testdata", recipes.clone());
    suite.add_judged("paste", move |referee| paste::compiles_alone_and_runs(referee, &recipes));

    if let Some(extra) = std::env::var_os("BOJ_EXTRA_CASES").filter(|value| !value.is_empty()) {
        let extra = PathBuf::from(extra);
        ensure!(extra.is_dir(), "BOJ_EXTRA_CASES: {} is not a folder", extra.display());
        let cases = stored_in(&extra.join(&problem.id))?;
        add_each(suite, "extra", cases.into_iter().map(Recipe::Stored).collect());
    }
    Ok(())
}

fn add_each(suite: &mut Suite, group: &str, recipes: Vec<Recipe>) {
    for recipe in recipes {
        suite.add_judged(format!("{group}::{}", recipe.name()), move |referee| {
            passes(referee, &tuned(&referee.problem)?, &recipe)
        });
    }
}
