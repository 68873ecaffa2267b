//! Builds one solution, judges it on its cases, and remembers the verdict.

use super::args::Args;
use super::tally::{run_cases, Detail, Tally};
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
        Built::CompileError(account) => return compile_error(account, detail),
    };
    let recipes = recipes?;
    let try_build = |solution: &Solution, label: &str| {
        detail.show(format!(
            "{}: {}{label}",
            report::title(problem),
            solution.name_and_limits()
        ))?;
        run_cases(referee, solution, &recipes, args, detail)
    };
    // What is copied has to pass itself, and a build with checks may behave otherwise.
    let needs_both_builds = args.copy && args.case.is_none() && solution.has_checks();
    if !needs_both_builds {
        let tally = try_build(&solution, "")?;
        return conclude(&tally, solution, "", detail);
    }

    let of_the_debug_build = try_build(&solution, ", the debug build")?;
    if of_the_debug_build.verdict().is_a_failure() {
        return conclude(&of_the_debug_build, solution, " in the debug build", detail);
    }
    let ordinary = match solution.ordinary(&referee.builder, problem, &args.run)? {
        Built::Ready(ordinary) => ordinary,
        Built::CompileError(account) => {
            return compile_error(account + " (in the ordinary build)", detail)
        }
    };
    let tally = try_build(&ordinary, ", the ordinary build")?;
    let builds = match (of_the_debug_build.verdict(), tally.verdict()) {
        (Verdict::Accepted, Verdict::Accepted) => " in both builds",
        _ => " in the ordinary build",
    };
    conclude(&tally, ordinary, builds, detail)
}

fn compile_error(account: String, detail: Detail) -> Result<Outcome> {
    detail.show(account)?;
    Ok(Outcome { verdict: Verdict::CompileError, remark: String::new(), solution: None })
}

/// Shows the last line. `builds` tells where the cases have passed, if there is more than one.
fn conclude(tally: &Tally, solution: Solution, builds: &str, detail: Detail) -> Result<Outcome> {
    let (verdict, Tally { passed, total, .. }) = (tally.verdict(), tally);
    let cases = report::count(*total, "case");
    let remark = match &tally.first_failure {
        Some((_, name)) => format!("on {name}"),
        None if tally.unchecked > 0 => format!("on {} of {cases}", tally.unchecked),
        None => cases,
    };
    let mut line =
        format!("{}: {passed} of {total} cases passed{builds}", report::verdict(verdict));
    // The heading with the case's name may have left the screen.
    if verdict.is_a_failure() && *total > 1 {
        line += &format!("; first failed {remark}");
    }
    let left_out = match tally.left_out {
        0 => String::new(),
        count => format!("; {count} more left out"),
    };
    detail.show(line + &left_out)?;
    Ok(Outcome { verdict, remark: remark + &left_out, solution: Some(solution) })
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
