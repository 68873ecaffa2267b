//! The tuned solution against the plain one, on generated inputs.

use crate::programs::{accept, answer, plain, tuned};
use crate::Suite;
use anyhow::{Context, Result};
use boj_harness::problem::Problem;
use boj_harness::problems::BuiltIn;

pub fn add(suite: &mut Suite, generator: &'static BuiltIn) {
    for shape in generator.pitfalls.iter().chain(generator.worst) {
        suite.add(format!("against_plain::{}", shape.0), |problem| agree(problem, &shape.input()));
    }
    let tiny = (0..150).map(|seed| 1 + seed % 6).collect();
    for (name, sizes) in [("tiny", tiny), ("random", vec![7, 8, 9, 12, 13, 25, 34, 47, 72, 95])] {
        suite.add(format!("against_plain::{name}"), move |problem| {
            (0..).zip(&sizes).try_for_each(|(seed, &size)| {
                let input = generator.random(seed, size);
                agree(problem, &input)
                    .with_context(|| format!("seed {seed}, size {size}, input:\n{input:.300}"))
            })
        });
    }
}

fn agree(problem: &Problem, input: &str) -> Result<()> {
    let expected = answer(&plain(problem)?, input).context("the plain solution failed")?;
    accept(problem, &tuned(problem)?, input, &expected)
}
