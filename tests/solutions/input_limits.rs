//! Inputs that break the statement's promises or sizes, and are still answered.

use crate::input_forms::refusal;
use crate::programs::{answer, tuned};
use crate::{paste, Suite};
use anyhow::{ensure, Context, Result};
use boj_harness::compare::compare;
use boj_harness::problem::Problem;
use itertools::Itertools;
use std::io::Read;
use std::process::{Command, Stdio};

pub fn add(suite: &mut Suite) {
    let id = suite.problem.id.clone();
    match id.as_str() {
        "1181" => {
            suite.add("input::largest", |problem| largest(problem, most_words()));
            suite.add("input::word_too_long", word_too_long);
        }
        "11650" => {
            suite.add("input::largest", |problem| largest(problem, most_points()));
            add_small(suite, "repeated_points", "3\n1 2\n0 5\n1 2\n", "0 5\n1 2\n1 2\n");
        }
        "11724" => {
            suite.add("input::largest", |problem| largest(problem, most_edges()));
            add_small(suite, "loops_and_repeats", "3 5\n1 2\n2 1\n3 3\n1 2\n1 1\n", "2\n");
        }
        "11729" => suite.add("input::largest", most_discs),
        _ => suite.add("input::largest", |problem| largest(problem, most_rows())),
    }
}

fn add_small(suite: &mut Suite, name: &str, input: &'static str, expected: &'static str) {
    suite.add(format!("input::{name}"), move |problem| {
        compare(&answer(&tuned(problem), input)?, expected)
            .map_or(Ok(()), |wrong| Err(wrong.into()))
    });
}

/// Uses the optimised build, since a debug build takes too long at these sizes.
fn largest(problem: &Problem, (input, expected): (String, String)) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let output = answer(&paste::build(problem, folder.path())?, input)?;
    compare(&output, &expected).map_or(Ok(()), |wrong| Err(wrong.into()))
}

/// 500 words that each differ from the rest at one place: the deepest that the sort can go.
fn most_words() -> (String, String) {
    let words = (0..500).map(|at| format!("{}b{}\n", "a".repeat(at), "a".repeat(499 - at)));
    (format!("200000\n{}", words.clone().join("").repeat(400)), words.rev().join(""))
}

fn most_points() -> (String, String) {
    let points = ["1000000 -1000000\n", "-1000000 1000000\n", "999999 1\n", "-1000000 -1000000\n"];
    let sorted = [3, 1, 2, 0].map(|index| points[index].repeat(250_000));
    (format!("1000000\n{}", points.concat().repeat(250_000)), sorted.concat())
}

/// One path through every vertex but the first, and then loops.
fn most_edges() -> (String, String) {
    let path = (2..1_000_000).format_with("", |u, emit| emit(&format_args!("{} {u}\n", u + 1)));
    (format!("1000000 10000000\n{path}{}", "1 1\n".repeat(9_000_002)), "2\n".into())
}

/// Only the diagonal from the first tile down to the right matches.
fn most_rows() -> (String, String) {
    let (mut input, mut path, mut before) = ("2000\n".to_string(), Vec::new(), 0);
    for row in 0..2000 {
        let (width, index) = (2000 - row % 2, row / 2);
        input +=
            &["2 3\n".repeat(index), "1 1\n".into(), "2 3\n".repeat(width - index - 1)].concat();
        path.push(before + index + 1);
        before += width;
    }
    (input, format!("2000\n{}\n", path.iter().join(" ")))
}

/// The whole answer is 4 GiB, so this checks its start, which is the answer for 18 discs.
fn most_discs(problem: &Problem) -> Result<()> {
    let small = answer(&tuned(problem), "18\n")?;
    let expected = small.replacen("262143", "1073741823", 1);
    let mut input = tempfile::NamedTempFile::new()?;
    std::io::Write::write_all(&mut input, b"30\n")?;
    let mut child =
        Command::new(tuned(problem)).stdin(input.reopen()?).stdout(Stdio::piped()).spawn()?;
    let mut start = String::new();
    child
        .stdout
        .take()
        .context("no pipe")?
        .take(expected.len() as u64)
        .read_to_string(&mut start)?;
    child.kill()?;
    child.wait()?;
    compare(&start, &expected).map_or(Ok(()), |wrong| Err(wrong.into()))
}

fn word_too_long(problem: &Problem) -> Result<()> {
    let line = refusal(problem, format!("1\n{}\n", "a".repeat(501)))?;
    ensure!(line.starts_with("2: expected a word") && line.ends_with("(501 bytes)"), "{line}");
    Ok(())
}
