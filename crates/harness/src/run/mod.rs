//! Runs one program on one input and stops it at its limits.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod stderr_tail;

use crate::verdict::{Failure, Verdict};
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use stderr_tail::StderrTail;

const PROBE_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes on stdout.
    pub output: u64,
}

impl Limits {
    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory, output: 256 << 20 }
    }

    /// The backstop for a program that waits, and so never uses up its CPU time.
    fn idle_time(self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Run {
    /// Set if the program passed a limit or did not exit with 0.
    pub failure: Option<Failure>,
    pub exit_code: Option<i32>,
    pub usage: Usage,
    /// The last few kilobytes.
    pub stderr: String,
}

/// What a process has used so far. `None` is a figure that the platform does not give.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Usage {
    pub cpu: Option<Duration>,
    /// On Linux, never less than what the calling process held when it started the program.
    pub memory: Option<u64>,
}

/// Runs `command` from the file `input` into the file `output`. Files, unlike pipes, never
/// make a program wait. Only the program itself is stopped, not the children that it starts.
pub fn run(mut command: Command, input: &Path, output: &Path, limits: Limits) -> io::Result<Run> {
    let output = File::create(output)?;
    command.stdin(File::open(input)?).stdout(output.try_clone()?).stderr(Stdio::piped());
    platform::prepare(&mut command, limits);
    let mut child = command.spawn()?;
    let stderr = StderrTail::follow(child.stderr.take());
    let written = || output.metadata().map_or(0, |metadata| metadata.len());

    let started = Instant::now();
    let (mut probed, mut cpu, mut idle) = (started, Duration::ZERO, Duration::ZERO);
    let mut stopped = None;
    let (status, usage) = loop {
        if let Some(ending) = platform::try_wait(&mut child)? {
            break ending;
        }
        let interval = probed.elapsed();
        if stopped.is_none() && interval >= PROBE_INTERVAL {
            probed += interval;
            let usage = platform::usage(&child);
            let worked = usage.cpu.map_or(Duration::ZERO, |now| now.saturating_sub(cpu));
            cpu += worked;
            // Waiting for a turn on a busy machine is not the program's fault.
            if !platform::is_runnable(&child) {
                idle += interval.saturating_sub(worked);
            }
            stopped = exceeded(limits, usage, written(), idle);
            if stopped.is_some() {
                child.kill()?;
            }
        }
        // Short naps at first, because most programs end within a millisecond or two.
        std::thread::sleep((started.elapsed() / 8).min(PROBE_INTERVAL));
    };

    let stderr = stderr.finish();
    let failure = exceeded(limits, usage, written(), Duration::ZERO)
        .or(stopped)
        .or_else(|| crashed(status, &stderr));
    Ok(Run { failure, exit_code: status.code(), usage, stderr })
}

fn exceeded(limits: Limits, usage: Usage, written: u64, idle: Duration) -> Option<Failure> {
    let (verdict, reason) = if usage.memory > Some(limits.memory) {
        (Verdict::MemoryLimit, format!("used more than {} MB", limits.memory >> 20))
    } else if written > limits.output {
        (Verdict::OutputLimit, format!("wrote more than {} KB", limits.output >> 10))
    } else if usage.cpu > Some(limits.time) {
        (Verdict::TimeLimit, format!("used more than {} s of CPU time", limits.time.as_secs_f64()))
    } else if idle > limits.idle_time() {
        let seconds = limits.idle_time().as_secs_f64();
        (Verdict::TimeLimit, format!("slept or waited for more than {seconds} s"))
    } else {
        return None;
    };
    Some(verdict.because(reason))
}

fn crashed(status: ExitStatus, stderr: &str) -> Option<Failure> {
    // A request too large to grant touches no memory, so only its message gives it away.
    let refusals = ["memory allocation of ", "std::bad_alloc", "\nMemoryError"];
    if status.success() {
        None
    } else if refusals.iter().any(|refusal| stderr.contains(refusal)) {
        Some(Verdict::MemoryLimit.because("asked for more memory than there is"))
    } else {
        Some(Verdict::RuntimeError.because(format!("ended with {status}")))
    }
}
