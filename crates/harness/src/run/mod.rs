//! Runs programs, and stops them at their limits.
//!
//! A [`Runner`] has a scratch folder and a [`supervisor`] process, which starts each program
//! as a [`process`] and watches it.

mod environment;
mod interaction;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod process;
mod relay;
mod runner;
mod stderr_tail;
mod supervisor;

pub use interaction::Interaction;
pub use runner::Runner;
pub use supervisor::serve_if_asked;

use crate::verdict::Ruling;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// For programs that are not being judged: enough for a slow one, and an end to a broken one.
pub const GENEROUS: Limits = Limits::new(Duration::from_secs(20), 2 << 30);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes on stdout.
    pub output: u64,
    /// Stderr has no limit, but only about this many bytes of its end are kept.
    pub stderr_kept: usize,
}

impl Limits {
    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory, output: 256 << 20, stderr_kept: 16 << 10 }
    }

    /// The backstop for a program that waits, and so never uses up its CPU time.
    fn idle_time(self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    /// Accepted if the program kept to its limits and exited with 0.
    pub ruling: Ruling,
    pub exit_code: Option<i32>,
    pub usage: Usage,
    pub stderr: String,
}

/// What a program and its children have used. `None` is a figure that the platform does not give.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Option<Duration>,
    pub memory: Option<u64>,
}

impl Usage {
    /// The larger of each figure.
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}
