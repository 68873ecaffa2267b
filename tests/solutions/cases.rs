//! One test for each case of a problem: in testdata/, from its own generator, and in
//! `BOJ_EXTRA_CASES` if that is set.

use crate::paste;
use crate::programs::{built_by_cargo, passes, tuned};
use crate::subject::Suite;
use anyhow::{bail, ensure, Context, Result};
use boj_harness::problem::cases::Recipe;
use boj_harness::problem::folder::{Contents, Helpers};
use boj_harness::problem::unused;
use itertools::Itertools;
use std::path::PathBuf;

pub fn add(suite: &mut Suite) -> Result<()> {
    let problem = &suite.subject.clone().referee.problem;
    let mut recipes = problem.written_cases()?;
    add_each(suite, "testdata", &recipes);
    // The built-in generators have tests of their own, which need no exporter for the reference.
    if problem.helpers.generator.is_some() {
        let mut generated = problem.generated_cases();
        generated.retain(|recipe| matches!(recipe, Recipe::Random { .. }));
        add_each(suite, "generated", &generated);
        recipes.extend(generated);
    }
    if recipes.is_empty() {
        suite.add("has_cases", |subject| bail!(subject.problem().no_cases_advice()));
    }
    suite.add("paste", move |subject| paste::compiles_alone_and_runs(subject, &recipes));

    if let Some(extra) = std::env::var_os("BOJ_EXTRA_CASES").filter(|value| !value.is_empty()) {
        let extra = PathBuf::from(extra);
        ensure!(extra.is_dir(), "BOJ_EXTRA_CASES: {} is not a folder", extra.display());
        let folder = extra.join(&problem.id);
        let Contents { cases, other_files, .. } = Contents::of(&folder)?;
        if let Some(warning) = unused::warning(&folder, &other_files, &Helpers::default()) {
            eprintln!("warning: {warning}");
        }
        add_each(suite, "extra", &cases.into_iter().map(Recipe::Stored).collect_vec());
    }
    Ok(())
}

fn add_each(suite: &mut Suite, group: &str, recipes: &[Recipe]) {
    for recipe in recipes {
        let recipe = recipe.clone();
        suite.add(format!("{group}::{}", recipe.name()), move |subject| {
            // Cargo goes by dates, so its build may be of an earlier text. Ours never is.
            let runner = &mut subject.referee.runner()?;
            passes(subject, runner, &tuned(subject)?, &recipe)?;
            passes(subject, runner, &built_by_cargo(subject)?, &recipe).context(
                "only cargo's debug build fails. If a file was put in with an old date, \
                 that build is stale: run `cargo clean -p boj`",
            )
        });
    }
}
