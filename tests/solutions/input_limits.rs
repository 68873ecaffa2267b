//! Inputs that break the statement's promises or sizes, and are still answered.

use crate::programs::{tuned, Feeder};
use crate::subject::{Subject, Suite};
use anyhow::{ensure, Context, Result};
use boj_harness::built_in::{BuiltIn, Largest};
use boj_harness::verdict::exact::compare;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

pub fn add(suite: &mut Suite, built_in: &'static BuiltIn) {
    suite.add("input::largest", |subject| answers(subject, (built_in.block_tests.largest)()));
    for &(name, input, expected) in built_in.block_tests.tolerated {
        suite.add(format!("input::{name}"), move |subject| {
            same(&Feeder::of(subject)?.answer(input)?, expected)
        });
    }
    if built_in.id == "1181" {
        suite.add("input::word_too_long", word_too_long);
    }
}

fn same(output: &str, expected: &str) -> Result<()> {
    let ruling = compare(output, expected);
    ensure!(ruling.is_accepted(), ruling);
    Ok(())
}

fn answers(subject: &Subject, largest: Largest) -> Result<()> {
    let program = tuned(subject)?;
    if largest.is_whole {
        return same(&Feeder::of(subject)?.answer(largest.input)?, &largest.answer);
    }
    let mut child =
        Command::new(&program.command[0]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no pipe")?.write_all(largest.input.as_bytes())?;
    let stdout = child.stdout.take().context("no pipe")?;
    let start = std::io::read_to_string(stdout.take(largest.answer.len() as u64))?;
    child.kill()?;
    child.wait()?;
    same(&start, &largest.answer)
}

fn word_too_long(subject: &Subject) -> Result<()> {
    let mut solution = Feeder::of(subject)?;
    let line = solution.refusal(format!("1\n{}\n", "a".repeat(501)))?;
    ensure!(line.starts_with("2: expected a word") && line.ends_with("(501 bytes)"), "{line}");
    Ok(())
}
