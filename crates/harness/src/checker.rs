//! What the exit of a checker or an interactor means, by testlib's convention.

use crate::run::{Ending, Run};
use crate::verdict::{Ruling, Verdict};
use anyhow::{bail, Result};

/// `role` names the program. An error means that it failed, which is no verdict.
pub fn ruling(role: &str, run: &Run, stdout: &str) -> Result<Ruling> {
    let message = [run.stderr.trim(), stdout.trim()].into_iter().find(|text| !text.is_empty());
    let message = message.map_or(format!("the {role} gave no reason"), String::from);
    let crashed = run.stderr.lines().chain(stdout.lines()).any(is_own_failure);
    match run.ending {
        Ending::Exit(0) => Ok(Ruling::ACCEPTED),
        Ending::Exit(1) if !crashed => Ok(Verdict::WrongAnswer.because(message)),
        Ending::Exit(2) if !crashed => Ok(Verdict::Presentation.because(message)),
        _ => bail!("the {role} failed ({}): {message}", run.ruling.reason),
    }
}

/// An uncaught exception exits with 1 in Python and Java, and a usage error with 1 or 2. Only
/// their messages tell them from a verdict.
fn is_own_failure(line: &str) -> bool {
    let openings = [
        "traceback (most recent call last)",
        "usage:",
        "exception in thread ",
        "error: could not find or load main class",
        "error: main method ",
        "error occurred during initialization of vm",
    ];
    let line = line.to_lowercase();
    openings.iter().any(|opening| line.starts_with(opening))
}
