//! `cargo judge stress`

use super::{add, build_or_report, show_input, Status};
use crate::checkout::Checkout;
use crate::program::Program;
use crate::progress::Progress;
use crate::referee::{self, Attempt, Case, Referee, Rules};
use crate::report::{self, say};
use crate::shrink::shrink;
use anyhow::{bail, ensure, Context, Result};
use boj_harness::problem::Problem;
use boj_harness::problems::{BuiltIn, MAX_SIZE};
use boj_harness::verdict::Failure;
use fastrand::Rng;
use std::collections::HashSet;
use std::iter::repeat_n;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The least time that shrinking is allowed, however short the search was.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const TINY_SIZE: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's number
    id: String,
    /// A solution in Rust, C, C++ or Python [default: src/bin/p<ID>.rs]
    file: Option<PathBuf>,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "10", value_parser = referee::seconds)]
    seconds: Duration,
    /// Repeat the run that printed this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Store the failing case in testdata under this name
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// A program that prints an input, called as `generator SEED SIZE` (SIZE is 1 to 100)
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A solution known to be right [default: examples/p<ID>.rs]
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
}

enum Inputs {
    BuiltIn(&'static BuiltIn),
    Custom(Program),
}

struct Search {
    referee: Referee,
    solution: Program,
    reference: Program,
    inputs: Inputs,
}

struct Counterexample {
    case: Case,
    failure: Failure,
    attempt: Attempt,
}

pub fn run(checkout: &Checkout, args: &Args) -> Result<Status> {
    let problem = match args.generator {
        Some(_) => Problem::load(&checkout.root, &args.id)?,
        None => checkout.problem(&args.id)?,
    };
    if let Some(name) = &args.save {
        add::check_name(&problem, name)?;
    }
    let Some(search) = Search::new(checkout, problem, args)? else { return Ok(Status::Rejected) };
    let problem = &search.referee.problem;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let (solution, reference) = (&search.solution.name, &search.reference.name);
    say(format!("{}: {solution} against {reference}, seed {seed}", report::title(problem)))?;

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
    show_input(checkout, &format!("{}-seed-{seed}", problem.id), &find.case.input)?;
    report::start_of("Expected", &find.case.answer)?;
    report::start_of("Got", &find.attempt.output)?;
    report::reason(&find.failure, &find.attempt.run.stderr)?;
    if let Some(name) = &args.save {
        add::store(problem, name, &find.case)?;
    }
    say(format!("{}: repeat with --seed {seed}", report::verdict(Some(find.failure.verdict))))?;
    Ok(Status::Rejected)
}

impl Search {
    /// `None` if the solution does not compile.
    fn new(checkout: &Checkout, problem: Problem, args: &Args) -> Result<Option<Self>> {
        let id = &problem.id;
        let inputs = match (&args.generator, BuiltIn::of(id)) {
            (Some(path), _) => Inputs::Custom(Program::helper(checkout, path)?),
            (None, Some(generator)) => Inputs::BuiltIn(generator),
            (None, None) => bail!("problem {id} has no built-in generator: give --generator FILE"),
        };
        ensure!(
            args.reference.is_some() || problem.plain_solution.exists(),
            "there is no examples/p{id}.rs to compare with: give --reference FILE"
        );
        let path = args.file.as_ref().unwrap_or(&problem.solution);
        let Some(solution) = build_or_report(checkout, path)? else { return Ok(None) };
        let reference = args.reference.as_ref().unwrap_or(&problem.plain_solution);
        let reference = Program::helper(checkout, reference)?;
        let referee = Referee::new(checkout, problem, &args.rules)?;
        Ok(Some(Self { referee, solution, reference, inputs }))
    }

    /// How many cases ran, and the first failure with its size. Sizes start tiny and stay
    /// mostly small, since small cases are quick and find most mistakes.
    fn run(
        &self,
        rng: &mut Rng,
        time: Duration,
    ) -> Result<(usize, Option<(Counterexample, usize)>)> {
        let mut progress = Progress::new();
        let mut count = 0;
        while count == 0 || progress.elapsed() < time {
            count += 1;
            let largest = (2 + count / 4).min(MAX_SIZE);
            let bound = rng.usize(1..=largest);
            let size = rng.usize(1..=bound);
            if let Some(find) = self.try_input(self.generate(rng, size)?)? {
                return Ok((count, Some((find, size))));
            }
            progress.show(count, time);
        }
        Ok((count, None))
    }

    fn generate(&self, rng: &mut Rng, size: usize) -> Result<String> {
        // Small enough for a generator that reads it with `atoi`.
        let seed = rng.u64(..1 << 31);
        match &self.inputs {
            Inputs::BuiltIn(generator) => Ok(generator.random(seed, size)),
            Inputs::Custom(generator) => {
                let arguments = [seed.to_string().into(), size.to_string().into()];
                self.referee.runner.ask(generator, &arguments, "")
            }
        }
    }

    fn try_input(&self, input: String) -> Result<Option<Counterexample>> {
        let context = format!("on the input {:?}", input.chars().take(200).collect::<String>());
        let case = self.referee.solve(&self.reference, input).context(context.clone())?;
        let attempt = self.referee.judge(&self.solution, &case).context(context)?;
        Ok(attempt.run.failure.clone().map(|failure| Counterexample { case, failure, attempt }))
    }

    /// Returns `false` if the time ran out first.
    fn shrink(
        &self,
        find: &mut Counterexample,
        size: usize,
        rng: &mut Rng,
        time: Duration,
    ) -> Result<bool> {
        let deadline = Instant::now() + time;
        let Inputs::BuiltIn(generator) = self.inputs else {
            // Only the generator knows which inputs are valid, so ask it for shorter ones.
            let sizes = (1..=size).flat_map(|size| repeat_n(size, 25));
            return self.regenerate(find, sizes, rng, deadline);
        };
        // No single cut may shrink this failure, where a tiny case of another shape exists.
        if size > TINY_SIZE {
            self.regenerate(find, repeat_n(TINY_SIZE, 300), rng, deadline - time / 2)?;
        }
        let input = find.case.input.clone();
        shrink(input, generator.smaller, |input| self.keep_if_alike(find, input), deadline)
    }

    /// Looks for a shorter failure among new inputs of these sizes, and stops at the first.
    fn regenerate(
        &self,
        find: &mut Counterexample,
        sizes: impl Iterator<Item = usize>,
        rng: &mut Rng,
        deadline: Instant,
    ) -> Result<bool> {
        let mut tried = HashSet::new();
        for size in sizes {
            if Instant::now() > deadline {
                return Ok(false);
            }
            let input = self.generate(rng, size)?;
            let is_promising = input.len() < find.case.input.len() && tried.insert(input.clone());
            if is_promising && self.keep_if_alike(find, &input)? {
                break;
            }
        }
        Ok(true)
    }

    /// Makes `input` the find, if it gets the same verdict.
    fn keep_if_alike(&self, find: &mut Counterexample, input: &str) -> Result<bool> {
        match self.try_input(input.to_string())? {
            Some(next) if next.failure.verdict == find.failure.verdict => {
                *find = next;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
