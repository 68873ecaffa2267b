//! Feeds a solution any bytes, where a case would be tidied first.

use crate::support::{Solution, Suite, LIMITS};
use anyhow::{bail, ensure, Context, Result};
use boj_harness::compile::Program;
use boj_harness::files::text;
use boj_harness::run::{Ending, Run, Runner};

pub struct Feeder<'a> {
    pub solution: &'a Solution,
    program: Program,
    runner: &'a mut Runner,
    last_input: Vec<u8>,
}

/// Adds the test `input::NAME`. If it fails, the last input that was fed is saved and named.
pub fn add_test(
    suite: &mut Suite,
    name: &'static str,
    test: impl FnOnce(&mut Feeder) -> Result<()> + Send + 'static,
) {
    suite.add(format!("input::{name}"), move |solution| with_a_feeder(solution, name, test));
}

pub fn with_a_feeder<T>(
    solution: &Solution,
    name: &str,
    work: impl FnOnce(&mut Feeder) -> Result<T>,
) -> Result<T> {
    let program = solution.built_alone()?;
    solution.with_a_runner(|runner| {
        let mut feeder = Feeder { solution, program, runner, last_input: Vec::new() };
        work(&mut feeder).or_else(|error| {
            let file = solution.referee.save_input(&format!("input-{name}"), &feeder.last_input)?;
            bail!("{}\nInput ({file})", format!("{error:#}").trim_end())
        })
    })
}

impl Feeder<'_> {
    /// How the run went, and its stdout.
    pub fn feed(&mut self, input: impl Into<Vec<u8>>) -> Result<(Run, String)> {
        self.last_input = input.into();
        let (run, output) = self.runner.run(&self.program, &[], &self.last_input, LIMITS)?;
        Ok((run, text::lossy(output)))
    }

    /// The stdout of a run that must succeed.
    pub fn answer(&mut self, input: impl Into<Vec<u8>>) -> Result<String> {
        let (run, output) = self.feed(input)?;
        ensure!(run.ruling.is_accepted(), "{}\n{}", run.ruling, run.stderr);
        Ok(output)
    }

    /// The one line on stderr, without its `error: line `, of a run that must be refused.
    pub fn refusal(&mut self, input: impl Into<Vec<u8>>) -> Result<String> {
        let (run, output) = self.feed(input)?;
        let line = run.stderr.strip_prefix("error: line ").unwrap_or_default().trim_end();
        let short = line.lines().count() == 1 && line.len() < 200;
        let is_refused = run.ending == Ending::Exit(1) && output.is_empty() && short;
        ensure!(is_refused, "not refused: {}", run.stderr);
        Ok(line.to_string())
    }

    /// The input of the `basic` case, and exactly what the solution prints for it.
    pub fn basic(&mut self) -> Result<(String, String)> {
        let input = text::read_tidy(&self.solution.problem().folder.join("basic.in"))?;
        let output = self.answer(input.clone()).context("on basic.in")?;
        Ok((input, output))
    }
}
