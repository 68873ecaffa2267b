//! Runs a solution and an interactor, each reading what the other writes.

use super::launch::Launch;
use super::outcome::{Ending, Run};
use super::process::Process;
use super::relay::{Relay, Transcript};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

/// After a crash, an interactor that has been idle this long is waiting for the solution.
const WAITING: Duration = Duration::from_millis(100);

#[derive(Serialize, Deserialize)]
pub struct Interaction {
    pub solution: Run,
    /// `None` if the solution failed first, and left the interactor waiting.
    pub interactor: Option<Run>,
    /// The last lines that passed between them.
    pub transcript: String,
}

pub fn interact(solution: &Launch, interactor: &Launch, folder: &Path) -> Result<Interaction> {
    let start =
        |launch, name| Process::start(launch, &folder.join(name), Stdio::piped(), Stdio::piped());
    let (mut solution, mut interactor) =
        (start(solution, "work")?, start(interactor, "interactor")?);
    let transcript = Transcript::default();
    let mut questions = Relay::start(&mut solution, &mut interactor, "solution", &transcript)?;
    let mut replies = Relay::start(&mut interactor, &mut solution, "interactor", &transcript)?;

    let mut idle = Duration::ZERO;
    while solution.goes_on(questions.bytes(), idle)? && interactor.goes_on_now() {
        // While either side works, the other's waiting is as it should be.
        idle += solution.probe().min(interactor.probe());
    }

    let (mut solution, interactor) = if interactor.goes_on_now() {
        let solution = solution.finish(questions.bytes(), idle)?;
        let interactor = if solution.ruling.is_accepted() {
            questions.pass_on_the_end();
            Some(run_out(interactor, &replies)?)
        } else {
            // It may be about to reject what it has read. But it is not told that the solution
            // has gone, for it would reject that too, and hide the crash.
            ends_by_itself(&mut interactor)?
                .then(|| interactor.finish(0, Duration::ZERO))
                .transpose()?
        };
        (solution, interactor)
    } else {
        let interactor = interactor.finish(0, Duration::ZERO)?;
        let solution = if interactor.ruling.is_accepted() {
            replies.pass_on_the_end();
            run_out(solution, &questions)?
        } else {
            solution.finish(questions.bytes(), idle)?
        };
        (solution, Some(interactor))
    };
    if solution.ending == Ending::Waiting && interactor.is_none() {
        solution.ruling.reason +=
            ", and so did the interactor: flush the output after each line that needs a reply";
    }
    questions.drain();
    replies.drain();
    Ok(Interaction { solution, interactor, transcript: transcript.text() })
}

/// Lets the side that is left run to its end or its limits.
fn run_out(mut process: Process, output: &Relay) -> Result<Run> {
    let mut idle = Duration::ZERO;
    while process.goes_on(output.bytes(), idle)? {
        idle += process.probe();
    }
    process.finish(output.bytes(), idle)
}

fn ends_by_itself(interactor: &mut Process) -> Result<bool> {
    let mut idle = Duration::ZERO;
    while idle < WAITING && interactor.goes_on(0, idle)? {
        idle += interactor.probe();
    }
    Ok(!interactor.goes_on_now())
}
