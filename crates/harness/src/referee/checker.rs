//! Asks a user's checker about an output, and tests whether it can fail at all.

use crate::compile::Program;
use crate::files::text;
use crate::language::limits::GENEROUS;
use crate::problem::cases::Case;
use crate::problem::settings::CheckerStyle;
use crate::referee::testlib::Hearing;
use crate::run::{Ending, Run, Runner};
use crate::verdict::{Ruling, Verdict};
use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;

const BOTH_STYLES: &str = "Say in problem.toml how it is to be called:
  checker_style = \"testlib\"   as `checker input output answer`; it has to reject by exiting with 1
  checker_style = \"boj\"       as `checker input answer output`; a failed `assert` rejects too";

pub struct Checker<'a> {
    pub program: Program,
    /// With none, it is called in testlib's.
    pub style: Option<CheckerStyle>,
    pub case: &'a Case,
}

impl Checker<'_> {
    /// An error means that the case or the checker is at fault.
    pub fn ask(&self, runner: &mut Runner, output: &str) -> Result<Ruling> {
        let style = self.style.unwrap_or(CheckerStyle::Testlib);
        let (run, stdout) = self.run(runner, style, output)?;
        let call = format!("{} {}", self.program.name, arguments(style).join(" "));
        let hearing = Hearing { role: "checker", call, run: &run, stdout: &stdout, judged: output };
        match (style, run.ending) {
            (CheckerStyle::Boj, Ending::Exit(_) | Ending::Signal) if !run.ruling.is_accepted() => {
                Ok(Verdict::WrongAnswer.because(hearing.message()))
            }
            (CheckerStyle::Testlib, _) if has_failed_an_assert(&run) => {
                hearing.ruling().map_err(|error| anyhow!("{error}\n{}", self.advice_on_an_assert()))
            }
            _ => hearing.ruling(),
        }
    }

    fn advice_on_an_assert(&self) -> &'static str {
        // None of BOJ's own checkers is in Python.
        if self.program.language.is_python() {
            "Reject with `sys.exit(1)`, and not with `assert`."
        } else if self.style.is_some() {
            "Reject by exiting with 1, and not with `assert`."
        } else {
            BOTH_STYLES
        }
    }

    /// For an accepted output that is not the answer. One of BOJ's checkers, called in testlib's
    /// order, compares the two the wrong way round, and so accepts a worse one.
    pub fn require_the_other_order_to_accept(
        &self,
        runner: &mut Runner,
        output: &str,
    ) -> Result<()> {
        if self.style.is_some() || self.case.answer.is_empty() {
            return Ok(());
        }
        let (name, (run, _)) = (&self.program.name, self.run(runner, CheckerStyle::Boj, output)?);
        ensure!(
            run.ruling.is_accepted(),
            "{name} accepts the output in testlib's order, and rejects it in BOJ's.\n{BOTH_STYLES}"
        );
        Ok(())
    }

    /// Whether it takes nonsense, and does not reject empty output either. To crash on the second
    /// is no rejection: a checker that prints "WA" and exits with 0 may well do so.
    pub fn accepts_anything(&self, runner: &mut Runner) -> bool {
        let mut accepts =
            |output: &str| self.ask(runner, output).map(|ruling| ruling.is_accepted());
        accepts(&nonsense(&self.case.answer)).unwrap_or(false) && accepts("").unwrap_or(true)
    }

    /// Also returns the start of its stdout.
    fn run(&self, runner: &mut Runner, style: CheckerStyle, output: &str) -> Result<(Run, String)> {
        let mut files = Vec::new();
        for name in arguments(style) {
            let text = match name {
                "input" => &self.case.input,
                "answer" => &self.case.answer,
                _ => output,
            };
            files.push(runner.write(name, text)?.into());
        }
        let (run, mut stdout) = runner.run(&self.program, &files, b"", GENEROUS)?;
        stdout.truncate(GENEROUS.stderr_kept);
        Ok((run, text::lossy(stdout)))
    }
}

fn arguments(style: CheckerStyle) -> [&'static str; 3] {
    match style {
        CheckerStyle::Testlib => ["input", "output", "answer"],
        CheckerStyle::Boj => ["input", "answer", "output"],
    }
}

/// Every language says so in that word, unless the checker has called `abort` itself.
fn has_failed_an_assert(run: &Run) -> bool {
    let said = format!("{}{}", run.stderr, run.ruling.reason).to_lowercase();
    !run.ruling.is_accepted() && ["assertion", "sigabrt"].iter().any(|word| said.contains(word))
}

/// It has the answer's shape, so that a checker gets as far as its decision.
fn nonsense(answer: &str) -> String {
    const NUMBER: &str = "-918273645";
    if answer.trim().is_empty() {
        return format!("{NUMBER}\n");
    }
    let spoil = |token: &str| if token.parse::<f64>().is_ok() { NUMBER } else { "zqxj" };
    answer.lines().map(|line| line.split_whitespace().map(spoil).join(" ") + "\n").collect()
}
