//! `cargo judge stress`

use super::{add, build_or_report, show_input, Status};
use crate::export::builder;
use crate::options::{self, HelperOptions, RunOptions};
use crate::report::{self, say};
use crate::search::Search;
use anyhow::{ensure, Context, Result};
use boj_harness::problem::Problem;
use boj_harness::project::Project;
use boj_harness::referee::Referee;
use fastrand::Rng;
use std::path::PathBuf;
use std::time::Duration;

/// The least time that shrinking is allowed, however short the search was.
const SHRINK_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// The problem's number
    id: String,
    /// A solution in Rust, C, C++ or Python [default: src/bin/p<ID>.rs]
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
    let mut problem = match args.helpers.generator {
        Some(_) => Problem::load(&project.root, &args.id)?,
        None => project.problem(&args.id)?,
    };
    args.helpers.apply(&mut problem);
    if let Some(name) = &args.save {
        add::check_name(&problem, name)?;
    }
    let referee = Referee::new(problem, builder(project));
    let problem @ Problem { id, helpers, .. } = &referee.problem;
    let has_generator = helpers.generator.is_some() || problem.built_in.is_some();
    ensure!(has_generator, "problem {id} has no built-in generator: give --generator FILE");
    let missing =
        || format!("there is no examples/p{id}.rs to compare with: give --reference FILE");
    let reference = referee.helper(helpers.reference.as_ref().with_context(missing)?)?.name;
    let path = args.file.as_ref().unwrap_or(&problem.solution);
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
        add::store(problem, name, &find.case)?;
    }
    say(format!(
        "{}: repeat with --seed {seed}",
        report::verdict(find.attempt.run.ruling.verdict)
    ))?;
    Ok(Status::Rejected)
}
