//! `cargo judge`: the command line, and its exit codes.

mod commands;
mod create;
mod parallel;
mod solution;
mod status;
mod terminal;

use boj_harness::store::project::{judge_command, Project};
use clap::{CommandFactory, FromArgMatches, Parser};
use commands::{add, bench, judge, list, listen, new, run, stress, watch};
use status::Status;
use std::io;
use std::process::ExitCode;
use terminal::report;

/// Judges, stress-tests, exports and times solutions on your own machine.
///
/// Exits with 0 for accepted, 1 for any other verdict, and 2 where it could not judge.
#[derive(Parser)]
#[command(name = "boj-judge", version)]
enum Command {
    /// Judge a solution on the stored and the generated cases
    Test(judge::Args),
    /// List every solution here, with its last verdict
    List(list::Args),
    /// Run a solution on one input, under the limits, with no expected answer
    Run(run::Args),
    /// Search random cases for a failure, and shrink it
    Stress(stress::Args),
    /// Start a problem: a solution from a template, and its folder in testdata
    New(new::Args),
    /// Store a sample, from two files or pasted at a prompt
    Add(add::Args),
    /// Store the problems that the Competitive Companion browser extension sends
    Listen(listen::Args),
    /// Print a solution as one file that needs no crates
    Export(commands::export::Args),
    /// Time the tuned, the plain and the C++ solution on the worst cases
    Bench(bench::Args),
}

fn main() -> ExitCode {
    boj_harness::run::serve_if_asked();
    let project = Project::find();
    let name = project.as_ref().map_or("boj-judge", |project| judge_command(&project.root));
    let matches = Command::command().bin_name(name).get_matches();
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let status = project.and_then(|project| match command {
        Command::Test(args) if args.watch => watch::run(&project, &args),
        Command::Test(args) => judge::run(&project, &args),
        Command::List(args) => list::run(&project, &args),
        Command::Run(args) => run::run(&project, &args),
        Command::Stress(args) => stress::run(&project, &args),
        Command::New(args) => new::run(&project, &args),
        Command::Add(args) => add::run(&project, &args),
        Command::Listen(args) => listen::run(&project, &args),
        Command::Export(args) => commands::export::run(&project, &args),
        Command::Bench(args) => bench::run(&project, &args),
    });
    let status = status.unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough needs no message.
        if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
            report::error(&error);
        }
        Status::NotJudged
    });
    ExitCode::from(status as u8)
}
