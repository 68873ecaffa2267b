//! Runs a solution and an interactor, each reading what the other writes.

use super::line_by_line::LineByLine;
use super::outcome::{Ending, Run};
use super::process::{Launch, Process};
use super::relay::{Relay, Transcript};
use anyhow::{Context, Result};
use os_pipe::PipeReader;
use serde::{Deserialize, Serialize};
use std::io::{BufReader, Read};
use std::path::Path;
use std::process::{ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver};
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
    /// Whether the solution wrote something that the interactor, having accepted, never read.
    pub has_unread_output: bool,
}

pub fn interact(solution: &Launch, interactor: &Launch, folder: &Path) -> Result<Interaction> {
    let mut pair = Pair::start(solution, interactor, folder)?;
    pair.wait_until_one_ends()?;
    if pair.interactor.goes_on_now() {
        pair.end_after_the_solution()
    } else {
        pair.end_after_the_interactor()
    }
}

/// The two programs while they run.
struct Pair {
    solution: Process,
    interactor: Process,
    talk: Talk,
    /// A second handle on the interactor's stdin, which shows what the interactor leaves there.
    unread: PipeReader,
    /// For how long both have been waiting.
    idle: Duration,
}

struct Talk {
    questions: Relay,
    replies: Relay,
    transcript: Transcript,
}

impl Pair {
    fn start(solution: &Launch, interactor: &Launch, folder: &Path) -> Result<Self> {
        let (unread, writer) = os_pipe::pipe()?;
        let to_interactor = LineByLine { writer, reader: unread.try_clone()? };
        let mut solution =
            Process::start(solution, &folder.join("work"), Stdio::piped(), Stdio::piped())?;
        let mut interactor = Process::start(
            interactor,
            &folder.join("interactor"),
            unread.try_clone()?.into(),
            Stdio::piped(),
        )?;
        let to_solution = solution.tree.child.stdin.take().context("a program has no pipe")?;
        let transcript = Transcript::default();
        let questions =
            Relay::start(stdout(&mut solution)?, to_interactor, "solution", false, &transcript);
        // On Windows a helper's lines end in CRLF, which no judge would send.
        let replies = Relay::start(
            stdout(&mut interactor)?,
            to_solution,
            "interactor",
            cfg!(windows),
            &transcript,
        );
        let talk = Talk { questions, replies, transcript };
        Ok(Self { solution, interactor, talk, unread, idle: Duration::ZERO })
    }

    fn wait_until_one_ends(&mut self) -> Result<()> {
        while self.solution.goes_on(self.talk.questions.bytes(), self.idle)?
            && self.interactor.goes_on_now()
        {
            // While either side works, the other's waiting is as it should be.
            self.idle += self.solution.probe().min(self.interactor.probe());
        }
        Ok(())
    }

    fn end_after_the_solution(self) -> Result<Interaction> {
        let Self { solution, mut interactor, mut talk, unread, idle } = self;
        let mut solution = solution.finish(talk.questions.bytes(), idle)?;
        let interactor = if solution.ruling.is_accepted() {
            talk.questions.pass_on_the_end();
            Some(interactor.run_out(|| talk.replies.bytes())?)
        } else {
            // The interactor may be about to reject what it has read. But it is not told that the
            // solution has gone, for it would reject that too, and hide the crash.
            ends_by_itself(&mut interactor)?
                .then(|| interactor.finish(0, Duration::ZERO))
                .transpose()?
        };
        if solution.ending == Ending::Waiting && interactor.is_none() {
            solution.ruling.reason +=
                ", and so did the interactor: flush the output after each line that needs a reply";
        }
        Ok(talk.conclude(solution, interactor, &watch_for_text(unread)))
    }

    fn end_after_the_interactor(self) -> Result<Interaction> {
        let Self { solution, interactor, mut talk, unread, idle } = self;
        let interactor = interactor.finish(0, Duration::ZERO)?;
        // From now on, so that a solution that writes more is not held up by a full pipe.
        let leftovers = watch_for_text(unread);
        let solution = if interactor.ruling.is_accepted() {
            talk.replies.pass_on_the_end();
            solution.run_out(|| talk.questions.bytes())?
        } else {
            solution.finish(talk.questions.bytes(), idle)?
        };
        Ok(talk.conclude(solution, Some(interactor), &leftovers))
    }
}

impl Talk {
    fn conclude(
        self,
        solution: Run,
        interactor: Option<Run>,
        leftovers: &Receiver<()>,
    ) -> Interaction {
        self.questions.drain();
        self.replies.drain();
        let has_unread_output = leftovers.recv_timeout(Duration::from_secs(1)).is_ok();
        Interaction { solution, interactor, transcript: self.transcript.text(), has_unread_output }
    }
}

fn stdout(process: &mut Process) -> Result<ChildStdout> {
    process.tree.child.stdout.take().context("a program has no pipe")
}

/// Reads the pipe to its end, and sends a message if more than blanks comes through.
fn watch_for_text(pipe: PipeReader) -> Receiver<()> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        if pipe.by_ref().bytes().map_while(Result::ok).any(|byte| !byte.is_ascii_whitespace()) {
            let _ = sender.send(());
        }
        let _ = std::io::copy(&mut pipe, &mut std::io::sink());
    });
    receiver
}

fn ends_by_itself(interactor: &mut Process) -> Result<bool> {
    let mut idle = Duration::ZERO;
    while idle < WAITING && interactor.goes_on(0, idle)? {
        idle += interactor.probe();
    }
    Ok(!interactor.goes_on_now())
}
