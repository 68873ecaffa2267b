//! Each solution as the judge gets it: one file, and bare rustc.

use crate::support::{Ignored, Solution};
use anyhow::{bail, ensure, Context, Result};
use boj_harness::verdict::Verdict;

/// For a binary. Each case has a test of its own, which runs this very build.
pub fn compiles_alone(solution: &Solution) -> Result<()> {
    solution.built_alone().map(drop)
}

/// For a solution that cargo does not build, whose cases have no tests of their own.
pub fn is_the_only_test(solution: &Solution) -> Result<()> {
    let (recipes, program) = (solution.problem().cases()?, solution.built_alone()?);
    let mut is_unchecked = false;
    for recipe in recipes {
        let Some(case) = solution.read_case(&recipe).with_context(|| recipe.name())? else {
            continue;
        };
        let attempt = solution.run_and_compare(&program, &case).with_context(|| recipe.name())?;
        match attempt.verdict() {
            Verdict::Accepted => {}
            Verdict::Unchecked => is_unchecked = true,
            _ => bail!("{}: {}", case.name, solution.describe_failure(&program, &case, &attempt)?),
        }
    }
    ensure!(!is_unchecked, Ignored::Unchecked);
    Ok(())
}
