//! Makes a problem's cases, and gives a solution its verdict on them.

use crate::build::{Builder, Program};
use crate::cases::{Case, Recipe};
use crate::limits::{Limits, GENEROUS};
use crate::problem::Problem;
use crate::rules::{Answer, Rules};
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
    pub is_exchange: bool,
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
            Recipe::Stored(case) => return case.read(self.problem.needs_answers()),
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
        let path = self.problem.helpers.reference.as_ref().filter(|_| self.problem.needs_answers());
        path.map(|path| self.helper(path)).transpose()
    }

    /// Makes a case of `input`, with the reference's output as its answer.
    pub fn solve(&self, runner: &mut Runner, input: String) -> Result<Case> {
        let answer = match self.reference()? {
            Some(reference) => runner.ask(&reference, &[], &input)?,
            None if self.problem.rules.answer() != Answer::Compared => String::new(),
            None => bail!("problem {} has no reference", self.problem.id),
        };
        Ok(Case { input, answer })
    }

    pub fn judge(
        &self,
        runner: &mut Runner,
        solution: &Program,
        case: &Case,
        limits: Limits,
    ) -> Result<Attempt> {
        // So that a slow flood is seen for what it is before the time runs out. Only a checker
        // or a tolerance may accept something far longer than the case itself.
        let most_output = (256 << 10) + 2 * (case.input.len() + case.answer.len()) as u64;
        let tight = Limits { output: most_output, ..limits };
        let Case { input, answer } = case;
        match &self.problem.rules {
            Rules::Exact => run_and_check(runner, solution, input, tight, |_, output| {
                Ok(compare_exactly(output, answer))
            }),
            Rules::Tolerance(tolerance) => {
                run_and_check(runner, solution, input, limits, |_, output| {
                    Ok(compare_within(output, answer, *tolerance))
                })
            }
            Rules::BuiltInChecker(check) => {
                run_and_check(runner, solution, input, tight, |_, output| {
                    check(input, output, answer)
                })
            }
            Rules::Checker(checker) => {
                run_and_check(runner, solution, input, limits, |runner, output| {
                    self.check(runner, checker, case, output)
                })
            }
            Rules::Interactor { interactor, checker } => self.interact(
                runner,
                solution,
                &self.helper(interactor)?,
                checker.as_deref(),
                case,
                limits,
            ),
        }
    }

    fn interact(
        &self,
        runner: &mut Runner,
        solution: &Program,
        interactor: &Program,
        checker: Option<&Path>,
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
        if let (true, Some(checker)) = (run.ruling.is_accepted(), checker) {
            run.ruling = self.check(runner, checker, case, &text::lossy(std::fs::read(report)?))?;
        }
        Ok(Attempt { run, output: transcript, is_exchange: true })
    }

    /// Whether a checker that has no reference beside it accepts empty output, as one that only
    /// compares the output with the answer would.
    pub fn checker_is_blind(&self) -> Result<bool> {
        let (Rules::Checker(checker), None) = (&self.problem.rules, self.reference()?) else {
            return Ok(false);
        };
        let mut runner = self.runner()?;
        let case = self.make(&mut runner, &Recipe::Random { size: 8 })?;
        Ok(self.check(&mut runner, checker, &case, "").is_ok_and(|ruling| ruling.is_accepted()))
    }

    /// An error means that the case or the checker is at fault.
    fn check(
        &self,
        runner: &mut Runner,
        checker: &Path,
        case: &Case,
        output: &str,
    ) -> Result<Ruling> {
        let files = [
            runner.write("input", &case.input)?.into(),
            runner.write("output", output)?.into(),
            runner.write("answer", &case.answer)?.into(),
        ];
        let (run, stdout) = runner.run(&self.helper(checker)?, &files, b"", GENEROUS)?;
        checker::ruling("checker", &run, &text::lossy(stdout))
    }
}

/// `check` is asked only about the output of a run that went well.
fn run_and_check(
    runner: &mut Runner,
    solution: &Program,
    input: &str,
    limits: Limits,
    check: impl FnOnce(&mut Runner, &str) -> Result<Ruling>,
) -> Result<Attempt> {
    let (mut run, output) = runner.run(solution, &[], input.as_bytes(), limits)?;
    let output = text::lossy(output);
    if run.ruling.is_accepted() {
        run.ruling = check(runner, &output)?;
    }
    Ok(Attempt { run, output, is_exchange: false })
}
