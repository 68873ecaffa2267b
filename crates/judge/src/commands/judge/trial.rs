//! Builds one solution, judges it on its cases, and remembers the verdict.

use super::args::Args;
use crate::solution::{failure, history, Solution};
use crate::terminal::report::{self, say};
use anyhow::{ensure, Result};
use boj_harness::compile::{Builder, Built};
use boj_harness::problem::cases::Recipe;
use boj_harness::referee::Referee;
use boj_harness::run::Run;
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
    let Referee { problem, builder: Builder { project, snapshot, .. }, .. } = referee;
    snapshot.add(path);
    problem.files().into_iter().for_each(|file| snapshot.add(file));
    let outcome = build_and_judge(referee, path, args, detail);
    if args.follow_the_problems_rules() {
        let verdict = outcome.as_ref().ok().map(|outcome| outcome.verdict);
        history::remember(project, problem, path, verdict, snapshot);
    }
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
    let show = |line: String| if detail == Detail::Full { say(line) } else { Ok(()) };
    let solution = match Solution::build(&referee.builder, problem, path, &args.run)? {
        Built::Ready(solution) => solution,
        Built::CompileError(account) => {
            show(account)?;
            return Ok(Outcome { verdict: Verdict::CompileError, remark: String::new() });
        }
    };
    show(format!("{}: {}", report::title(problem), solution.name_and_limits()))?;

    let mut runner = referee.runner()?;
    let (count, mut passed, mut account) = (recipes.len(), 0, None);
    let mut outcome = Outcome { verdict: Verdict::Accepted, remark: report::count(count, "case") };
    for (number, recipe) in (1..).zip(&recipes) {
        let name = recipe.name();
        let (case, attempt) =
            referee.try_on(&mut runner, &solution.program, recipe, solution.limits)?;
        let verdict = attempt.run.ruling.verdict;
        show(row(&attempt.run, &name))?;
        if verdict == Verdict::Accepted {
            passed += 1;
            if args.case.is_some() && !attempt.run.stderr.trim().is_empty() {
                let lines = attempt.run.stderr.trim_end().lines().map(report::visible);
                show(format!("Stderr:\n  {}", lines.format("\n  ")))?;
            }
        } else if account.is_none() {
            outcome = Outcome { verdict, remark: format!("on {}", report::visible(&name)) };
            if detail == Detail::None {
                break;
            }
            // Only the account is kept, since a case can be large.
            let text = failure::account(referee, &mut runner, &solution, &name, &case, &attempt)?;
            account = Some(format!("\nFirst failure: {name}\n{text}\n"));
        }
        if matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit) && number < count {
            show(format!("  ({} more not run: each could take the whole limit)", count - number))?;
            break;
        }
    }
    account.map_or(Ok(()), show)?;
    show(format!("{}: {passed} of {count} cases passed", report::verdict(outcome.verdict)))?;
    Ok(outcome)
}

fn row(Run { ruling, usage, .. }: &Run, case: &str) -> String {
    let (time, memory) = (report::milliseconds(usage.cpu), report::megabytes(usage.memory));
    let code = report::code(ruling.verdict, 3);
    format!("  {code} {time:>12} {memory:>10}  {}", report::visible(case))
}
