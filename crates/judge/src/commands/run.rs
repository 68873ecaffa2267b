//! `cargo judge run`

use crate::create::scaffold;
use crate::solution::diagnose::diagnose;
use crate::solution::export::builder;
use crate::solution::options::RunOptions;
use crate::solution::{choice, Solution};
use crate::status::Status;
use crate::terminal::keyboard::{Keyboard, END_KEY};
use crate::terminal::paste;
use crate::terminal::report::{self, note};
use anyhow::{ensure, Context, Result};
use boj_harness::build::Built;
use boj_harness::files::text::{read_tidy, short_path, tidy};
use boj_harness::language::limits::Limits;
use boj_harness::problem::cases::Case;
use boj_harness::problem::Problem;
use boj_harness::run::Runner;
use boj_harness::store::project::Project;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

const STDERR_SHOWN: usize = 16 << 20;
const SHOWN_ON_A_TERMINAL: usize = 64 << 10;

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
    let (problem, path) = choice::one(project, &args.id, args.file.as_deref())?;
    if let Some(name) = &args.save {
        ensure!(problem.needs_answers(), "--save needs a problem with no interactor: use `add`");
        scaffold::check_case_name(&problem, name)?;
    }
    let builder = builder(project);
    problem.warnings().iter().for_each(report::warning);
    if let Some(interactor) = &problem.helpers.interactor {
        note(format!(
            "note: this problem has an interactor, {}, which `test` uses. Here the input stands for its replies.",
            short_path(interactor)
        ));
    }
    let solution = match Solution::build(&builder, &problem, &path, &args.run)? {
        Built::Ready(solution) => solution,
        Built::CompileError(account) => {
            note(account);
            return Ok(Status::Rejected);
        }
    };
    let input = match &args.input {
        Some(path) => read_tidy(path)?,
        None => read_stdin().context("cannot read stdin")?,
    };

    let mut runner = Runner::new(project)?;
    let stderr_kept = if io::stderr().is_terminal() { SHOWN_ON_A_TERMINAL } else { STDERR_SHOWN };
    let limits = Limits { stderr_kept, ..solution.limits };
    let (run, output) = runner.run(&solution.program, &[], input.as_bytes(), limits)?;
    show_output(&output)?;
    if !run.stderr.is_empty() {
        note(run.stderr.trim_end());
    }

    let (time, memory) = (report::milliseconds(run.usage.cpu), report::megabytes(run.usage.memory));
    note(format!("{}: {time}, {memory}", solution.name_and_limits()));
    let verdict = run.ruling.verdict;
    if !run.ruling.is_accepted() {
        let rerun = |checked: &_, limits| runner.rerun(checked, &[], limits);
        if let Some(advice) = diagnose(&builder, &solution, verdict, rerun) {
            note(report::lines(&advice));
        }
        note(format!("{}: {}", report::verdict(verdict), run.ruling.reason));
    }
    match &args.save {
        Some(name) if run.ruling.is_accepted() => save(&problem, name, input, output)?,
        Some(_) => note("Nothing was stored, since the run failed."),
        None => {}
    }
    Ok(Status::from(verdict))
}

fn save(problem: &Problem, name: &str, input: String, output: Vec<u8>) -> Result<()> {
    let answer = tidy(output).context("cannot store the output")?;
    let files = scaffold::case(problem, name, &Case { input, answer });
    scaffold::create(&files)?;
    for (path, _) in &files {
        note(format!("Created {}", short_path(path)));
    }
    report::warning("the answer is unchecked: it is only what this solution printed");
    Ok(())
}

/// A file or a pipe gets every byte as it is. A terminal gets the start, and as text, which is
/// all that a Windows console takes.
fn show_output(output: &[u8]) -> Result<()> {
    if !io::stdout().is_terminal() || output.is_empty() {
        return report::pass_on(output);
    }
    let start = String::from_utf8_lossy(&output[..output.len().min(SHOWN_ON_A_TERMINAL)]);
    report::pass_on(format!("{}\n", start.strip_suffix('\n').unwrap_or(&start)).as_bytes())?;
    if output.len() > SHOWN_ON_A_TERMINAL {
        let (shown, all) = (SHOWN_ON_A_TERMINAL >> 10, output.len() >> 10);
        note(format!(
            "note: that is the first {shown} KB of {all} KB; a file or a pipe gets it all"
        ));
    }
    Ok(())
}

fn read_stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        note(format!("Type or paste the input, then {END_KEY} on a new line:"));
        // All is read first, even past an error, so that none of it reaches the shell.
        let lines = Vec::from_iter(Keyboard::open()?.lines.iter().map_while(Result::transpose));
        let text: io::Result<String> = lines.into_iter().map(|line| Ok(line? + "\n")).collect();
        return tidy(text?.into());
    }
    paste::all_of_stdin()
}
