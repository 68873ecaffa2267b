//! The tuned solution against the plain one, on generated inputs.

use crate::programs::{accept, plain, tuned};
use crate::Suite;
use anyhow::{Context, Result};
use boj_harness::built_in::BuiltIn;
use boj_harness::cases::Case;
use boj_harness::referee::Referee;

pub fn add(suite: &mut Suite, built_in: &'static BuiltIn) {
    for shape in built_in.pitfalls.iter().chain(built_in.worst) {
        let name = format!("against_plain::{}", shape.0);
        suite.add_judged(name, |referee| agree(referee, [shape.input()]));
    }
    let tiny = (0..150).map(|seed| 1 + seed % 6).collect();
    for (name, sizes) in [("tiny", tiny), ("random", vec![7, 8, 9, 12, 13, 25, 34, 47, 72, 95])] {
        suite.add_judged(format!("against_plain::{name}"), move |referee| {
            agree(referee, (0..).zip(sizes).map(|(seed, size)| built_in.random(seed, size)))
        });
    }
}

fn agree(referee: &Referee, inputs: impl IntoIterator<Item = String>) -> Result<()> {
    let (tuned, plain) = (tuned(&referee.problem)?, plain(&referee.problem)?);
    let mut runner = referee.runner()?;
    for input in inputs {
        let case = Case { answer: runner.ask(&plain, &[], &input)?, input };
        accept(referee, &mut runner, &tuned, &case)
            .with_context(|| format!("on the input\n{:.300}", case.input))?;
    }
    Ok(())
}
