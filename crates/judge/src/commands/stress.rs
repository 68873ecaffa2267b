//! `cargo judge stress`

use super::{build_or_report, show_input, solution_path, Status};
use crate::options::{self, HelperOptions, RunOptions};
use crate::report::{self, say};
use crate::scaffold;
use crate::search::Search;
use anyhow::{bail, ensure, Result};
use boj_harness::problem::Problem;
use boj_harness::project::Project;
use boj_harness::referee::Referee;
use boj_harness::text::short_path;
use fastrand::Rng;
use std::path::PathBuf;
use std::time::Duration;

/// The least time that shrinking is allowed, however short the search was.
const SHRINK_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// The problem, as 1753, p1753 or src/bin/p1753.rs
    id: String,
    /// A solution in Rust, C, C++, Python or Java [default: the one in src/bin]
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
    let referee = args.helpers.referee(project, project.problem(&args.id)?);
    let problem @ Problem { id, .. } = &referee.problem;
    if let Some(name) = &args.save {
        scaffold::check_case_name(problem, name)?;
    }
    ensure!(
        problem.has_generator(),
        "problem {id} has no generator: write testdata/{id}/generator.py, or give --generator FILE"
    );
    let reference = opponent(&referee)?;
    let path = solution_path(project, problem, args.file.as_deref())?;
    let Some(solution) = build_or_report(&referee.builder, path)? else {
        return Ok(Status::Rejected);
    };
    let (limits, runner) = (args.run.limits(problem), referee.runner()?);
    let mut search = Search { referee: &referee, solution: &solution, limits, runner };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    say(format!("{}: {} against {reference}, seed {seed}", report::title(problem), solution.name))?;

    let mut rng = Rng::with_seed(seed);
    let (count, found) = search.run(&mut rng, args.seconds)?;
    let Some((mut find, size)) = found else {
        say(format!("No failure in {count} cases (seed {seed})."))?;
        return Ok(Status::Success);
    };
    say(format!("Case {count} fails; shrinking it."))?;
    if !search.shrink(&mut find, size, &mut rng, args.seconds.max(SHRINK_TIME))? {
        say("Time ran out while shrinking; a larger --seconds may give a smaller input.")?;
    }
    show_input(project, &format!("{}-seed-{seed}", problem.id), &find.case.input)?;
    report::start_of("Expected", &find.case.answer)?;
    report::start_of("Got", &find.attempt.output)?;
    report::reason(&find.attempt.run)?;
    if let Some(name) = &args.save {
        let files = scaffold::case(problem, name, find.case);
        scaffold::create(&files)?;
        scaffold::announce(&files)?;
    }
    say(format!(
        "{}: repeat with --seed {seed}",
        report::verdict(find.attempt.run.ruling.verdict)
    ))?;
    Ok(Status::Rejected)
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
