//! Programs are started by a second copy of the running program, the supervisor.
//!
//! A child's peak memory starts at its parent's size on Linux: the judge holds large cases,
//! and the supervisor holds nothing. And the supervisor outlives the judge, however that
//! ends, just long enough to stop everything that a solution started.
//!
//! The supervisor takes one request a line on stdin, as JSON, and answers each on stdout.

use super::interaction::interact;
use super::outcome::Run;
use super::process::{Launch, Process, IS_ABANDONED};
use super::{environment, platform};
use crate::store::stop::Stop;
use anyhow::{anyhow, Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

const FLAG: &str = "--internal-supervise";
const STOPPED: &str = "the supervisor was stopped";

/// The files that a program reads and writes. Files, unlike pipes, never make it wait.
pub const STDIN: &str = "stdin";
pub const STDOUT: &str = "stdout";

#[derive(Serialize, Deserialize)]
pub enum Request {
    Run(Launch),
    Interact {
        solution: Launch,
        interactor: Launch,
    },
    /// Runs a program whose input comes in the requests that follow.
    Converse(Launch),
    /// It gets no answer of its own.
    Typed(Typed),
}

#[derive(Serialize, Deserialize)]
pub enum Typed {
    Text(String),
    End,
}

pub struct Supervisor {
    child: Child,
    /// The lines of its stdout.
    answers: Receiver<String>,
    stop: Stop,
}

impl Supervisor {
    pub fn start(folder: &Path, stop: &Stop) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(FLAG).arg(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        // The programs inherit this.
        command.env_clear().envs(environment::minimal());
        let mut child = command.spawn().context("cannot start the supervisor")?;
        let stdout = BufReader::new(child.stdout.take().context("the supervisor has no pipe")?);
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, answers, stop: stop.clone() })
    }

    /// After a stop the program runs on until this is dropped.
    pub fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        self.send(request)?;
        parse(&self.stop.wait_for(&self.answers)?.context(STOPPED)?)
    }

    /// Until the answer comes, it calls `meanwhile` again and again, and passes on what that gives.
    pub fn converse(
        &mut self,
        launch: Launch,
        mut meanwhile: impl FnMut() -> Result<Option<Typed>>,
    ) -> Result<Run> {
        self.send(&Request::Converse(launch))?;
        loop {
            match self.answers.try_recv() {
                Err(TryRecvError::Empty) => {}
                answer => return parse(&answer.context(STOPPED)?),
            }
            if let Some(typed) = meanwhile()? {
                self.send(&Request::Typed(typed))?;
            }
        }
    }

    fn send(&mut self, request: &Request) -> Result<()> {
        let requests = self.child.stdin.as_mut().context("the supervisor has no pipe")?;
        send(requests, request).context(STOPPED)
    }
}

fn parse<T: DeserializeOwned>(line: &str) -> Result<T> {
    let answer: Result<T, String> = serde_json::from_str(line).ok().context(STOPPED)?;
    answer.map_err(|message| anyhow!(message))
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // This closes its stdin, which tells it to end.
        let _ = self.child.wait();
    }
}

fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    pipe.flush()
}

/// Call this first in `main`. It does not return if this process was started as a supervisor.
pub fn serve_if_asked() {
    let mut args = std::env::args_os().skip(1);
    if let (true, Some(folder)) = (args.next().is_some_and(|flag| flag == FLAG), args.next()) {
        if let Err(error) = serve(folder.as_ref()) {
            let _ = answer::<()>(Err(error));
        }
        // An interrupted judge cannot do this itself.
        let _ = std::fs::remove_dir_all(folder);
        std::process::exit(0);
    }
}

fn serve(folder: &Path) -> Result<()> {
    platform::become_supervisor()?;
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            let _ = sender.send(line);
        }
        IS_ABANDONED.store(true, Ordering::Relaxed);
    });
    for line in &requests {
        match serde_json::from_str(&line)? {
            Request::Run(launch) => answer(run(&launch, folder))?,
            Request::Converse(launch) => answer(converse(&launch, folder, &requests))?,
            Request::Typed(_) => {}
            Request::Interact { solution, interactor } => {
                answer(interact(&solution, &interactor, folder))?
            }
        }
    }
    Ok(())
}

fn answer<T: Serialize>(result: Result<T>) -> io::Result<()> {
    send(&mut io::stdout(), &result.map_err(|error| format!("{error:#}")))
}

fn run(launch: &Launch, folder: &Path) -> Result<Run> {
    let (input, output) = (File::open(folder.join(STDIN))?, fresh_file(&folder.join(STDOUT))?);
    let process =
        Process::start(launch, &folder.join("work"), input.into(), output.try_clone()?.into())?;
    process.run_out(|| output.metadata().map_or(0, |metadata| metadata.len()))
}

/// Waiting counts only once the input has ended.
fn converse(launch: &Launch, folder: &Path, requests: &Receiver<String>) -> Result<Run> {
    let output = File::options().append(true).open(folder.join(STDOUT))?;
    let written = || output.metadata().map_or(0, |metadata| metadata.len());
    let mut process =
        Process::start(launch, &folder.join("work"), Stdio::piped(), output.try_clone()?.into())?;
    let mut stdin = process.tree.child.stdin.take().context("a program has no pipe")?;
    // A program that does not read must not keep us from watching it.
    let (feed, texts) = mpsc::channel::<String>();
    std::thread::spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
    while process.goes_on(written(), Duration::ZERO)? {
        process.probe();
        for line in requests.try_iter() {
            let Request::Typed(Typed::Text(text)) = serde_json::from_str(&line)? else {
                drop(feed);
                return process.run_out(written);
            };
            let _ = feed.send(text);
        }
    }
    process.finish(written(), Duration::ZERO)
}

/// Unlike `File::create`, it does not truncate an old file, which makes ext4 wait for the disk.
pub fn fresh_file(path: &Path) -> Result<File> {
    let _ = std::fs::remove_file(path);
    File::create(path).with_context(|| format!("cannot create {}", path.display()))
}
