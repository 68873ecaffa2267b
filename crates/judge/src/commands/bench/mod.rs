//! `cargo judge bench`

mod timing;

use crate::solution::argument::Target;
use crate::solution::options::{HelperOptions, RunOptions};
use crate::solution::Solution;
use crate::status::Status;
use crate::terminal::report::{self, say, NOT_MEASURED};
use anyhow::{bail, Context, Result};
use boj_harness::built_in::MAX_SIZE;
use boj_harness::collection::Collection;
use boj_harness::compile::{Built, Program};
use boj_harness::files::text::short_path;
use boj_harness::language::limits::GENEROUS;
use boj_harness::language::toolchain;
use boj_harness::problem::cases::{Case, Recipe};
use boj_harness::problem::{Problem, RANDOM_SIZES};
use boj_harness::referee::Referee;
use boj_harness::run::{Runner, Usage};
use boj_harness::store::project::Project;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use timing::measure;

const BAR_WIDTH: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, by its ID, a solution's path or its URL [default: every problem]
    id: Option<String>,
    /// One more solution to time, in any language; may be repeated
    #[arg(long, value_name = "FILE", requires = "id")]
    against: Vec<PathBuf>,
    #[command(flatten)]
    helpers: HelperOptions,
}

struct Entrant {
    label: String,
    program: Program,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let Some(id) = &args.id else { return bench_all(project, args) };
    // With --against, the problem need not have a solution of its own.
    let target = Target::with_any_solutions(project, id)?;
    if target.solutions.is_empty() && !args.against.is_empty() {
        return bench(project, target.problem, None, args);
    }
    let (problem, path) = target.only_solution()?;
    bench(project, problem, Some(&path), args)
}

/// A solution that cannot be timed does not keep the others from it.
fn bench_all(project: &Project, args: &Args) -> Result<Status> {
    let mut statuses = Vec::new();
    let collection = Collection::of(project)?;
    for file in &collection.solutions {
        let problem = collection.problem(&file.id);
        if problem.as_ref().ok().and_then(|problem| file.skipped(problem)).is_none() {
            let result =
                problem.and_then(|problem| bench(project, problem, Some(&file.path), args));
            statuses.push(result.inspect_err(report::error).unwrap_or(Status::NotJudged));
            say("")?;
        }
    }
    statuses.into_iter().max().context("no solution here has cases")
}

fn bench(
    project: &Project,
    problem: Problem,
    solution: Option<&Path>,
    args: &Args,
) -> Result<Status> {
    let referee = args.helpers.referee(project, problem);
    let recipes = largest_cases(&referee.problem)?;
    say(report::title(&referee.problem))?;
    let (mut entrants, options) = (Vec::new(), RunOptions::not_taken(false));
    for (label, path) in sources(&referee.problem, solution, &args.against)? {
        match Solution::build(&referee.builder, &referee.problem, &path, &options)? {
            Built::Ready(Solution { program, .. }) => entrants.push(Entrant { label, program }),
            Built::CompileError(account) => {
                say(account)?;
                return Ok(Status::Rejected);
            }
        }
    }

    let ratio = format!("/ {}", entrants[0].label);
    say(row(["case", "net CPU", "", "peak memory", &ratio, "program"]))?;
    let mut runner = referee.runner()?;
    let mut slowest = vec![Usage::default(); entrants.len()];
    for recipe in recipes {
        let (name, case) = match referee.make(&mut runner, &recipe)? {
            Some(case) => (recipe.name(), case),
            None => largest_answered(&referee, &mut runner)?,
        };
        for Entrant { program, .. } in &entrants {
            let run = referee.judge(&mut runner, program, &case, GENEROUS)?.run;
            if run.ruling.verdict.is_a_failure() {
                say(run.reason())?;
                let verdict = report::verdict(run.ruling.verdict);
                say(format!("{verdict}: {} on {name}, so it was not timed", program.name))?;
                return Ok(Status::Rejected);
            }
        }
        let usages = net_usages(&referee, &mut runner, &entrants, &case)?;
        show(name.trim_start_matches("worst/"), &entrants, &usages)?;
        for (slowest, usage) in slowest.iter_mut().zip(usages) {
            *slowest = slowest.max(usage);
        }
    }
    show("slowest", &entrants, &slowest)?;
    Ok(Status::Success)
}

/// The worst cases if the problem has any, or else the stored ones and the largest random one.
fn largest_cases(problem: &Problem) -> Result<Vec<Recipe>> {
    let mut recipes = problem.cases()?;
    if recipes.iter().any(|recipe| matches!(recipe, Recipe::Worst(_))) {
        recipes.retain(|recipe| matches!(recipe, Recipe::Worst(_)));
    }
    recipes.retain(|recipe| !matches!(recipe, Recipe::Random { size } if *size < MAX_SIZE));
    Ok(recipes)
}

/// The largest generated case that the reference is not too slow for, and its name.
fn largest_answered(referee: &Referee, runner: &mut Runner) -> Result<(String, Case)> {
    for size in RANDOM_SIZES.into_iter().rev() {
        let recipe = Recipe::Random { size };
        if let Some(case) = referee.make(runner, &recipe)? {
            return Ok((recipe.name(), case));
        }
    }
    bail!("the reference answers none of the generated cases")
}

/// Each program's label and file. The first one is what the ratios refer to.
fn sources(
    problem: &Problem,
    solution: Option<&Path>,
    against: &[PathBuf],
) -> Result<Vec<(String, PathBuf)>> {
    let mut sources = Vec::new();
    let baseline = problem.root.join("baselines").join(format!("p{}.cpp", problem.id));
    if baseline.exists() {
        if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
            say("  note: the C++ baseline is skipped: it is written for Linux on x86-64")?;
        } else if let Err(error) = toolchain::cpp(&problem.root) {
            say(format!("  note: the C++ baseline is skipped: {error}"))?;
        } else {
            sources.push(("C++".to_string(), baseline));
        }
    }
    sources.extend(solution.map(|path| ("tuned".into(), path.into())));
    sources.extend(problem.plain_solution.clone().map(|path| ("plain".into(), path)));
    sources.extend(against.iter().map(|path| (short_path(path), path.clone())));
    Ok(sources)
}

/// Each entrant's usage, less the CPU time of an empty program in its language.
fn net_usages(
    referee: &Referee,
    runner: &mut Runner,
    entrants: &[Entrant],
    case: &Case,
) -> Result<Vec<Usage>> {
    let languages = entrants.iter().map(|entrant| entrant.program.language);
    let empties: Vec<Program> = languages
        .unique_by(|language| language.name)
        .map(|language| referee.builder.empty(language))
        .try_collect()?;
    let programs = entrants.iter().map(|entrant| &entrant.program).chain(&empties).collect_vec();
    runner.set_input(case.input.as_bytes())?;
    let mut usages = measure(&programs, |index| {
        // With an interactor, a solution cannot run on the input alone.
        if !referee.problem.needs_answers() && index < entrants.len() {
            Ok(referee.judge(runner, programs[index], case, GENEROUS)?.run)
        } else {
            runner.rerun(programs[index], &[], GENEROUS)
        }
    })?;

    let start_ups = usages.split_off(entrants.len());
    for (entrant, usage) in entrants.iter().zip(&mut usages) {
        for (empty, start_up) in empties.iter().zip(&start_ups) {
            if empty.language.name == entrant.program.language.name {
                usage.cpu =
                    usage.cpu.zip(start_up.cpu).map(|(all, start)| all.saturating_sub(start));
            }
        }
    }
    Ok(usages)
}

fn show(case: &str, entrants: &[Entrant], usages: &[Usage]) -> Result<()> {
    // A coarse clock, as on Windows, reads zero for a quick program.
    let times = usages.iter().map(|usage| usage.cpu.filter(|time| !time.is_zero())).collect_vec();
    let longest = times.iter().copied().max().flatten();
    for (index, entrant) in entrants.iter().enumerate() {
        let ratio = match (times[index], times[0]) {
            (Some(time), Some(base)) => format!("{:.2}", time.div_duration_f64(base)),
            _ => NOT_MEASURED.to_string(),
        };
        let share = times[index].zip(longest).map(|(time, longest)| time.div_duration_f64(longest));
        let bar = share.map(|share| report::bar(share, BAR_WIDTH)).unwrap_or_default();
        let time = report::milliseconds(times[index]);
        let memory = report::megabytes(usages[index].memory);
        let case = if index == 0 { case } else { "" };
        say(row([case, &time, &bar, &memory, &ratio, &entrant.label]))?;
    }
    Ok(())
}

fn row([case, time, bar, memory, ratio, program]: [&str; 6]) -> String {
    format!("  {case:16}{time:>12} {bar:BAR_WIDTH$}{memory:>13}{ratio:>13}  {program}")
}
