//! `cargo judge add`

use super::Status;
use crate::report::note;
use crate::scaffold;
use anyhow::{ensure, Context, Result};
use boj_harness::cases::Case;
use boj_harness::project::Project;
use boj_harness::text::{read_tidy, tidy};
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, as 1753, p1753 or src/bin/p1753.rs
    id: String,
    /// The case is stored as testdata/<ID>/<NAME>.in and .out
    name: String,
    /// The file that holds the input [default: paste it]
    #[arg(long, value_name = "FILE", requires = "output")]
    input: Option<PathBuf>,
    /// The file that holds the expected output [default: paste it]
    #[arg(long, value_name = "FILE", requires = "input")]
    output: Option<PathBuf>,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let problem = project.problem_by_id(&args.id)?;
    scaffold::check_case_name(&problem, &args.name)?;
    let case = match (&args.input, &args.output) {
        (Some(input), Some(output)) => {
            Case { input: read_tidy(input)?, answer: read_tidy(output)? }
        }
        _ => pasted_case()?,
    };
    if let (Some(built_in), false) = (problem.built_in, problem.has_own_rules()) {
        let _ = (built_in.check)(&case.input, &case.answer, &case.answer)
            .context("nothing was stored")?;
    }
    let files = scaffold::case(&problem, &args.name, case);
    scaffold::create(&files)?;
    scaffold::announce(&files)?;
    Ok(Status::Success)
}

fn pasted_case() -> Result<Case> {
    let mut stdin: Box<dyn BufRead> = Box::new(io::stdin().lock());
    if !io::stdin().is_terminal() {
        // Piped text may be UTF-16, which has to be decoded before it can be cut into lines.
        let mut bytes = Vec::new();
        stdin.read_to_end(&mut bytes)?;
        stdin = Box::new(io::Cursor::new(tidy(bytes).context("cannot read stdin")?));
    }
    let mut paste = |what: &str| {
        note(format!("Paste the {what}, then a line with only a dot:"));
        let is_dot = |line: &io::Result<String>| line.as_ref().is_ok_and(|line| line.trim() == ".");
        let lines: io::Result<Vec<_>> = (&mut stdin).lines().take_while(|l| !is_dot(l)).collect();
        tidy(lines.context("cannot read stdin")?.join("\n").into())
    };
    let case = Case { input: paste("input")?, answer: paste("expected output")? };
    ensure!(!case.answer.trim().is_empty(), "no expected output was pasted; nothing was stored");
    Ok(case)
}
