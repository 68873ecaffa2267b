//! One test for each NAME.in and NAME.out in testdata/, and in `BOJ_EXTRA_CASES` if it is set.

use crate::programs::{accept, tuned};
use crate::Suite;
use anyhow::{bail, ensure, Result};
use boj_harness::cases::{stored_in, StoredCase};
use std::path::PathBuf;

pub fn add(suite: &mut Suite) -> Result<()> {
    let cases = suite.problem.stored_cases()?;
    if cases.is_empty() {
        suite.add("has_cases", |problem| bail!(problem.no_cases_advice()));
    }
    add_each(suite, "testdata", cases);

    if let Some(extra) = std::env::var_os("BOJ_EXTRA_CASES").filter(|value| !value.is_empty()) {
        let extra = PathBuf::from(extra);
        ensure!(extra.is_dir(), "BOJ_EXTRA_CASES: {} is not a folder", extra.display());
        let cases = stored_in(&extra.join(&suite.problem.id))?;
        add_each(suite, "extra", cases);
    }
    Ok(())
}

fn add_each(suite: &mut Suite, group: &str, cases: Vec<StoredCase>) {
    for case in cases {
        suite.add(format!("{group}::{}", case.name), move |problem| {
            let (input, expected) = case.read()?;
            accept(problem, &tuned(problem)?, &input, &expected)
        });
    }
}
