//! Builds one solution, judges it on its cases, and remembers the verdict.

use super::args::Args;
use crate::solution::history::Pending;
use crate::solution::{failure, Solution};
use crate::terminal::report::{self, say};
use anyhow::{ensure, Result};
use boj_harness::build::Built;
use boj_harness::problem::cases::Recipe;
use boj_harness::referee::Referee;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Prints a line a case, and an account of the first failure.
    Full,
    /// Prints nothing, and stops at the first failure.
    None,
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Such as `19 cases`, or `on basic`.
    pub remark: String,
}

pub fn judge(referee: &Referee, path: &Path, args: &Args, detail: Detail) -> Result<Outcome> {
    if !args.follow_the_problems_rules() {
        return build_and_judge(referee, path, args, detail);
    }
    let pending = Pending::begin(&referee.builder.project, &referee.problem, path)?;
    let outcome = build_and_judge(referee, path, args, detail);
    pending
        .finish(outcome.as_ref().ok().map(|outcome| outcome.verdict), referee.builder.used.files());
    outcome
}

fn build_and_judge(referee: &Referee, path: &Path, args: &Args, detail: Detail) -> Result<Outcome> {
    let problem = &referee.problem;
    let mut recipes = problem.cases()?;
    if let Some(warning) = problem.idle_generator_warning() {
        report::warning(warning);
    }
    if let Some(name) = &args.case {
        let known = recipes.iter().map(Recipe::name).take(30).join(", ");
        recipes.retain(|recipe| recipe.name() == *name);
        ensure!(!recipes.is_empty(), "problem {} has no case {name:?}, but {known}", problem.id);
    }
    match (Solution::build(&referee.builder, problem, path, &args.run)?, detail) {
        (Built::Ready(solution), Detail::Full) => in_full(referee, &solution, &recipes),
        (Built::Ready(solution), Detail::None) => in_silence(referee, &solution, &recipes),
        (Built::CompileError(account), _) => {
            if detail == Detail::Full {
                say(account)?;
            }
            Ok(Outcome { verdict: Verdict::CompileError, remark: String::new() })
        }
    }
}

impl Outcome {
    fn accepted(cases: usize) -> Self {
        Self { verdict: Verdict::Accepted, remark: report::count(cases, "case") }
    }

    fn failed(verdict: Verdict, case: &str) -> Self {
        Self { verdict, remark: format!("on {}", report::visible(case)) }
    }
}

fn in_silence(referee: &Referee, solution: &Solution, recipes: &[Recipe]) -> Result<Outcome> {
    let mut runner = referee.runner()?;
    for recipe in recipes {
        let (_, attempt) =
            referee.try_on(&mut runner, &solution.program, recipe, solution.limits)?;
        if !attempt.run.ruling.is_accepted() {
            return Ok(Outcome::failed(attempt.run.ruling.verdict, &recipe.name()));
        }
    }
    Ok(Outcome::accepted(recipes.len()))
}

fn in_full(referee: &Referee, solution: &Solution, recipes: &[Recipe]) -> Result<Outcome> {
    say(format!("{}: {}", report::title(&referee.problem), solution.name_and_limits()))?;
    let mut runner = referee.runner()?;
    let (count, mut passed, mut first_failure) = (recipes.len(), 0, None);
    for (number, recipe) in (1..).zip(recipes) {
        let name = recipe.name();
        let (case, attempt) =
            referee.try_on(&mut runner, &solution.program, recipe, solution.limits)?;
        let (verdict, usage) = (attempt.run.ruling.verdict, attempt.run.usage);
        let (time, memory) = (report::milliseconds(usage.cpu), report::megabytes(usage.memory));
        say(format!(
            "  {} {time:>12} {memory:>10}  {}",
            report::code(verdict, 3),
            report::visible(&name)
        ))?;
        if verdict == Verdict::Accepted {
            passed += 1;
        } else if first_failure.is_none() {
            // Only the account is kept, since a case can be large.
            let account = failure::account(referee, &mut runner, solution, &name, &case, &attempt)?;
            first_failure = Some((
                Outcome::failed(verdict, &name),
                format!("\nFirst failure: {name}\n{account}\n"),
            ));
        }
        if matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit) && number < count {
            say(format!("  ({} more not run: each could take the whole limit)", count - number))?;
            break;
        }
    }

    let mut outcome = Outcome::accepted(count);
    if let Some((failed, account)) = first_failure {
        outcome = failed;
        say(account)?;
    }
    say(format!("{}: {passed} of {count} cases passed", report::verdict(outcome.verdict)))?;
    Ok(outcome)
}
