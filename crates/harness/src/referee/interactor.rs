//! Has a user's interactor talk with a solution, and tests whether it can fail at all.

use crate::compile::Program;
use crate::files::text;
use crate::language::limits::{Limits, GENEROUS};
use crate::problem::cases::Case;
use crate::referee::testlib::Hearing;
use crate::run::{Interaction, Run, Runner};
use anyhow::{anyhow, Result};
use std::ffi::OsString;
use std::time::Duration;

const RECORD: &str = "output";

pub struct Talk {
    /// The solution's, with the interactor's rejection as its ruling if there was one.
    pub run: Run,
    pub transcript: String,
    /// What the interactor wrote to its `output` file.
    pub record: String,
    pub has_unread_output: bool,
}

pub fn talk(
    runner: &mut Runner,
    solution: &Program,
    interactor: &Program,
    case: &Case,
    limits: Limits,
) -> Result<Talk> {
    let files = files(runner, case)?;
    let Interaction { solution: mut run, interactor: its_run, transcript, has_unread_output } =
        runner.interact(solution, interactor, &files, limits)?;
    if let Some(its_run) = &its_run {
        let call =
            format!("{} {}", interactor.name, ["input", RECORD, "answer"][..files.len()].join(" "));
        let hearing =
            Hearing { role: "interactor", call, run: its_run, stdout: "", judged: &transcript };
        let ruling = hearing
            .ruling()
            .map_err(|error| anyhow!("{error}\nEnd of the exchange:\n{transcript}"))?;
        // Its rejection counts before whatever the solution then came to.
        if !ruling.is_accepted() {
            run.ruling = ruling;
        }
    }
    Ok(Talk { run, transcript, record: text::lossy(runner.read(RECORD)?), has_unread_output })
}

/// Whether it accepts a solution that says nothing.
pub fn accepts_silence(runner: &mut Runner, interactor: &Program, case: &Case) -> Result<bool> {
    // Many an interactor loops for ever at the end of its input.
    let limits = Limits { time: Duration::from_secs(3), output: 16 << 20, ..GENEROUS };
    let files = files(runner, case)?;
    Ok(runner.run(interactor, &files, b"", limits)?.0.ruling.is_accepted())
}

fn files(runner: &Runner, case: &Case) -> Result<Vec<OsString>> {
    let mut files =
        vec![runner.write("input", &case.input)?.into(), runner.write(RECORD, "")?.into()];
    if !case.answer.is_empty() {
        files.push(runner.write("answer", &case.answer)?.into());
    }
    Ok(files)
}
