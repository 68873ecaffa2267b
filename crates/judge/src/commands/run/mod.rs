//! `cargo judge run`

mod live;

use crate::create::scaffold;
use crate::solution::argument::Target;
use crate::solution::diagnose::diagnose;
use crate::solution::export::builder;
use crate::solution::options::RunOptions;
use crate::solution::Solution;
use crate::status::Status;
use crate::terminal::paste;
use crate::terminal::report::{self, note};
use anyhow::{ensure, Context, Result};
use boj_harness::compile::Built;
use boj_harness::files::text::{read_tidy, short_path, tidy};
use boj_harness::language::limits::Limits;
use boj_harness::problem::cases::Case;
use boj_harness::problem::Problem;
use boj_harness::referee::{advice_on_a_slow_output, Referee};
use boj_harness::run::Runner;
use boj_harness::store::project::Project;
use live::{Screen, SHOWN_ON_A_TERMINAL};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

const STDERR_SHOWN: usize = 16 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, by its ID, a solution's path or its URL
    id: String,
    /// A solution in Rust, C, C++, Python or Java [default: the problem's own]
    file: Option<PathBuf>,
    /// Feed it this file, not stdin
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Store the input as a case, with what the solution prints as its answer
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    #[command(flatten)]
    run: RunOptions,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let (problem, path) = Target::problem_and_solution(project, &args.id, args.file.as_deref())?;
    if let Some(name) = &args.save {
        ensure!(problem.needs_answers(), "--save needs a problem with no interactor: use `add`");
        scaffold::check_case_name(&problem, name)?;
    }
    let Referee { problem, builder, .. } = &Referee::new(problem, builder(project));
    if let Some(interactor) = &problem.helpers.interactor {
        note(format!(
            "note: this problem has an interactor, {}, which `test` uses. Here the input stands for its replies.",
            short_path(interactor)
        ));
    }
    let solution = match Solution::build(builder, problem, &path, &args.run)? {
        Built::Ready(solution) => solution,
        Built::CompileError(account) => {
            note(account);
            return Ok(Status::Rejected);
        }
    };
    let mut runner = Runner::new(project)?;
    let stderr_kept = if io::stderr().is_terminal() { SHOWN_ON_A_TERMINAL } else { STDERR_SHOWN };
    let limits = Limits { stderr_kept, ..solution.limits };
    let mut screen = Screen::default();
    let (run, input) = if args.input.is_none() && io::stdin().is_terminal() {
        live::run(&mut runner, &solution.program, limits, &mut screen)?
    } else {
        let input = match &args.input {
            Some(path) => read_tidy(path)?,
            None => paste::all_of_stdin().context("cannot read stdin")?,
        };
        let (run, output) = runner.run(&solution.program, &[], input.as_bytes(), limits)?;
        screen.show(&output)?;
        (run, input)
    };
    let output = screen.finish()?;
    if !run.stderr.is_empty() {
        note(run.stderr.trim_end());
    }

    let (time, memory) = (report::milliseconds(run.usage.cpu), report::megabytes(run.usage.memory));
    note(format!("{}: {time}, {memory}", solution.name_and_limits()));
    let verdict = run.ruling.verdict;
    if !run.ruling.is_accepted() {
        let rerun = |checked: &_, limits| Ok(runner.run(checked, &[], input.as_bytes(), limits)?.0);
        if let Some(found) = diagnose(builder, &solution, &run, rerun) {
            note(found.text());
            found.advice().iter().for_each(note);
        }
        let printed = String::from_utf8_lossy(&output);
        advice_on_a_slow_output(&solution.program, &run, &printed, limits).iter().for_each(note);
        note(format!("{}: {}", report::verdict(verdict), run.ruling.reason));
    }
    match &args.save {
        Some(name) if run.ruling.is_accepted() => save(problem, name, input, output)?,
        Some(_) => note("Nothing was stored, since the run failed."),
        None => {}
    }
    Ok(Status::from(verdict))
}

fn save(problem: &Problem, name: &str, input: String, output: Vec<u8>) -> Result<()> {
    let answer = tidy(output).context("cannot store the output")?;
    let files = scaffold::case(problem, name, &Case::new(input, answer));
    scaffold::create(&files)?;
    for (path, _) in &files {
        note(format!("Created {}", short_path(path)));
    }
    report::warning("the answer is unchecked: it is only what this solution printed");
    Ok(())
}
