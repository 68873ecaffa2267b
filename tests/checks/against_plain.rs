//! The tuned solution against the plain one, on generated inputs.

use crate::support::{NamedCase, Solution, Suite};
use anyhow::{bail, Result};
use boj_harness::built_in::BuiltIn;
use boj_harness::problem::cases::Case;

pub fn add_tests(suite: &mut Suite, built_in: &'static BuiltIn) {
    for shape in built_in.pitfalls.iter().chain(built_in.worst) {
        let name = format!("against_plain::{}", shape.0);
        suite.add(name, |solution| agree(solution, shape.0.into(), shape.input()));
    }
    let tiny = (0..150).map(|seed| 1 + seed % 6).collect();
    for (name, sizes) in [("tiny", tiny), ("random", vec![7, 8, 9, 12, 13, 25, 34, 47, 72, 95])] {
        suite.add(format!("against_plain::{name}"), move |solution| {
            for (seed, size) in (0..).zip(sizes) {
                agree(solution, format!("{name}-{seed}"), built_in.random(seed, size))?;
            }
            Ok(())
        });
    }
}

fn agree(solution: &Solution, name: String, input: String) -> Result<()> {
    let (tuned, plain) = (solution.built_alone()?, solution.plain_version()?);
    let answer = solution.with_a_runner(|runner| runner.ask(&plain, &[], &input))?;
    let case = NamedCase { name, recipe: None, texts: Case::new(input, answer) };
    let attempt = solution.run_and_compare(&tuned, &case)?;
    if !attempt.is_accepted() {
        bail!(solution.describe_failure(&tuned, &case, &attempt)?);
    }
    Ok(())
}
