//! `cargo judge test`

use super::{build_or_report, for_problems, show_input, solution_path, worst, Status};
use crate::options::{HelperOptions, RunOptions};
use crate::report::{self, say};
use anyhow::{Context, Result};
use boj_harness::problem::Problem;
use boj_harness::project::Project;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, as 1753, p1753 or src/bin/p1753.rs [default: every problem]
    id: Option<String>,
    /// A solution in Rust, C, C++, Python or Java [default: the one in src/bin]
    file: Option<PathBuf>,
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
    let (recipes, limits) = (referee.problem.cases()?, args.run.limits(&referee.problem));
    let path = solution_path(project, &referee.problem, args.file.as_deref())?;
    let Some(solution) = build_or_report(&referee.builder, path)? else {
        return Ok(Status::Rejected);
    };
    let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.memory >> 20);
    let title = report::title(&referee.problem);
    say(format!("{title}: {} ({seconds} s, {megabytes} MB)", solution.name))?;

    let mut runner = referee.runner()?;
    let (count, mut passed, mut first_failure) = (recipes.len(), 0, None);
    for (number, recipe) in (1..).zip(&recipes) {
        let (name, case) = (recipe.name(), referee.make(&mut runner, recipe)?);
        let attempt = referee.judge(&mut runner, &solution, &case, limits);
        let run = attempt.with_context(|| format!("case {name}"))?.run;
        let verdict = run.ruling.verdict;
        let (time, memory) =
            (report::milliseconds(run.usage.cpu), report::megabytes(run.usage.memory));
        say(format!("  {} {time:>12} {memory:>10}  {name}", report::code(verdict, 3)))?;
        if verdict == Verdict::Accepted {
            passed += 1;
        } else if first_failure.is_none() {
            first_failure = Some((name, case, run));
        }
        if verdict == Verdict::TimeLimit && number < count {
            say(format!("  ({} more not run: each could take the whole limit)", count - number))?;
            break;
        }
    }

    if let Some((name, case, run)) = &first_failure {
        say(format!("\nFirst failure: {name}"))?;
        let file_name = format!("{}-{}", referee.problem.id, name.replace('/', "-"));
        show_input(project, &file_name, &case.input)?;
        report::reason(run)?;
        say("")?;
    }
    let verdict = first_failure.map_or(Verdict::Accepted, |(_, _, run)| run.ruling.verdict);
    say(format!("{}: {passed} of {count} cases passed", report::verdict(verdict)))?;
    Ok(if verdict == Verdict::Accepted { Status::Success } else { Status::Rejected })
}
