//! `cargo judge stress`

mod clock;
mod search;
mod shrink;

use crate::create::scaffold;
use crate::solution::argument::Target;
use crate::solution::diagnose::with_checks;
use crate::solution::options::{self, HelperOptions, RunOptions};
use crate::solution::{failure, Solution};
use crate::status::Status;
use crate::terminal::report::{self, say};
use anyhow::{bail, ensure, Result};
use boj_harness::built_in::MAX_SIZE;
use boj_harness::compile::{Built, Checks};
use boj_harness::files::text::short_path;
use boj_harness::problem::cases::Origin;
use boj_harness::problem::rules::Rules;
use boj_harness::problem::Problem;
use boj_harness::referee::{Failure, Referee};
use boj_harness::store::project::Project;
use search::{search, Candidate, Counterexample, Outcome, Tally};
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
    /// How long to search, not counting waits for a reference that gives no answer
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
    let (problem, path) = Target::problem_and_solution(project, &args.id, args.file.as_deref())?;
    let mut referee = args.helpers.referee(project, problem);
    let opponent = prepare(&mut referee, args)?;

    let solution = match Solution::build(&referee.builder, &referee.problem, &path, &args.run)? {
        Built::Ready(solution) => solution,
        Built::CompileError(account) => {
            say(account)?;
            return Ok(Status::Rejected);
        }
    };
    build_the_helpers(&referee)?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    say(heading(&referee.problem, &solution, opponent.as_deref(), seed))?;
    // With no answer, only a check can show an overflow.
    let needs_checks = opponent.is_none() && solution.source.checks == Checks::Off;
    let checked = needs_checks.then(|| with_checks(&referee.builder, &solution)).flatten();
    let candidate = &Candidate { solution: &solution, checked };

    let Outcome { tally, failure } = search(&referee, candidate, seed, args.seconds)?;
    if let Some(unanswered) = describe_the_unanswered(&referee, &tally)? {
        let has_judged = tally.cases > 0 || failure.is_some();
        ensure!(has_judged, "the reference answers none of the generated cases: {unanswered}");
        let inputs = report::count(tally.unanswered.len(), "input");
        report::warning(format!("{inputs} got no answer: {unanswered}"));
    }
    let Some((number, counterexample)) = failure else {
        return report_no_failure(&referee, &tally, seed);
    };
    say(format!("Case {number} fails; shrinking it."))?;
    let smallest = shrink(&referee, candidate, counterexample, seed, args.seconds)?;
    report_failure(&referee, &solution, &smallest, seed, args.save.as_deref())
}

/// Names the shortest input that the reference was too slow for, if there is any.
fn describe_the_unanswered(referee: &Referee, tally: &Tally) -> Result<Option<String>> {
    let Some(shortest) = &tally.shortest_unanswered else { return Ok(None) };
    let input = report::visible(&format!("{:?}", shortest.input.trim_end()));
    Ok(Some(format!("{}, which is {input}", referee.describe("unanswered", shortest)?)))
}

/// Refuses what cannot work, and returns what the solution is tested against. With nothing to
/// test against, the problem's rules become that any output will do.
fn prepare(referee: &mut Referee, args: &Args) -> Result<Option<String>> {
    let problem @ Problem { id, .. } = &referee.problem;
    problem.require_usable_samples()?;
    if let Some(name) = &args.save {
        scaffold::check_case_name(problem, name)?;
    }
    ensure!(
        problem.has_generator(),
        "problem {id} has no generator: write testdata/{id}/generator.py, or give --generator FILE"
    );
    let opponent = opponent(referee)?;
    if opponent.is_none() {
        ensure!(
            args.save.is_none(),
            "--save needs an answer. {}",
            nothing_to_compare_with(problem)
        );
        referee.problem.rules = Rules::AnyOutput;
    }
    Ok(opponent)
}

/// Building them must not use up the time of the search.
fn build_the_helpers(referee: &Referee) -> Result<()> {
    let helpers = &referee.problem.helpers;
    for path in [&helpers.generator, &helpers.checker, &helpers.interactor].into_iter().flatten() {
        referee.helper(path)?;
    }
    Ok(())
}

fn heading(problem: &Problem, solution: &Solution, opponent: Option<&str>, seed: u64) -> String {
    let aim = match opponent {
        Some(name) => format!("against {name}"),
        None => "for crashes, overflows and the limits".into(),
    };
    format!("{}: {} {aim}, seed {seed}", report::title(problem), solution.name_and_limits())
}

fn shrink(
    referee: &Referee,
    candidate: &Candidate,
    mut smallest: Counterexample,
    seed: u64,
    time: Duration,
) -> Result<Counterexample> {
    let runner = &mut referee.runner()?;
    let mut shrinker =
        Shrinker { referee, runner, candidate, smallest: &mut smallest, mishap: None };
    if !shrinker.shrink(seed, time.max(SHRINK_TIME)) {
        say("Time ran out while shrinking; a larger --seconds may give a smaller input.")?;
    }
    if let Some(error) = shrinker.mishap {
        report::warning(format!("while shrinking, {}", format!("{error:#}").trim_end()));
    }
    Ok(smallest)
}

fn report_failure(
    referee: &Referee,
    solution: &Solution,
    Counterexample { case, attempt, size }: &Counterexample,
    seed: u64,
    save_as: Option<&str>,
) -> Result<Status> {
    let failed = Failure {
        name: &format!("seed-{seed}"),
        origin: Origin::Generator { size: *size },
        case,
        attempt,
        program: &solution.program,
        limits: solution.limits,
    };
    say(failure::account(referee, &mut referee.runner()?, solution, &failed)?)?;
    if let Some(name) = save_as {
        scaffold::create_and_tell(&scaffold::case(&referee.problem, name, case))?;
    }
    if !referee.problem.checks_output() {
        say("No answer was checked.")?;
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
    if !referee.problem.checks_output() {
        bail!("no answer was checked. {}", nothing_to_compare_with(&referee.problem));
    }
    if referee.checker_wants_a_reference()? {
        report::warning(
            "the checker accepts empty output too: if it reads the answer, add a reference",
        );
    }
    Ok(Status::Success)
}

/// What the solution is tested against, for the heading.
fn opponent(referee: &Referee) -> Result<Option<String>> {
    let problem @ Problem { helpers, .. } = &referee.problem;
    if matches!(problem.rules, Rules::ManyAnswers) {
        return Ok(None);
    }
    Ok(match (referee.reference()?, &helpers.interactor, &helpers.checker) {
        (Some(reference), _, _) => Some(reference.name),
        (None, Some(interactor), _) => Some(short_path(interactor)),
        _ if problem.built_in_solver().is_some() => Some("the judge's own solution".into()),
        (None, None, Some(checker)) => {
            Some(format!("{} with an empty answer", short_path(checker)))
        }
        (None, None, None) => None,
    })
}

fn nothing_to_compare_with(Problem { id, settings, built_in, .. }: &Problem) -> String {
    if settings.many_answers && built_in.is_none() {
        return format!(
            "With many_answers, only a checker can tell: write testdata/{id}/checker.py"
        );
    }
    format!(
        "There is nothing to compare with: write testdata/{id}/reference.py or a checker, \
         or give --reference FILE"
    )
}
