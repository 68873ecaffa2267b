//! A line for each of several solutions, and the end of their test.

use super::trial::Outcome;
use crate::status::Status;
use crate::terminal::report::{self, count, say};
use anyhow::{ensure, Result};
use boj_harness::files::text::short_path;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::Path;

pub struct Line {
    id: String,
    /// `None` if it could not be judged.
    verdict: Option<Verdict>,
    pub text: String,
}

impl Line {
    pub fn new(id: &str, path: &Path, outcome: &Result<Outcome>) -> Self {
        let (verdict, code, remark) = match outcome {
            Ok(Outcome { verdict, remark, .. }) => {
                (Some(*verdict), report::code(*verdict, 3), remark.clone())
            }
            Err(error) => {
                let cause = report::lines(format!("{error:#}").lines().next().unwrap_or_default());
                (None, "?  ".into(), format!("not judged: {cause}"))
            }
        };
        let text = format!("  {code} {id:>5}  {}  {remark}", report::visible(&short_path(path)));
        Self { id: id.into(), verdict, text: text.trim_end().into() }
    }
}

/// Ends with the failures, so that they are what stays on the screen.
pub fn conclude(lines: &[Line]) -> Result<Status> {
    let (unchecked, decided): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| line.verdict == Some(Verdict::Unchecked));
    mention(&unchecked.iter().map(|line| line.id.clone()).collect_vec(), "solution", "unchecked")?;
    ensure!(!decided.is_empty(), "nothing passed or failed: compare the outputs by eye");

    let all = count(decided.len(), "solution");
    let failures = decided.iter().filter(|line| line.verdict != Some(Verdict::Accepted));
    let failures = failures.collect_vec();
    if failures.is_empty() {
        say(format!("{}: {all} passed", report::verdict(Verdict::Accepted)))?;
    } else {
        say(format!("Not accepted, {} of {all}:", failures.len()))?;
    }
    for line in &failures {
        say(&line.text)?;
    }
    let statuses = failures.iter().map(|line| line.verdict.map_or(Status::NotJudged, Status::from));
    Ok(statuses.max().unwrap_or(Status::Success))
}

pub fn mention(ids: &[String], noun: &str, state: &str) -> Result<()> {
    const MOST_NAMED: usize = 8;
    if !ids.is_empty() {
        let more = if ids.iter().dedup().count() > MOST_NAMED { ", ..." } else { "" };
        let named = ids.iter().dedup().take(MOST_NAMED).join(", ");
        say(format!("{} {state}: {named}{more}", count(ids.len(), noun)))?;
    }
    Ok(())
}
