//! Builds one solution, judges it on its cases, and remembers the verdict.

use super::args::Args;
use crate::solution::{failure, history, Solution};
use crate::terminal::report::{self, say};
use anyhow::{ensure, Context, Result};
use boj_harness::compile::{Builder, Built};
use boj_harness::problem::cases::Recipe;
use boj_harness::problem::Problem;
use boj_harness::referee::{Failure, Referee};
use boj_harness::run::Run;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::io;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Prints a line a case, and an account of the first failure.
    Full,
    /// Prints nothing, and stops at the first failure.
    None,
}

impl Detail {
    fn show(self, text: String) -> io::Result<()> {
        match self {
            Self::Full => say(text),
            Self::None => Ok(()),
        }
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Such as `19 cases`, or `on basic`.
    pub remark: String,
    /// What was judged; `None` if it did not compile.
    pub solution: Option<Solution>,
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
    let recipes = match chosen_cases(problem, args) {
        Err(error) if !args.watch => return Err(error),
        // Someone who is still writing wants to see the compiler's errors.
        recipes => recipes,
    };
    let solution = match Solution::build(&referee.builder, problem, path, &args.run)? {
        Built::Ready(solution) => solution,
        Built::CompileError(account) => {
            detail.show(account)?;
            let (remark, solution) = Default::default();
            return Ok(Outcome { verdict: Verdict::CompileError, remark, solution });
        }
    };
    let recipes = recipes?;
    detail.show(format!("{}: {}", report::title(problem), solution.name_and_limits()))?;
    let tally = run_cases(referee, &solution, &recipes, args, detail)?;

    let total = recipes.len() - tally.left_out;
    ensure!(total > 0, "nothing was judged: the reference is too slow for that case");
    let (verdict, remark, accounts) = match tally.first_failure {
        Some((verdict, name, account)) => (verdict, format!("on {name}"), vec![account]),
        None if tally.unchecked.is_empty() => {
            (Verdict::Accepted, report::count(total, "case"), Vec::new())
        }
        None => {
            let remark =
                format!("on {} of {}", tally.unchecked.len(), report::count(total, "case"));
            (Verdict::Unchecked, remark, tally.unchecked)
        }
    };
    accounts.into_iter().try_for_each(|account| detail.show(account))?;
    if let (Some(name), false) = (&tally.first_with_stderr, verdict.is_a_failure()) {
        let line = if args.run.debug {
            format!("The program writes to stderr, as on {name}: --case shows what.")
        } else {
            format!(
                "The program still writes to stderr, as on {name}. At full size that may be TLE."
            )
        };
        detail.show(line)?;
    }
    // The heading with the case's name may have left the screen.
    let failed = if verdict.is_a_failure() && total > 1 {
        format!("; first failed {remark}")
    } else {
        String::new()
    };
    let (code, passed) = (report::verdict(verdict), tally.passed);
    detail.show(format!("{code}: {passed} of {total} cases passed{failed}"))?;
    Ok(Outcome { verdict, remark, solution: Some(solution) })
}

fn chosen_cases(problem: &Problem, args: &Args) -> Result<Vec<Recipe>> {
    let mut recipes = problem.cases()?;
    if let Some(name) = &args.case {
        let known = recipes.iter().map(Recipe::name).take(30).join(", ");
        recipes.retain(|recipe| recipe.name() == *name);
        ensure!(!recipes.is_empty(), "problem {} has no case {name:?}, but {known}", problem.id);
    }
    Ok(recipes)
}

/// Only the accounts are kept, since a case can be large.
#[derive(Default)]
struct Tally {
    passed: usize,
    /// The generated cases that the reference is too slow for.
    left_out: usize,
    /// Its verdict, its case's name and its account.
    first_failure: Option<(Verdict, String, String)>,
    /// The account of each such case.
    unchecked: Vec<String>,
    /// The name of the first case whose stderr has not been shown.
    first_with_stderr: Option<String>,
}

fn run_cases(
    referee: &Referee,
    solution: &Solution,
    recipes: &[Recipe],
    args: &Args,
    detail: Detail,
) -> Result<Tally> {
    let (mut runner, mut tally) = (referee.runner()?, Tally::default());
    for (number, recipe) in (1..).zip(recipes) {
        let context = || format!("case {}", recipe.name());
        let Some(case) = referee.make(&mut runner, recipe).with_context(context)? else {
            tally.left_out += 1;
            continue;
        };
        let attempt = referee
            .judge(&mut runner, &solution.program, &case, solution.limits)
            .with_context(context)?;
        let (name, verdict) = (report::visible(&recipe.name()), attempt.run.ruling.verdict);
        detail.show(row(&attempt.run, &name))?;
        let mut account = |heading: &str| {
            if detail == Detail::None {
                return Ok(String::new());
            }
            let failed = Failure {
                name: &name,
                stored: recipe.stored(),
                case: &case,
                attempt: &attempt,
                program: &solution.program,
            };
            let text = failure::account(referee, &mut runner, solution, &failed)?;
            anyhow::Ok(format!("\n{heading}: {name}\n{text}"))
        };
        match verdict {
            Verdict::Accepted => tally.passed += 1,
            _ if tally.first_failure.is_some() => {}
            Verdict::Unchecked => tally.unchecked.push(account("Unchecked")?),
            _ => tally.first_failure = Some((verdict, name.clone(), account("First failure")?)),
        }
        if attempt.is_accepted() && !attempt.run.stderr.trim().is_empty() {
            if args.case.is_some() {
                let lines = attempt.run.stderr.trim_end().lines().map(report::visible);
                detail.show(format!("Stderr:\n  {}", lines.format("\n  ")))?;
            } else {
                tally.first_with_stderr.get_or_insert(name);
            }
        }
        let left = recipes.len() - number;
        if matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit) && left > 0 {
            detail.show(format!("  ({left} more not run: each could take the whole limit)"))?;
            break;
        }
        if detail == Detail::None && verdict.is_a_failure() {
            break;
        }
    }
    Ok(tally)
}

fn row(Run { ruling, usage, .. }: &Run, case: &str) -> String {
    let (time, memory) = (report::milliseconds(usage.cpu), report::megabytes(usage.memory));
    let code = report::code(ruling.verdict, 3);
    format!("  {code} {time:>12} {memory:>10}  {case}")
}
