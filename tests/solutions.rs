//! `cargo test` runs every binary in src/bin on every case in testdata/, and compares what the
//! binary prints with the case's answer.
//!
//! The tests are listed when this program runs, so a new solution or case needs no edit here. Each
//! name starts with its binary, as in `p5213::testdata::basic`, so `cargo test 5213` picks one problem.

mod checks; // That a file pastes into the judge, and agrees with its plain version.
mod input_block; // How the five solutions treat untidy and broken input.
mod support; // Finding the solutions, and building and running them.

use anyhow::{bail, ensure, Result};
use boj_harness::problem::cases::Recipe;
use boj_harness::verdict::Verdict;
use std::process::ExitCode;
use support::{Ignored, Solution, Suite};

fn main() -> ExitCode {
    support::test_each_binary(add_tests)
}

fn add_tests(suite: &mut Suite) -> Result<()> {
    for (test_name, recipe) in suite.cases()? {
        suite.add(test_name, move |solution| prints_the_answer(solution, &recipe));
    }
    checks::add_tests(suite);
    input_block::add_tests(suite);
    Ok(())
}

/// `recipe` tells where a case is, such as in `basic.in` and `basic.out`.
fn prints_the_answer(solution: &Solution, recipe: &Recipe) -> Result<()> {
    let Some(case) = solution.read_case(recipe)? else { bail!(Ignored::ReferenceTooSlow) };
    let mut is_unchecked = false;
    for program in [solution.built_alone()?, solution.built_by_cargo()?] {
        let attempt = solution.run_and_compare(&program, &case)?;
        match attempt.verdict() {
            Verdict::Accepted => {}
            // With `many_answers = true` in problem.toml, another output may be right too.
            Verdict::Unchecked => is_unchecked = true,
            _ => bail!(solution.describe_failure(&program, &case, &attempt)?),
        }
    }
    ensure!(!is_unchecked, Ignored::Unchecked);
    Ok(())
}
