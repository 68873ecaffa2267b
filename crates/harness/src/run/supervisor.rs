//! Programs are started by a second copy of the running program, the supervisor.
//!
//! A child's peak memory starts at its parent's size on Linux: the judge holds large cases,
//! and the supervisor holds nothing. And the supervisor outlives the judge, however that
//! ends, just long enough to stop everything that a solution started.
//!
//! It takes one request a line on stdin, as JSON, and answers each on stdout.

use super::interaction::interact;
use super::outcome::Run;
use super::process::{Launch, Process, IS_ABANDONED};
use super::{environment, platform};
use anyhow::{anyhow, Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc;

const FLAG: &str = "--internal-supervise";

/// The files that a program reads and writes. Files, unlike pipes, never make it wait.
pub const STDIN: &str = "stdin";
pub const STDOUT: &str = "stdout";

#[derive(Serialize, Deserialize)]
pub enum Request {
    Run(Launch),
    Interact { solution: Launch, interactor: Launch },
}

pub struct Supervisor {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Supervisor {
    pub fn start(folder: &Path) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(FLAG).arg(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        // The programs inherit this.
        command.env_clear().envs(environment::minimal());
        let mut child = command.spawn().context("cannot start the supervisor")?;
        let answers = BufReader::new(child.stdout.take().context("the supervisor has no pipe")?);
        Ok(Self { child, answers })
    }

    pub fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        let requests = self.child.stdin.as_mut().context("the supervisor has no pipe")?;
        let mut answer = String::new();
        let asked = send(requests, request).and_then(|()| self.answers.read_line(&mut answer));
        let answer: Option<Result<T, String>> = asked.ok().and(serde_json::from_str(&answer).ok());
        answer.context("the supervisor was stopped")?.map_err(|message| anyhow!(message))
    }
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
    for line in requests {
        match serde_json::from_str(&line)? {
            Request::Run(launch) => answer(run(&launch, folder))?,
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

/// Unlike `File::create`, it does not truncate an old file, which makes ext4 wait for the disk.
pub fn fresh_file(path: &Path) -> Result<File> {
    let _ = std::fs::remove_file(path);
    File::create(path).with_context(|| format!("cannot create {}", path.display()))
}
