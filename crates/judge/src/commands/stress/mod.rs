//! `cargo judge stress`

mod search;
mod shrink;

use crate::create::scaffold;
use crate::solution::options::{self, HelperOptions, RunOptions};
use crate::solution::{choice, failure, Solution};
use crate::status::Status;
use crate::terminal::report::{self, say};
use anyhow::{bail, ensure, Result};
use boj_harness::build::Built;
use boj_harness::built_in::MAX_SIZE;
use boj_harness::files::text::short_path;
use boj_harness::problem::Problem;
use boj_harness::referee::Referee;
use boj_harness::store::project::Project;
use search::{search, Outcome, Tally};
use shrink::Shrinker;
use std::path::PathBuf;
use std::time::Duration;

/// The least time that shrinking is allowed, however short the search was.
const SHRINK_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// The problem, by its ID, a solution's path or its URL
    id: String,
    /// A solution in Rust, C, C++, Python or Java [default: the problem's own]
    file: Option<PathBuf>,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "10", value_parser = options::seconds)]
    seconds: Duration,
    /// Repeat the run that printed this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Store the failing case in testdata under this name
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    #[command(flatten)]
    run: RunOptions,
    #[command(flatten)]
    helpers: HelperOptions,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let (problem, path) = choice::one(project, &args.id, args.file.as_deref())?;
    let referee = args.helpers.referee(project, problem);
    let problem @ Problem { id, .. } = &referee.problem;
    if let Some(name) = &args.save {
        scaffold::check_case_name(problem, name)?;
    }
    ensure!(
        problem.has_generator(),
        "problem {id} has no generator: write testdata/{id}/generator.py, or give --generator FILE"
    );
    let opponent = opponent(&referee)?;
    let solution = match Solution::build(&referee.builder, problem, &path, &args.run)? {
        Built::Ready(solution) => solution,
        Built::CompileError(account) => {
            say(account)?;
            return Ok(Status::Rejected);
        }
    };
    // Building them must not use up the time of the search.
    let helpers = &problem.helpers;
    for path in [&helpers.generator, &helpers.checker, &helpers.interactor].into_iter().flatten() {
        referee.helper(path)?;
    }
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let (title, name) = (report::title(problem), solution.name_and_limits());
    say(format!("{title}: {name} against {opponent}, seed {seed}"))?;

    let mut smallest = match search(&referee, &solution, seed, args.seconds)? {
        Outcome::Passed(tally) => return report_no_failure(&referee, &tally, seed),
        Outcome::Failed { number, counterexample } => {
            say(format!("Case {number} fails; shrinking it."))?;
            counterexample
        }
    };
    let (referee, runner, solution) = (&referee, &mut referee.runner()?, &solution);
    let mut shrinker =
        Shrinker { referee, runner, solution, smallest: &mut smallest, mishap: None };
    if !shrinker.shrink(seed, args.seconds.max(SHRINK_TIME)) {
        say("Time ran out while shrinking; a larger --seconds may give a smaller input.")?;
    }
    if let Some(error) = shrinker.mishap {
        report::warning(format!("while shrinking, {}", format!("{error:#}").trim_end()));
    }
    let (name, attempt) = (format!("seed-{seed}"), &smallest.attempt);
    say(failure::account(referee, runner, solution, &name, &smallest.case, attempt)?)?;
    if let Some(name) = &args.save {
        scaffold::create_and_tell(&scaffold::case(problem, name, &smallest.case))?;
    }
    say(format!("{}: repeat with --seed {seed}", report::verdict(attempt.run.ruling.verdict)))?;
    Ok(Status::Rejected)
}

fn report_no_failure(referee: &Referee, tally: &Tally, seed: u64) -> Result<Status> {
    let (cases, distinct) = (tally.cases, tally.distinct_inputs.len());
    say(format!("No failure in {cases} cases, up to size {} (seed {seed}).", tally.largest_size))?;
    // A generator that ignores its seed has at most one input for each size.
    if referee.problem.helpers.generator.is_some() && distinct <= MAX_SIZE && 2 * distinct <= cases
    {
        report::warning(match distinct {
            1 => "every input was the same: does the generator use its SEED and SIZE?".into(),
            _ => format!("only {distinct} inputs were distinct: does the generator use its SEED?"),
        });
    }
    if referee.checker_wants_a_reference()? {
        report::warning(
            "the checker accepts empty output too: if it reads the answer, add a reference",
        );
    }
    Ok(Status::Success)
}

/// What the solution is tested against, for the heading.
fn opponent(referee: &Referee) -> Result<String> {
    let Problem { id, helpers, .. } = &referee.problem;
    match (referee.reference()?, &helpers.interactor, &helpers.checker) {
        (Some(reference), _, _) => Ok(reference.name),
        (None, Some(interactor), _) => Ok(short_path(interactor)),
        (None, None, Some(checker)) => Ok(format!("{} with an empty answer", short_path(checker))),
        (None, None, None) => bail!(
            "there is nothing to compare with: write testdata/{id}/reference.py or a checker, \
             or give --reference FILE"
        ),
    }
}
