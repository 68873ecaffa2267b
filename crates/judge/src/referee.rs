//! Gives one solution its verdict on one case.

use crate::checkout::Checkout;
use crate::program::Program;
use crate::runner::{Runner, GENEROUS};
use anyhow::{bail, Result};
use boj_harness::problem::{self, Problem};
use boj_harness::run::Run;
use boj_harness::verdict::{Failure, Verdict};
use std::path::PathBuf;
use std::time::Duration;

/// The options that `test` and `stress` share.
#[derive(clap::Args, Default)]
pub struct Rules {
    /// CPU time limit, in place of the problem's
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory limit, in place of the problem's
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    pub memory_limit: Option<u64>,
    /// A testlib-style checker, called as `checker input output answer`
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
}

pub fn seconds(text: &str) -> Result<Duration> {
    problem::time_limit(text.parse().unwrap_or(f64::NAN))
}

fn megabytes(text: &str) -> Result<u64> {
    problem::memory_limit(text.parse().unwrap_or(f64::NAN))
}

pub struct Case {
    pub input: String,
    pub answer: String,
}

pub struct Attempt {
    /// Its `failure` is the verdict, with the check of the output included.
    pub run: Run,
    pub output: String,
}

pub struct Referee {
    pub problem: Problem,
    pub runner: Runner,
    checker: Option<Program>,
}

impl Referee {
    pub fn new(checkout: &Checkout, mut problem: Problem, rules: &Rules) -> Result<Self> {
        problem.limits.time = rules.time_limit.unwrap_or(problem.limits.time);
        problem.limits.memory = rules.memory_limit.unwrap_or(problem.limits.memory);
        let checker = rules.checker.as_ref().map(|path| Program::helper(checkout, path));
        Ok(Self { problem, runner: Runner::new(checkout)?, checker: checker.transpose()? })
    }

    /// Makes a case of `input`, with the reference's output as its answer.
    pub fn solve(&self, reference: &Program, input: String) -> Result<Case> {
        Ok(Case { answer: self.runner.ask(reference, &[], &input)?, input })
    }

    pub fn judge(&self, solution: &Program, case: &Case) -> Result<Attempt> {
        let mut limits = self.problem.limits;
        // Tight, so that a slow flood is seen for what it is before the time runs out.
        // Only a user's checker may accept something far longer than the case itself.
        if self.checker.is_none() {
            limits.output = (256 << 10) + 2 * (case.input.len() + case.answer.len()) as u64;
        }
        let (mut run, output) = self.runner.run(solution, &[], &case.input, limits)?;
        if run.failure.is_none() {
            run.failure = match &self.checker {
                Some(checker) => self.consult(checker, case, &output)?,
                None => self.problem.check(&case.input, &output, &case.answer)?,
            };
        }
        Ok(Attempt { run, output })
    }

    fn consult(&self, checker: &Program, case: &Case, output: &str) -> Result<Option<Failure>> {
        let files = [
            self.runner.write("input", &case.input)?.into(),
            self.runner.write("output", output)?.into(),
            self.runner.write("answer", &case.answer)?.into(),
        ];
        let (run, said) = self.runner.run(checker, &files, "", GENEROUS)?;
        let message = [run.stderr.trim(), said.trim()].into_iter().find(|text| !text.is_empty());
        let message = message.unwrap_or("the checker gave no reason");
        // A Python checker that crashes exits with 1 too, which must not read as a verdict.
        let crashed = run.stderr.contains("Traceback (most recent call last)");
        match (run.failure, run.exit_code) {
            (None, _) => Ok(None),
            (_, Some(1)) if !crashed => Ok(Some(Verdict::WrongAnswer.because(message))),
            (_, Some(2)) => Ok(Some(Verdict::Presentation.because(message))),
            (Some(failure), _) => bail!("the checker failed ({}): {message}", failure.reason),
        }
    }
}
