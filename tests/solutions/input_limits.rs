//! Inputs that break the statement's promises or sizes, and are still answered.

use crate::input_forms::refusal;
use crate::programs::{answer, tuned};
use crate::shipped::Shipped;
use crate::{paste, Suite};
use anyhow::{ensure, Context, Result};
use boj_harness::compare::compare;
use boj_harness::problem::Problem;
use boj_harness::referee::Referee;
use itertools::Itertools;
use std::io::Read;
use std::process::{Command, Stdio};

pub fn add(suite: &mut Suite, shipped: &Shipped) {
    suite.add_judged("input::largest", shipped.largest);
    for &(name, input, expected) in shipped.tolerated {
        suite.add(format!("input::{name}"), move |problem| {
            same(&answer(&tuned(problem)?, input)?, expected)
        });
    }
    if shipped.id == "1181" {
        suite.add("input::word_too_long", word_too_long);
    }
}

fn same(output: &str, expected: &str) -> Result<()> {
    let ruling = compare(output, expected);
    ensure!(ruling.is_accepted(), ruling);
    Ok(())
}

/// Uses the optimised build, since a debug build takes too long at these sizes.
fn answers(referee: &Referee, input: &str, expected: &str) -> Result<()> {
    same(&answer(&paste::build(referee)?, input)?, expected)
}

/// 500 words that each differ from the rest at one place: the deepest that the sort can go.
pub fn most_words(referee: &Referee) -> Result<()> {
    let words = (0..500).map(|at| format!("{}b{}\n", "a".repeat(at), "a".repeat(499 - at)));
    answers(
        referee,
        &format!("200000\n{}", words.clone().join("").repeat(400)),
        &words.rev().join(""),
    )
}

pub fn most_points(referee: &Referee) -> Result<()> {
    let points = ["1000000 -1000000\n", "-1000000 1000000\n", "999999 1\n", "-1000000 -1000000\n"];
    let sorted = [3, 1, 2, 0].map(|index| points[index].repeat(250_000));
    answers(referee, &format!("1000000\n{}", points.concat().repeat(250_000)), &sorted.concat())
}

/// One path through every vertex but the first, and then loops.
pub fn most_edges(referee: &Referee) -> Result<()> {
    let path = (2..1_000_000).format_with("", |u, emit| emit(&format_args!("{} {u}\n", u + 1)));
    answers(referee, &format!("1000000 10000000\n{path}{}", "1 1\n".repeat(9_000_002)), "2\n")
}

/// Only the diagonal from the first tile down to the right matches.
pub fn most_rows(referee: &Referee) -> Result<()> {
    let (mut input, mut path, mut before) = ("2000\n".to_string(), Vec::new(), 0);
    for row in 0..2000 {
        let (width, index) = (2000 - row % 2, row / 2);
        input +=
            &["2 3\n".repeat(index), "1 1\n".into(), "2 3\n".repeat(width - index - 1)].concat();
        path.push(before + index + 1);
        before += width;
    }
    answers(referee, &input, &format!("2000\n{}\n", path.iter().join(" ")))
}

/// The whole answer is 4 GiB, so this checks its start, which is the answer for 22 discs.
pub fn most_discs(referee: &Referee) -> Result<()> {
    let program = tuned(&referee.problem)?;
    let small = answer(&program, "22\n")?;
    let expected = small.replacen("4194303", "1073741823", 1);
    let mut input = tempfile::NamedTempFile::new()?;
    std::io::Write::write_all(&mut input, b"30\n")?;
    let mut child =
        Command::new(&program.command[0]).stdin(input.reopen()?).stdout(Stdio::piped()).spawn()?;
    let mut start = String::new();
    child
        .stdout
        .take()
        .context("no pipe")?
        .take(expected.len() as u64)
        .read_to_string(&mut start)?;
    child.kill()?;
    child.wait()?;
    same(&start, &expected)
}

fn word_too_long(problem: &Problem) -> Result<()> {
    let line = refusal(problem, format!("1\n{}\n", "a".repeat(501)))?;
    ensure!(line.starts_with("2: expected a word") && line.ends_with("(501 bytes)"), "{line}");
    Ok(())
}
