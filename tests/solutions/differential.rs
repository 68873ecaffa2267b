//! The tuned solution against the plain one, on generated inputs.

use crate::programs::{accept, plain, tuned};
use crate::subject::{Subject, Suite};
use anyhow::{Context, Result};
use boj_harness::built_in::BuiltIn;
use boj_harness::problem::cases::Case;

pub fn add(suite: &mut Suite, built_in: &'static BuiltIn) {
    for shape in built_in.pitfalls.iter().chain(built_in.worst) {
        let name = format!("against_plain::{}", shape.0);
        suite.add(name, |subject| agree(subject, [shape.input()]));
    }
    let tiny = (0..150).map(|seed| 1 + seed % 6).collect();
    for (name, sizes) in [("tiny", tiny), ("random", vec![7, 8, 9, 12, 13, 25, 34, 47, 72, 95])] {
        suite.add(format!("against_plain::{name}"), move |subject| {
            agree(subject, (0..).zip(sizes).map(|(seed, size)| built_in.random(seed, size)))
        });
    }
}

fn agree(subject: &Subject, inputs: impl IntoIterator<Item = String>) -> Result<()> {
    let (tuned, plain) = (tuned(subject)?, plain(subject)?);
    let mut runner = subject.referee.runner()?;
    for input in inputs {
        let case = Case { answer: runner.ask(&plain, &[], &input)?, input };
        accept(subject, &mut runner, &tuned, &case)
            .with_context(|| format!("on the input\n{:.300}", case.input))?;
    }
    Ok(())
}
