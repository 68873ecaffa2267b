//! How a run went.

use crate::files::shown::{lines, visible, MOST_LINES};
use crate::files::text::tidy;
use crate::verdict::{Ruling, Verdict};
use anyhow::{ensure, Context, Result};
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
    /// The end of its stderr if there is any, and then why it failed.
    pub fn reason(&self) -> String {
        end_of_stderr(&self.stderr) + &lines(&self.ruling.reason)
    }

    /// The tidied `output` of a run that had to succeed. `call` names the program and its arguments.
    pub fn printed(&self, call: &str, output: Vec<u8>) -> Result<String> {
        ensure!(
            self.ruling.is_accepted(),
            "{call} failed: {}\n{}",
            self.ruling.reason,
            self.stderr
        );
        tidy(output).with_context(|| format!("cannot read what {call} printed"))
    }

    /// Whether one of Rust's overflow checks has ended it.
    pub fn has_overflowed(&self) -> bool {
        self.ruling.verdict == Verdict::RuntimeError
            && self.stderr.lines().any(|line| line.ends_with("with overflow"))
    }
}

/// Under a heading, with a line end after it. It is empty for a blank text.
pub fn end_of_stderr(text: &str) -> String {
    let end = text
        .trim()
        .lines()
        .tail(MOST_LINES / 2)
        .map(|line| format!("  {}\n", visible(line)))
        .join("");
    if end.is_empty() {
        end
    } else {
        format!("End of stderr:\n{end}")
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
