//! Makes a problem's cases, and gives a solution its verdict on them.

use crate::build::{Builder, Program};
use crate::cases::{Case, Recipe};
use crate::limits::{Limits, GENEROUS};
use crate::problem::Problem;
use crate::run::{Interaction, Run, Runner};
use crate::tolerance::{compare_exactly, compare_within};
use crate::verdict::Ruling;
use crate::{checker, text};
use anyhow::{anyhow, bail, Context, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub struct Attempt {
    /// Its ruling is the verdict, with the check of the output included.
    pub run: Run,
    /// What the solution printed, or the end of its exchange with an interactor.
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
            Recipe::Stored(case) => return case.read(!self.problem.is_interactive()),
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

    /// The program that makes the answers. A solution to an interactive problem makes none.
    pub fn reference(&self) -> Result<Option<Program>> {
        let path =
            self.problem.helpers.reference.as_ref().filter(|_| !self.problem.is_interactive());
        path.map(|path| self.helper(path)).transpose()
    }

    /// Makes a case of `input`, with the reference's output as its answer.
    pub fn solve(&self, runner: &mut Runner, input: String) -> Result<Case> {
        let answer = match self.reference()? {
            Some(reference) => runner.ask(&reference, &[], &input)?,
            None if self.problem.has_own_rules() => String::new(),
            None => bail!("problem {} has no reference", self.problem.id),
        };
        Ok(Case { input, answer })
    }

    pub fn judge(
        &self,
        runner: &mut Runner,
        solution: &Program,
        case: &Case,
        mut limits: Limits,
    ) -> Result<Attempt> {
        if let Some(path) = &self.problem.helpers.interactor {
            return self.interact(runner, solution, &self.helper(path)?, case, limits);
        }
        // Tight, so that a slow flood is seen for what it is before the time runs out. Only a
        // checker or a tolerance may accept something far longer than the case itself.
        if !self.problem.has_own_rules() && self.problem.settings.tolerance.is_none() {
            limits.output = (256 << 10) + 2 * (case.input.len() + case.answer.len()) as u64;
        }
        let (mut run, output) = runner.run(solution, &[], case.input.as_bytes(), limits)?;
        let output = text::lossy(output);
        if run.ruling.is_accepted() {
            run.ruling = self.check(runner, case, &output)?;
        }
        Ok(Attempt { run, output })
    }

    fn interact(
        &self,
        runner: &mut Runner,
        solution: &Program,
        interactor: &Program,
        case: &Case,
        limits: Limits,
    ) -> Result<Attempt> {
        let report = runner.write("output", "")?;
        let mut files = vec![runner.write("input", &case.input)?.into(), report.clone().into()];
        if !case.answer.is_empty() {
            files.push(runner.write("answer", &case.answer)?.into());
        }
        let Interaction { solution: mut run, interactor, transcript } =
            runner.interact(solution, interactor, &files, limits)?;
        if let Some(interactor) = interactor {
            let ruling = checker::ruling("interactor", &interactor, "")
                .map_err(|error| anyhow!("{error}\nEnd of the exchange:\n{transcript}"))?;
            // Its rejection counts before whatever the solution then came to.
            if !ruling.is_accepted() {
                run.ruling = ruling;
            }
        }
        // As in testlib, a checker beside an interactor reads what that has written down.
        if run.ruling.is_accepted() && self.problem.helpers.checker.is_some() {
            run.ruling = self.check(runner, case, &text::lossy(std::fs::read(report)?))?;
        }
        Ok(Attempt { run, output: transcript })
    }

    /// Whether a checker that has no reference beside it accepts empty output, as one that only
    /// compares the output with the answer would.
    pub fn checker_is_blind(&self) -> Result<bool> {
        if self.reference()?.is_some() || self.problem.is_interactive() {
            return Ok(false);
        }
        let mut runner = self.runner()?;
        let case = self.make(&mut runner, &Recipe::Random { size: 8 })?;
        Ok(self.check(&mut runner, &case, "").is_ok_and(|ruling| ruling.is_accepted()))
    }

    /// An error means that the case or the checker is at fault.
    fn check(&self, runner: &mut Runner, case: &Case, output: &str) -> Result<Ruling> {
        if let Some(path) = &self.problem.helpers.checker {
            let files = [
                runner.write("input", &case.input)?.into(),
                runner.write("output", output)?.into(),
                runner.write("answer", &case.answer)?.into(),
            ];
            let (run, stdout) = runner.run(&self.helper(path)?, &files, b"", GENEROUS)?;
            return checker::ruling("checker", &run, &text::lossy(stdout));
        }
        match (self.problem.built_in.and_then(|known| known.check), self.problem.settings.tolerance)
        {
            (_, Some(tolerance)) => Ok(compare_within(output, &case.answer, tolerance)),
            (Some(check), None) => check(&case.input, output, &case.answer),
            (None, None) => Ok(compare_exactly(output, &case.answer)),
        }
    }
}
