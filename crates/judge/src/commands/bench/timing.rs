//! Times several programs on one case, fairly.

use anyhow::{ensure, Result};
use boj_harness::compile::Program;
use boj_harness::run::{Run, Usage};
use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 101;
/// After the least number of rounds, a program that has run this long on a case sits out.
const TIME_PER_PROGRAM: Duration = Duration::from_millis(800);

#[derive(Clone, Default)]
struct Samples {
    usages: Vec<Usage>,
    spent: Duration,
}

/// Each program's least CPU time and its peak memory, where `run` takes the program's index.
/// They take turns, so that a change in the machine's load meets them all alike.
pub fn measure(
    programs: &[&Program],
    mut run: impl FnMut(usize) -> Result<Run>,
) -> Result<Vec<Usage>> {
    let mut all = vec![Samples::default(); programs.len()];
    for round in 0..MOST_ROUNDS {
        for (index, samples) in all.iter_mut().enumerate() {
            if round < LEAST_ROUNDS || samples.spent < TIME_PER_PROGRAM {
                let started = Instant::now();
                let Run { ruling, usage, .. } = run(index)?;
                let name = &programs[index].name;
                ensure!(ruling.is_accepted(), "{name} passed once, and then failed: {ruling}");
                samples.usages.push(usage);
                samples.spent += started.elapsed();
            }
        }
    }
    let sum_up = |Samples { usages, .. }: &Samples| Usage {
        cpu: usages.iter().filter_map(|usage| usage.cpu).min(),
        memory: usages.iter().filter_map(|usage| usage.memory).max(),
    };
    Ok(all.iter().map(sum_up).collect())
}
