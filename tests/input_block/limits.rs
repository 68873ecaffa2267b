//! Inputs that break the statement's promises or sizes, and are still answered.

use super::feeder::{add_test, Feeder};
use crate::support::{NamedCase, Solution, Suite, LIMITS};
use anyhow::{bail, ensure, Context, Result};
use boj_harness::built_in::{BuiltIn, Largest};
use boj_harness::files::text;
use boj_harness::problem::cases::Case;
use boj_harness::referee::Attempt;
use boj_harness::verdict::exact::compare;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

pub fn add_tests(suite: &mut Suite, built_in: &'static BuiltIn) {
    suite.add("input::largest", |solution| match (built_in.block_tests.largest)() {
        Largest { input, answer, is_whole: true } => answers(solution, "largest", input, answer),
        Largest { input, answer, .. } => starts_to_answer(solution, &input, &answer),
    });
    for &(name, input, answer) in built_in.block_tests.tolerated {
        suite.add(format!("input::{name}"), move |solution| {
            answers(solution, name, input.into(), answer.into())
        });
    }
    if built_in.id == "1181" {
        add_test(suite, "word_too_long", word_too_long);
    }
}

/// The text is compared, since a problem's checker takes only the inputs of its statement.
fn answers(solution: &Solution, name: &str, input: String, answer: String) -> Result<()> {
    let program = solution.built_alone()?;
    let (mut run, output) =
        solution.with_a_runner(|runner| runner.run(&program, &[], input.as_bytes(), LIMITS))?;
    let output = text::lossy(output);
    if run.ruling.is_accepted() {
        run.ruling = compare(&output, &answer);
    }
    let attempt = Attempt { run, output, is_exchange: false };
    if !attempt.is_accepted() {
        let case = NamedCase { name: name.into(), recipe: None, texts: Case::new(input, answer) };
        bail!(solution.describe_failure(&program, &case, &attempt)?);
    }
    Ok(())
}

/// For an answer that is too long to wait for.
fn starts_to_answer(solution: &Solution, input: &str, start_of_the_answer: &str) -> Result<()> {
    let mut command = Command::new(&solution.built_alone()?.command[0]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
    let stdout = child.stdout.take().context("no pipe")?;
    let start = std::io::read_to_string(stdout.take(start_of_the_answer.len() as u64))?;
    child.kill()?;
    child.wait()?;
    let ruling = compare(&start, start_of_the_answer);
    if !ruling.is_accepted() {
        bail!("{ruling}\nInput ({})", solution.referee.save_input("largest", input.as_bytes())?);
    }
    Ok(())
}

fn word_too_long(feeder: &mut Feeder) -> Result<()> {
    let line = feeder.refusal(format!("1\n{}\n", "a".repeat(501)))?;
    ensure!(line.starts_with("2: expected a word") && line.ends_with("of 501 bytes"), "{line}");
    Ok(())
}
