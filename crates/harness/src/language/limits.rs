//! How much a program may use.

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
    pub(crate) fn idle_time(self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }
}
