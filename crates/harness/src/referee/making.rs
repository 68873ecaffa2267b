//! Makes a problem's cases, with its generator and its reference.

use super::reference::{NoAnswer, Solved};
use super::Referee;
use crate::compile::Program;
use crate::problem::cases::{Case, Recipe};
use crate::problem::rules::{Answer, Rules};
use crate::problem::RANDOM_SIZES;
use crate::run::Runner;
use anyhow::{bail, ensure, Context, Result};
use std::sync::atomic::Ordering;

impl Referee {
    /// `None`, after a warning, for a generated case that the reference is too slow for.
    pub fn make(&self, runner: &mut Runner, recipe: &Recipe) -> Result<Option<Case>> {
        let built_in = || self.problem.built_in.context("the problem is not built in");
        let input = match recipe {
            Recipe::Stored(stored) => {
                let case = stored.read(self.problem.needs_answers())?;
                let is_trimmed = self.problem.is_from_a_click(stored);
                return Ok(Some(Case { is_trimmed, ..case }));
            }
            Recipe::Sample { case, .. } => return Ok(Some(case.clone())),
            &Recipe::Random { size } => match self.random_case(runner, size)? {
                Solved::Case(case) => return Ok(Some(case)),
                Solved::NoAnswer(no_answer) => {
                    self.leave_out(runner, &recipe.name(), &no_answer)?;
                    return Ok(None);
                }
            },
            &Recipe::BuiltInRandom { size } => built_in()?.random(size as u64, size),
            Recipe::Pitfall(shape) | Recipe::Worst(shape) => shape.input(),
        };
        // A user's reference may be too slow for these, or share the solution's mistake.
        Ok(Some(Case { answer: (built_in()?.solve)(&input), input, is_trimmed: false }))
    }

    fn random_case(&self, runner: &mut Runner, size: usize) -> Result<Solved> {
        let input = self.generate(runner, size as u64, size)?;
        let solved = self.solve_unless_known_slow(runner, input, size)?;
        if let Solved::Case(_) = solved {
            self.has_an_answer.store(true, Ordering::Relaxed);
        }
        Ok(solved)
    }

    /// Warns of the case. But a reference that answers no generated case is broken, and not slow.
    fn leave_out(&self, runner: &mut Runner, name: &str, no_answer: &NoAnswer) -> Result<()> {
        let what_happened = self.describe(name, no_answer)?;
        for size in RANDOM_SIZES {
            if !self.has_an_answer.load(Ordering::Relaxed) {
                self.builder.host.announce("Waiting for the reference to answer any case...");
                self.random_case(runner, size)?;
            }
        }
        if !self.has_an_answer.load(Ordering::Relaxed) {
            bail!("the reference answers none of the generated cases: {what_happened}");
        }
        self.builder.warn_once(&format!("{name} is left out: {what_happened}"));
        Ok(())
    }

    /// Saves the input under `name`, so that a reference with an endless loop can be mended.
    pub fn describe(
        &self,
        name: &str,
        NoAnswer { input, reason, .. }: &NoAnswer,
    ) -> Result<String> {
        let reference = self.reference()?.context("there is no reference")?.name;
        Ok(format!(
            "{reference} {reason} on the input {}",
            self.save_input(name, input.as_bytes())?
        ))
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

    /// Makes a case of `input`, which was generated with this `size`. Its answer is the reference's
    /// output. Nothing is remembered.
    pub fn solve(&self, runner: &mut Runner, input: String, size: usize) -> Result<Solved> {
        let solver = self.problem.built_in_solver().filter(|_| self.problem.needs_answers());
        let answer = match (self.reference()?, solver) {
            (Some(reference), _) => {
                let solved = self.ask(runner, &reference, input);
                return solved.map_err(|error| self.with_advice_on_a_crash(error, size));
            }
            (None, Some(solve)) => solve(&input),
            (None, None) => {
                let needs_one = self.problem.rules.answer() == Answer::Compared;
                ensure!(!needs_one, "problem {} has no reference", self.problem.id);
                String::new()
            }
        };
        Ok(Solved::Case(Case::new(input, answer)))
    }

    /// Whether a checker that has no reference beside it accepts empty output, as one that only
    /// compares the output with the answer would.
    pub fn checker_wants_a_reference(&self) -> Result<bool> {
        let (Rules::Checker(checker), None) = (&self.problem.rules, self.reference()?) else {
            return Ok(false);
        };
        let mut runner = self.runner()?;
        let Solved::Case(case) = self.random_case(&mut runner, 8)? else { return Ok(false) };
        let ruling = self.checker(checker, &case)?.ask(&mut runner, "");
        Ok(ruling.is_ok_and(|ruling| ruling.is_accepted()))
    }
}
