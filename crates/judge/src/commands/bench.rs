//! `cargo judge bench`

use super::test::{stored_cases, Pending};
use super::{build_or_report, for_problems, worst, Status};
use crate::checkout::Checkout;
use crate::compile::{call, Language};
use crate::program::Program;
use crate::referee::{Referee, Rules};
use crate::report::{self, say, NOT_MEASURED};
use crate::runner::{Runner, GENEROUS};
use anyhow::{bail, ensure, Result};
use boj_harness::problem::Problem;
use boj_harness::problems::BuiltIn;
use boj_harness::run::Usage;
use itertools::Itertools;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 101;
/// After the least number of rounds, a program that has run this long on a case sits out.
const TIME_PER_PROGRAM: Duration = Duration::from_millis(800);

#[derive(clap::Args)]
pub struct Args {
    /// The problem's number [default: every problem]
    id: Option<String>,
    /// One more solution to time, in Rust, C, C++ or Python; may be repeated
    #[arg(long, value_name = "FILE", requires = "id")]
    against: Vec<PathBuf>,
}

struct Entrant {
    label: String,
    program: Program,
    /// The net time and the peak memory of its slowest and largest case so far.
    slowest: Usage,
}

pub fn run(checkout: &Checkout, args: &Args) -> Result<Status> {
    let work = |problem| bench(checkout, problem, &args.against);
    Ok(worst(&for_problems(checkout, args.id.as_deref(), work)?))
}

fn bench(checkout: &Checkout, problem: Problem, against: &[PathBuf]) -> Result<Status> {
    let rules = Rules {
        time_limit: Some(GENEROUS.time),
        memory_limit: Some(GENEROUS.memory),
        checker: None,
    };
    let referee = Referee::new(checkout, problem, &rules)?;
    let problem = &referee.problem;
    say(report::title(problem))?;
    let Some(mut entrants) = entrants(checkout, problem, against)? else {
        return Ok(Status::Rejected);
    };
    let languages = entrants.iter().map(|entrant| entrant.program.language).unique();
    let empties: Vec<_> =
        languages.map(|language| Program::empty(checkout, language)).try_collect()?;

    let reference;
    let mut cases: Vec<Pending> = Vec::new();
    if let Some(generator) = BuiltIn::of(&problem.id) {
        reference = Program::helper(checkout, &problem.plain_solution)?;
        for shape in generator.worst {
            cases.push((shape.0.into(), Box::new(|| referee.solve(&reference, shape.input()))));
        }
    } else {
        cases = stored_cases(problem)?;
        ensure!(!cases.is_empty(), problem.no_cases_advice());
    }

    let base = &entrants[0].label;
    say(format!(
        "  {:16}{:>12}{:>13}{:>13}  program",
        "case",
        "net CPU",
        "peak memory",
        format!("/ {base}")
    ))?;
    for (name, make) in cases {
        let case = make()?;
        for Entrant { program, .. } in &entrants {
            let run = referee.judge(program, &case)?.run;
            if let Some(failure) = run.failure {
                report::reason(&failure, &run.stderr)?;
                let verdict = report::verdict(Some(failure.verdict));
                say(format!("{verdict}: {} on {name}, so it was not timed", program.name))?;
                return Ok(Status::Rejected);
            }
        }
        let usages = measure(&referee.runner, &entrants, &empties)?;
        show(&name, &entrants, &usages)?;
        for (Entrant { slowest, .. }, usage) in entrants.iter_mut().zip(usages) {
            *slowest =
                Usage { cpu: slowest.cpu.max(usage.cpu), memory: slowest.memory.max(usage.memory) };
        }
    }
    show("slowest", &entrants, &entrants.iter().map(|entrant| entrant.slowest).collect_vec())?;
    Ok(Status::Success)
}

/// The first one is what the ratios refer to. `None` if one does not compile.
fn entrants(
    checkout: &Checkout,
    problem: &Problem,
    against: &[PathBuf],
) -> Result<Option<Vec<Entrant>>> {
    let mut sources = Vec::new();
    let baseline = checkout.root.join("baselines").join(format!("p{}.cpp", problem.id));
    if baseline.exists() {
        if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
            say("  note: the C++ baseline is skipped: it is written for Linux on x86-64")?;
        } else if call(Command::new("g++").arg("--version")).is_err() {
            say("  note: the C++ baseline is skipped: there is no g++")?;
        } else {
            sources.push(("C++".to_string(), &baseline));
        }
    }
    sources.push(("tuned".into(), &problem.solution));
    if problem.plain_solution.exists() {
        sources.push(("plain".into(), &problem.plain_solution));
    }
    sources.extend(against.iter().map(|path| (report::short_path(path), path)));

    let enter = |(label, path): (String, &PathBuf)| {
        let program = build_or_report(checkout, path)?;
        Ok(program.map(|program| Entrant { label, program, slowest: Usage::default() }))
    };
    sources.into_iter().map(enter).collect()
}

/// Each entrant's least CPU time, less that of an empty program in its language, and its peak
/// memory. They take turns, so that a change in the machine's load meets them all alike.
fn measure(runner: &Runner, entrants: &[Entrant], empties: &[Program]) -> Result<Vec<Usage>> {
    let programs = entrants.iter().map(|entrant| &entrant.program).chain(empties).collect_vec();
    let mut samples = vec![(Vec::new(), Duration::ZERO); programs.len()];
    for round in 0..MOST_ROUNDS {
        for (program, (usages, spent)) in programs.iter().zip(&mut samples) {
            if round < LEAST_ROUNDS || *spent < TIME_PER_PROGRAM {
                let started = Instant::now();
                let run = runner.rerun(program, &[], GENEROUS)?;
                if let Some(failure) = run.failure {
                    bail!("{} passed once, and then failed: {failure}", program.name);
                }
                usages.push(run.usage);
                *spent += started.elapsed();
            }
        }
    }
    let least_cpu = |index: usize| samples[index].0.iter().filter_map(|usage| usage.cpu).min();
    let start_up = |language: Language| {
        least_cpu(entrants.len() + empties.iter().position(|empty| empty.language == language)?)
    };
    let net = |(index, entrant): (usize, &Entrant)| {
        let times = least_cpu(index).zip(start_up(entrant.program.language));
        Usage {
            cpu: times.map(|(gross, start_up)| gross.saturating_sub(start_up)),
            memory: samples[index].0.iter().filter_map(|usage| usage.memory).max(),
        }
    };
    Ok(entrants.iter().enumerate().map(net).collect())
}

fn show(mut case: &str, entrants: &[Entrant], usages: &[Usage]) -> Result<()> {
    // A coarse clock, as on Windows, reads zero for a quick program.
    let time = |usage: &Usage| usage.cpu.filter(|time| !time.is_zero());
    for (entrant, usage) in entrants.iter().zip(usages) {
        let ratio = time(usage).zip(time(&usages[0])).map(|(own, base)| own.div_duration_f64(base));
        let ratio = ratio.map_or(NOT_MEASURED.into(), |ratio| format!("{ratio:.2}"));
        let (time, memory) = (report::milliseconds(time(usage)), report::megabytes(usage.memory));
        say(format!("  {case:16}{time:>12}{memory:>13}{ratio:>13}  {}", entrant.label))?;
        case = "";
    }
    Ok(())
}
