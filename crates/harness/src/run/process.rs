//! One running program, watched against its limits.

use super::outcome::{Ending, Run, Usage};
use super::platform::Tree;
use super::stderr_tail::StderrTail;
use crate::language::limits::Limits;
use crate::verdict::{Ruling, Verdict};
use anyhow::{ensure, Context, Result};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How often a program is measured. Its end is noticed at once.
const PROBE_INTERVAL: Duration = Duration::from_millis(5);

/// Whether the judge that started this supervisor is gone.
pub static IS_ABANDONED: AtomicBool = AtomicBool::new(false);

/// All that it takes to start a program.
#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub command: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    pub limits: Limits,
    /// In bytes.
    pub stack: u64,
    pub is_helper: bool,
    /// Threads with this in their name are not charged for, where the platform can tell them.
    pub background_threads: Option<String>,
}

pub struct Process {
    pub tree: Tree,
    limits: Limits,
    stderr: StderrTail,
    peak: Usage,
    probed: Instant,
}

impl Process {
    /// Starts it in `folder`, which is emptied first.
    pub fn start(launch: &Launch, folder: &Path, stdin: Stdio, stdout: Stdio) -> Result<Self> {
        empty(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
        let (program, arguments) = launch.command.split_first().context("an empty command")?;
        let mut command = Command::new(program);
        command.args(arguments).envs(launch.environment.clone()).current_dir(folder);
        command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
        let mut tree = Tree::start(command, launch)
            .with_context(|| format!("cannot run {}", program.to_string_lossy()))?;
        let stderr = StderrTail::follow(tree.child.stderr.take(), launch.limits.stderr_kept);
        let (limits, peak) = (launch.limits, Usage::default());
        Ok(Self { tree, limits, stderr, peak, probed: Instant::now() })
    }

    /// Measures it, and returns for how long it has been idle since the last probe.
    pub fn probe(&mut self) -> Duration {
        let interval = self.probed.elapsed();
        self.probed += interval;
        let (cpu_before, (usage, is_runnable)) = (self.peak.cpu, self.tree.measure());
        self.peak = self.peak.max(usage);
        let worked = self.peak.cpu.unwrap_or_default() - cpu_before.unwrap_or_default();
        // Waiting for a turn on a busy machine is not the program's fault.
        if is_runnable {
            Duration::ZERO
        } else {
            interval.saturating_sub(worked)
        }
    }

    /// Waits until the next probe is due. `false` once it has ended, or passed a limit by
    /// having `written` so many bytes, been `idle` so long, or used too much.
    pub fn goes_on(&self, written: u64, idle: Duration) -> Result<bool> {
        // Dropping a process stops it, so an error is all that it takes.
        ensure!(!IS_ABANDONED.load(Ordering::Relaxed), "the judge is gone");
        let within_limits = exceeded(self.limits, self.peak, written, idle).is_none();
        Ok(within_limits && !self.tree.ends_within(PROBE_INTERVAL))
    }

    /// Whether it runs at this moment, within its time and memory.
    pub fn goes_on_now(&self) -> bool {
        exceeded(self.limits, self.peak, 0, Duration::ZERO).is_none()
            && !self.tree.ends_within(Duration::ZERO)
    }

    /// Lets it run to its end or its limits.
    pub fn run_out(mut self, written: impl Fn() -> u64) -> Result<Run> {
        let mut idle = Duration::ZERO;
        while self.goes_on(written(), idle)? {
            idle += self.probe();
        }
        self.finish(written(), idle)
    }

    /// Stops it, if it still runs, and all that it started.
    pub fn finish(mut self, written: u64, idle: Duration) -> Result<Run> {
        let (status, usage) = self.tree.finish()?;
        let (usage, stderr) = (usage.max(self.peak), self.stderr.finish());
        let (ending, ruling) = exceeded(self.limits, usage, written, idle).unwrap_or_else(|| {
            (status.code().map_or(Ending::Signal, Ending::Exit), by_exit(status, &stderr))
        });
        Ok(Run { ruling, ending, usage, stderr })
    }
}

fn empty(folder: &Path) -> std::io::Result<()> {
    match folder.read_dir().map(|mut entries| entries.next().is_none()) {
        Ok(true) => return Ok(()),
        Ok(false) => std::fs::remove_dir_all(folder)?,
        Err(_) => {}
    }
    std::fs::create_dir(folder)
}

fn exceeded(
    limits: Limits,
    usage: Usage,
    written: u64,
    idle: Duration,
) -> Option<(Ending, Ruling)> {
    if usage.memory > Some(limits.memory) {
        let reason = format!("used more than {} MB", limits.memory >> 20);
        Some((Ending::Memory, Verdict::MemoryLimit.because(reason)))
    } else if written > limits.output {
        let reason = format!("wrote more than {} KB", limits.output >> 10);
        Some((Ending::Output, Verdict::OutputLimit.because(reason)))
    } else if usage.cpu > Some(limits.time) {
        let reason = format!("used more than {} s of CPU time", limits.time.as_secs_f64());
        Some((Ending::CpuTime, Verdict::TimeLimit.because(reason)))
    } else if idle > limits.idle_time() {
        let reason =
            format!("slept or waited for more than {} s", limits.idle_time().as_secs_f64());
        Some((Ending::Waiting, Verdict::TimeLimit.because(reason)))
    } else {
        None
    }
}

fn by_exit(status: ExitStatus, stderr: &str) -> Ruling {
    // A request too large to grant touches no memory, so only its message gives it away.
    let refusals =
        ["memory allocation of ", "std::bad_alloc", "\nMemoryError", "java.lang.OutOfMemoryError"];
    if status.success() {
        Ruling::ACCEPTED
    } else if refusals.iter().any(|refusal| stderr.contains(refusal)) {
        Verdict::MemoryLimit.because("asked for more memory than there is")
    } else {
        Verdict::RuntimeError.because(format!("ended with {status}{}", crash_name(status)))
    }
}

/// Windows gives a crash only a code.
fn crash_name(status: ExitStatus) -> &'static str {
    match status.code().map(|code| code as u32) {
        Some(0xc000_00fd) => " (stack overflow)",
        Some(0xc000_0005) => " (access violation: a bad pointer or index)",
        Some(0xc000_0094) => " (division by zero)",
        Some(0xc000_0095) => " (integer overflow)",
        Some(0xc000_001d) => " (illegal instruction)",
        Some(0xc000_0374) => " (heap corruption)",
        Some(0xc000_0409) => " (abort, or an overrun of a buffer on the stack)",
        Some(0xc000_0135 | 0xc000_0139) => " (a DLL is missing, or of the wrong version)",
        _ => "",
    }
}

#[cfg(all(test, windows))]
mod tests {
    use super::*;
    use std::os::windows::process::ExitStatusExt;

    #[test]
    fn a_stack_overflow_is_named() {
        let ruling = by_exit(ExitStatus::from_raw(0xc000_00fd), "");
        assert!(ruling.reason.ends_with("0xc00000fd (stack overflow)"), "{ruling}");
    }
}
