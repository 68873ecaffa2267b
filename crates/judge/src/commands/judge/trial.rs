//! Builds one solution, judges it on its cases, and remembers the verdict.

use super::args::Args;
use super::tally::{run_cases, Detail};
use crate::solution::{history, Solution};
use crate::terminal::report;
use anyhow::{ensure, Result};
use boj_harness::compile::{Builder, Built};
use boj_harness::problem::cases::Recipe;
use boj_harness::problem::Problem;
use boj_harness::referee::Referee;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::Path;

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
