//! What the exit of a checker or an interactor means, by testlib's convention.

use crate::run::{Ending, Run};
use crate::verdict::{Ruling, Verdict};
use anyhow::{bail, Result};

/// A finished run of a checker or an interactor.
pub struct Hearing<'a> {
    pub role: &'a str,
    /// The program with its arguments, for a message.
    pub call: String,
    pub run: &'a Run,
    pub stdout: &'a str,
    /// What the solution said, which the helper may quote.
    pub judged: &'a str,
}

impl Hearing<'_> {
    /// An error means that the helper failed, which is no verdict.
    pub fn ruling(&self) -> Result<Ruling> {
        let Self { role, call, run, .. } = self;
        let message = self.message();
        match run.ending {
            Ending::Exit(0) => Ok(Ruling::ACCEPTED),
            Ending::Exit(1) if !self.has_crashed() => Ok(Verdict::WrongAnswer.because(message)),
            Ending::Exit(2) if !self.has_crashed() => Ok(Verdict::Presentation.because(message)),
            Ending::Exit(code @ (42 | 43)) => bail!(
                "the {role} failed: `{call}` exited with {code}, as a Kattis validator does. Those \
                 take other arguments, and are not supported: write it in testlib's way"
            ),
            _ => bail!("the {role} failed: `{call}` {}: {message}", run.ruling.reason),
        }
    }

    pub fn message(&self) -> String {
        let said =
            [self.run.stderr.trim(), self.stdout.trim()].into_iter().find(|text| !text.is_empty());
        said.map_or(format!("the {} gave no reason", self.role), String::from)
    }

    /// An uncaught exception exits with 1 in Python and Java, and a usage error with 1 or 2, so
    /// only the helper's own words tell them from a verdict. What it quotes is not its own.
    fn has_crashed(&self) -> bool {
        const OPENINGS: [&str; 6] = [
            "traceback (most recent call last)",
            "usage:",
            "exception in thread ",
            "error: could not find or load main class",
            "error: main method ",
            "error occurred during initialization of vm",
        ];
        let said = format!("{}\n{}", self.run.stderr, self.stdout).to_lowercase();
        OPENINGS.iter().any(|opening| {
            said.lines().any(|line| line.starts_with(opening))
                && !self.judged.to_lowercase().contains(opening)
        })
    }
}
