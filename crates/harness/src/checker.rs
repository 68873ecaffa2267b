//! What the exit of a checker or an interactor means, by testlib's convention.

use crate::run::Run;
use crate::verdict::{Ruling, Verdict};
use anyhow::{bail, Result};

/// `role` names the program. An error means that it failed, which is no verdict.
pub fn ruling(role: &str, run: &Run, stdout: &str) -> Result<Ruling> {
    let message = [run.stderr.trim(), stdout.trim()].into_iter().find(|text| !text.is_empty());
    let message = message.map_or(format!("the {role} gave no reason"), String::from);
    // A Python program that crashes exits with 1 too, which must not read as a verdict.
    let crashed = run.stderr.contains("Traceback (most recent call last)");
    match run.exit_code {
        _ if run.ruling.is_accepted() => Ok(Ruling::ACCEPTED),
        Some(1) if !crashed => Ok(Verdict::WrongAnswer.because(message)),
        Some(2) if !crashed => Ok(Verdict::Presentation.because(message)),
        _ => bail!("the {role} failed ({}): {message}", run.ruling.reason),
    }
}
