//! How a run went.

use crate::files::shown::{lines, visible, MOST_LINES};
use crate::verdict::{Ruling, Verdict};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Serialize, Deserialize)]
pub struct Run {
    /// Accepted if the program kept to its limits and exited with 0.
    pub ruling: Ruling,
    pub ending: Ending,
    pub usage: Usage,
    pub stderr: String,
}

impl Run {
    /// Why it failed, with the end of its stderr if there is any.
    pub fn reason(&self) -> String {
        let mut text = lines(&self.ruling.reason);
        if !self.stderr.trim().is_empty() {
            text += "\nEnd of stderr:";
            for line in self.stderr.trim().lines().tail(MOST_LINES / 2) {
                text += &format!("\n  {}", visible(line));
            }
        }
        text
    }

    /// Whether one of Rust's overflow checks has ended it.
    pub fn has_overflowed(&self) -> bool {
        self.ruling.verdict == Verdict::RuntimeError
            && self.stderr.lines().any(|line| line.ends_with("with overflow"))
    }
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// By itself and within its limits, with this code.
    Exit(i32),
    Signal,
    // The rest are limits that it passed. Its exit code then means nothing.
    Memory,
    Output,
    CpuTime,
    Waiting,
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
