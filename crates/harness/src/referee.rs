//! Makes a problem's cases, and gives a solution its verdict on them.

use crate::build::{Builder, Program};
use crate::cases::{Case, Recipe};
use crate::compare::compare;
use crate::problem::Problem;
use crate::run::{Limits, Run, Runner, GENEROUS};
use crate::verdict::Ruling;
use crate::{checker, text};
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub struct Attempt {
    /// Its ruling is the verdict, with the check of the output included.
    pub run: Run,
    pub output: String,
}

pub struct Referee {
    pub problem: Problem,
    pub builder: Builder,
    built_helpers: Mutex<HashMap<PathBuf, Program>>,
}

impl Referee {
    pub fn new(problem: Problem, builder: Builder) -> Self {
        Self { problem, builder, built_helpers: Mutex::default() }
    }

    pub fn runner(&self) -> Result<Runner> {
        Runner::new(&self.builder.project)
    }

    /// A helper is built when it is first needed, which may be never.
    pub fn helper(&self, path: &Path) -> Result<Program> {
        let mut built = self.built_helpers.lock().unwrap_or_else(PoisonError::into_inner);
        if !built.contains_key(path) {
            built.insert(path.to_path_buf(), self.builder.helper(path)?);
        }
        Ok(built[path].clone())
    }

    pub fn make(&self, runner: &mut Runner, recipe: &Recipe) -> Result<Case> {
        let input = match recipe {
            Recipe::Stored(case) => return case.read(),
            Recipe::Pitfall(shape) | Recipe::Worst(shape) => shape.input(),
            &Recipe::Random { size } => self.generate(runner, size as u64, size)?,
        };
        self.solve(runner, input)
    }

    pub fn generate(&self, runner: &mut Runner, seed: u64, size: usize) -> Result<String> {
        match &self.problem.helpers.generator {
            Some(path) => {
                let arguments = [seed.to_string().into(), size.to_string().into()];
                runner.ask(&self.helper(path)?, &arguments, "")
            }
            None => Ok(self.problem.built_in.context("there is no generator")?.random(seed, size)),
        }
    }

    /// Makes a case of `input`, with the reference's output as its answer.
    pub fn solve(&self, runner: &mut Runner, input: String) -> Result<Case> {
        let reference = self.problem.helpers.reference.as_ref().context("there is no reference")?;
        let answer = runner.ask(&self.helper(reference)?, &[], &input)?;
        Ok(Case { input, answer })
    }

    pub fn judge(
        &self,
        runner: &mut Runner,
        solution: &Program,
        case: &Case,
        mut limits: Limits,
    ) -> Result<Attempt> {
        // Tight, so that a slow flood is seen for what it is before the time runs out.
        // Only a user's checker may accept something far longer than the case itself.
        if self.problem.helpers.checker.is_none() {
            limits.output = (256 << 10) + 2 * (case.input.len() + case.answer.len()) as u64;
        }
        let (mut run, output) = runner.run(solution, &[], case.input.as_bytes(), limits)?;
        let output = text::lossy(output);
        if run.ruling.is_accepted() {
            run.ruling = self.check(runner, case, &output)?;
        }
        Ok(Attempt { run, output })
    }

    /// An error means that the case or the checker is at fault.
    pub fn check(&self, runner: &mut Runner, case: &Case, output: &str) -> Result<Ruling> {
        if let Some(path) = &self.problem.helpers.checker {
            let files = [
                runner.write("input", &case.input)?.into(),
                runner.write("output", output)?.into(),
                runner.write("answer", &case.answer)?.into(),
            ];
            let (run, stdout) = runner.run(&self.helper(path)?, &files, b"", GENEROUS)?;
            return checker::ruling("checker", &run, &text::lossy(stdout));
        }
        match self.problem.built_in.and_then(|built_in| built_in.check) {
            Some(check) => check(&case.input, output, &case.answer),
            None => Ok(compare(output, &case.answer)),
        }
    }
}
