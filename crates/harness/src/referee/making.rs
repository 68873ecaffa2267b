//! Makes a problem's cases, with its generator and its reference.

use crate::compile::Program;
use crate::language::limits::Limits;
use crate::problem::cases::{Case, Recipe};
use crate::problem::rules::{Answer, Rules};
use crate::referee::{Attempt, Referee};
use crate::run::Runner;
use anyhow::{ensure, Context, Result};

impl Referee {
    pub fn make(&self, runner: &mut Runner, recipe: &Recipe) -> Result<Case> {
        let built_in = || self.problem.built_in.context("the problem is not built in");
        let input = match recipe {
            Recipe::Stored(stored) => {
                let case = stored.read(self.problem.needs_answers())?;
                return Ok(Case { is_trimmed: self.problem.is_from_a_click(stored), ..case });
            }
            Recipe::Sample { case, .. } => return Ok(case.clone()),
            &Recipe::Random { size } => {
                self.require_a_size_in_reach(size)?;
                let input = self.generate(runner, size as u64, size)?;
                return self.solve(runner, input, size);
            }
            &Recipe::BuiltInRandom { size } => built_in()?.random(size as u64, size),
            Recipe::Pitfall(shape) | Recipe::Worst(shape) => shape.input(),
        };
        // A user's reference may be too slow for these, or share the solution's mistake.
        Ok(Case { answer: (built_in()?.solve)(&input), input, is_trimmed: false })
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

    /// Makes a case of `input`, with the reference's output as its answer. The error
    /// [`super::TooLarge`] means that this `size` is left out.
    pub fn solve(&self, runner: &mut Runner, input: String, size: usize) -> Result<Case> {
        let solver = self.problem.built_in_solver().filter(|_| self.problem.needs_answers());
        let answer = match (self.reference()?, solver) {
            (Some(reference), _) => self.ask_the_reference(runner, &reference, &input, size)?,
            (None, Some(solve)) => solve(&input),
            (None, None) => {
                let needs_one = self.problem.rules.answer() == Answer::Compared;
                ensure!(!needs_one, "problem {} has no reference", self.problem.id);
                String::new()
            }
        };
        Ok(Case::new(input, answer))
    }

    /// Makes the case and judges on it. An error names the case.
    pub fn try_on(
        &self,
        runner: &mut Runner,
        solution: &Program,
        recipe: &Recipe,
        limits: Limits,
    ) -> Result<(Case, Attempt)> {
        let context = || format!("case {}", recipe.name());
        let case = self.make(runner, recipe).with_context(context)?;
        let attempt = self.judge(runner, solution, &case, limits).with_context(context)?;
        Ok((case, attempt))
    }

    /// Whether a checker that has no reference beside it accepts empty output, as one that only
    /// compares the output with the answer would.
    pub fn checker_wants_a_reference(&self) -> Result<bool> {
        let (Rules::Checker(checker), None) = (&self.problem.rules, self.reference()?) else {
            return Ok(false);
        };
        let mut runner = self.runner()?;
        let case = self.make(&mut runner, &Recipe::Random { size: 8 })?;
        let ruling = self.checker(checker, &case)?.ask(&mut runner, "");
        Ok(ruling.is_ok_and(|ruling| ruling.is_accepted()))
    }
}
