//! `cargo judge test`

use super::{build_or_report, for_problems, show_input, worst, Status};
use crate::checkout::Checkout;
use crate::program::Program;
use crate::referee::{Case, Referee, Rules};
use crate::report::{self, say, short_path};
use anyhow::{ensure, Context, Result};
use boj_harness::problem::Problem;
use boj_harness::problems::BuiltIn;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::PathBuf;

const RANDOM_SIZES: [usize; 6] = [2, 3, 4, 8, 33, 94];

#[derive(clap::Args)]
pub struct Args {
    /// The problem's number [default: every problem]
    id: Option<String>,
    /// A solution in Rust, C, C++ or Python [default: src/bin/p<ID>.rs]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(checkout: &Checkout, args: &Args) -> Result<Status> {
    let statuses =
        for_problems(checkout, args.id.as_deref(), |problem| test(checkout, problem, args))?;
    if args.id.is_none() {
        let failed = statuses.iter().filter(|(_, status)| *status != Status::Success);
        let (failed, count) = (failed.map(|(id, _)| id).join(", "), statuses.len());
        say(match failed.as_str() {
            "" => format!("{}: all {count} problems", report::verdict(None)),
            _ => format!("Not accepted, of {count} problems: {failed}"),
        })?;
    }
    Ok(worst(&statuses))
}

/// A name, and a case that is made only when its turn comes.
pub type Pending<'a> = (String, Box<dyn FnOnce() -> Result<Case> + 'a>);

pub fn stored_cases(problem: &Problem) -> Result<Vec<Pending<'static>>> {
    let mut cases: Vec<Pending> = Vec::new();
    for stored in problem.stored_cases()? {
        let (input, answer) = stored.read()?;
        cases.push((stored.name, Box::new(|| Ok(Case { input, answer }))));
    }
    Ok(cases)
}

fn generated_cases<'a>(
    generator: &'static BuiltIn,
    referee: &'a Referee,
    reference: &'a Program,
) -> Vec<Pending<'a>> {
    let solve = move |input| referee.solve(reference, input);
    let mut cases: Vec<Pending> = Vec::new();
    for shape in generator.pitfalls {
        cases.push((format!("edge/{}", shape.0), Box::new(move || solve(shape.input()))));
    }
    for size in RANDOM_SIZES {
        let case = move || solve(generator.random(size as u64, size));
        cases.push((format!("random/size-{size}"), Box::new(case)));
    }
    for shape in generator.worst {
        cases.push((format!("worst/{}", shape.0), Box::new(move || solve(shape.input()))));
    }
    cases
}

fn test(checkout: &Checkout, problem: Problem, args: &Args) -> Result<Status> {
    let referee = Referee::new(checkout, problem, &args.rules)?;
    let problem = &referee.problem;
    let (stored, generator) = (stored_cases(problem)?, BuiltIn::of(&problem.id));
    ensure!(!stored.is_empty() || generator.is_some(), problem.no_cases_advice());
    let path = args.file.as_ref().unwrap_or(&problem.solution);
    let Some(solution) = build_or_report(checkout, path)? else { return Ok(Status::Rejected) };

    let (seconds, megabytes) = (problem.limits.time.as_secs_f64(), problem.limits.memory >> 20);
    let heading =
        format!("{}: {} ({seconds} s, {megabytes} MB)", report::title(problem), short_path(path));
    let reference;
    let mut cases: Vec<Pending> = stored;
    if let Some(generator) = generator {
        reference = Program::helper(checkout, &problem.plain_solution)?;
        cases.extend(generated_cases(generator, &referee, &reference));
    }
    say(heading)?;
    judge_all(checkout, &referee, &solution, cases)
}

fn judge_all(
    checkout: &Checkout,
    referee: &Referee,
    solution: &Program,
    cases: Vec<Pending>,
) -> Result<Status> {
    let (count, mut passed, mut first_failure) = (cases.len(), 0, None);
    for (number, (name, make)) in (1..).zip(cases) {
        let case = make()?;
        let run = referee.judge(solution, &case).with_context(|| format!("case {name}"))?.run;
        let verdict = run.failure.as_ref().map(|failure| failure.verdict);
        let (time, memory) =
            (report::milliseconds(run.usage.cpu), report::megabytes(run.usage.memory));
        say(format!("  {} {time:>12} {memory:>10}  {name}", report::code(verdict, 3)))?;
        match run.failure {
            None => passed += 1,
            Some(failure) if first_failure.is_none() => {
                first_failure = Some((name, case, failure, run.stderr));
            }
            Some(_) => {}
        }
        if verdict == Some(Verdict::TimeLimit) && number < count {
            say(format!("  ({} more not run: each could take the whole limit)", count - number))?;
            break;
        }
    }

    if let Some((name, case, failure, stderr)) = &first_failure {
        say(format!("\nFirst failure: {name}"))?;
        let file_name = format!("{}-{}", referee.problem.id, name.replace('/', "-"));
        show_input(checkout, &file_name, &case.input)?;
        report::reason(failure, stderr)?;
        say("")?;
    }
    let verdict = first_failure.map(|(_, _, failure, _)| failure.verdict);
    say(format!("{}: {passed} of {count} cases passed", report::verdict(verdict)))?;
    Ok(if verdict.is_none() { Status::Success } else { Status::Rejected })
}
