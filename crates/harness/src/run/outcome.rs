//! How a run went.

use crate::verdict::Ruling;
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
