//! `cargo judge add`

use super::{create_files, Status};
use crate::report::note;
use anyhow::{bail, ensure, Context, Result};
use boj_harness::cases::Case;
use boj_harness::problem::Problem;
use boj_harness::project::Project;
use boj_harness::text::{read_tidy, tidy};
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's number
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
    let problem = project.problem(&args.id)?;
    check_name(&problem, &args.name)?;
    let case = match (&args.input, &args.output) {
        (Some(input), Some(output)) => {
            Case { input: read_tidy(input)?, answer: read_tidy(output)? }
        }
        _ => pasted_case()?,
    };
    if let Some(check) = problem.built_in.and_then(|built_in| built_in.check) {
        let _ = check(&case.input, &case.answer, &case.answer).context("nothing was stored")?;
    }
    store(&problem, &args.name, &case)?;
    Ok(Status::Success)
}

/// Refuses a name that is taken, or that is not a plain file name on every system.
pub fn check_name(problem: &Problem, name: &str) -> Result<()> {
    let plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    ensure!(
        plain,
        "{name:?} cannot name a case: use letters and digits, with - _ . after the first"
    );
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    let is_port = matches!(
        stem.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    if is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) {
        bail!("{name:?} cannot name a case: Windows reserves it for a device");
    }
    // Windows and macOS take names that differ only in case for the same file.
    let taken = problem.stored_cases()?.iter().any(|case| case.name.eq_ignore_ascii_case(name));
    ensure!(!taken, "problem {} already has a case {name}; nothing was changed", problem.id);
    Ok(())
}

pub fn store(problem: &Problem, name: &str, case: &Case) -> Result<()> {
    let path = |extension| problem.folder.join(format!("{name}.{extension}"));
    create_files(&[(&path("in"), &case.input), (&path("out"), &case.answer)])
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
