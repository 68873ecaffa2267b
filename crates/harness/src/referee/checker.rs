//! Asks a user's checker about an output, and tests whether it can fail at all.

use crate::build::Program;
use crate::files::text;
use crate::language::limits::GENEROUS;
use crate::problem::cases::Case;
use crate::referee::testlib::Hearing;
use crate::run::Runner;
use crate::verdict::Ruling;
use anyhow::Result;
use itertools::Itertools;

/// An error means that the case or the checker is at fault.
pub fn ask(runner: &mut Runner, checker: &Program, case: &Case, output: &str) -> Result<Ruling> {
    let files = [
        runner.write("input", &case.input)?.into(),
        runner.write("output", output)?.into(),
        runner.write("answer", &case.answer)?.into(),
    ];
    let (run, mut stdout) = runner.run(checker, &files, b"", GENEROUS)?;
    stdout.truncate(GENEROUS.stderr_kept);
    let call = format!("{} input output answer", checker.name);
    Hearing { role: "checker", call, run: &run, stdout: &text::lossy(stdout), judged: output }
        .ruling()
}

/// Whether it takes nonsense, and does not reject empty output either. To crash on the second is
/// no rejection: a checker that prints "WA" and exits with 0 may well do so.
pub fn accepts_anything(runner: &mut Runner, checker: &Program, case: &Case) -> bool {
    let mut accepts =
        |output: &str| ask(runner, checker, case, output).map(|ruling| ruling.is_accepted());
    accepts(&nonsense(&case.answer)).unwrap_or(false) && accepts("").unwrap_or(true)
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
