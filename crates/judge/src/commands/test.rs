//! `cargo judge test`

use super::{for_problems, worst, Status};
use crate::failure;
use crate::options::{HelperOptions, RunOptions};
use crate::report::{self, say};
use crate::solution::Solution;
use anyhow::{ensure, Context, Result};
use boj_harness::build::Built;
use boj_harness::cases::Recipe;
use boj_harness::problem::Problem;
use boj_harness::project::Project;
use boj_harness::referee::Referee;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, as 1753, p1753 or src/bin/p1753.rs [default: every problem]
    id: Option<String>,
    /// A solution in Rust, C, C++, Python or Java [default: the one in src/bin]
    file: Option<PathBuf>,
    /// Judge only the case of this name
    #[arg(long, value_name = "NAME", requires = "id")]
    case: Option<String>,
    #[command(flatten)]
    run: RunOptions,
    #[command(flatten)]
    helpers: HelperOptions,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let statuses =
        for_problems(project, args.id.as_deref(), |problem| test(project, problem, args))?;
    if args.id.is_none() {
        let failed = statuses.iter().filter(|(_, status)| *status != Status::Success);
        let (failed, count) = (failed.map(|(id, _)| id).join(", "), statuses.len());
        say(match failed.as_str() {
            "" => format!("{}: all {count} problems", report::verdict(Verdict::Accepted)),
            _ => format!("Not accepted, of {count} problems: {failed}"),
        })?;
    }
    Ok(worst(&statuses))
}

fn test(project: &Project, problem: Problem, args: &Args) -> Result<Status> {
    let referee = args.helpers.referee(project, problem);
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
    match Solution::build(&referee.builder, problem, args.file.as_deref(), &args.run)? {
        Built::Ready(solution) => {
            say(format!("{}: {}", report::title(problem), solution.name_and_limits()))?;
            judge_all(&referee, &solution, &recipes)
        }
        Built::CompileError(account) => {
            say(account)?;
            Ok(Status::Rejected)
        }
    }
}

fn judge_all(referee: &Referee, solution: &Solution, recipes: &[Recipe]) -> Result<Status> {
    let mut runner = referee.runner()?;
    let (count, mut passed, mut first_failure) = (recipes.len(), 0, None);
    for (number, recipe) in (1..).zip(recipes) {
        let name = recipe.name();
        let context = || format!("case {name}");
        let case = referee.make(&mut runner, recipe).with_context(context)?;
        let attempt = referee.judge(&mut runner, &solution.program, &case, solution.limits);
        let attempt = attempt.with_context(context)?;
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
            first_failure = Some((verdict, format!("\nFirst failure: {name}\n{account}\n")));
        }
        if matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit) && number < count {
            say(format!("  ({} more not run: each could take the whole limit)", count - number))?;
            break;
        }
    }

    let mut verdict = Verdict::Accepted;
    if let Some((first_verdict, account)) = first_failure {
        verdict = first_verdict;
        say(account)?;
    }
    say(format!("{}: {passed} of {count} cases passed", report::verdict(verdict)))?;
    Ok(Status::from(verdict))
}
