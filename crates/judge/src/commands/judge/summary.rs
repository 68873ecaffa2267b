//! A line for each of several solutions, and the end of their test.

use super::trial::Outcome;
use crate::status::Status;
use crate::terminal::report::{self, say};
use anyhow::Result;
use boj_harness::files::text::short_path;
use boj_harness::verdict::Verdict;
use std::path::Path;

pub struct Line {
    pub status: Status,
    pub text: String,
}

impl Line {
    pub fn new(id: &str, path: &Path, outcome: &Result<Outcome>) -> Self {
        let (status, code, remark) = match outcome {
            Ok(Outcome { verdict, remark }) => {
                (Status::from(*verdict), report::code(*verdict, 3), remark.clone())
            }
            Err(error) => {
                let cause = report::lines(format!("{error:#}").lines().next().unwrap_or_default());
                (Status::NotJudged, "?  ".into(), format!("not judged: {cause}"))
            }
        };
        let text = format!("  {code} {id:>5}  {}  {remark}", report::visible(&short_path(path)));
        Self { status, text: text.trim_end().into() }
    }
}

/// Ends with the failures, so that they are what stays on the screen.
pub fn conclude(lines: &[Line]) -> Result<Status> {
    let all = report::count(lines.len(), "solution");
    let failures: Vec<&Line> = lines.iter().filter(|line| line.status != Status::Success).collect();
    if failures.is_empty() {
        say(format!("{}: {all} passed", report::verdict(Verdict::Accepted)))?;
    } else {
        say(format!("Not accepted, {} of {all}:", failures.len()))?;
    }
    for line in &failures {
        say(&line.text)?;
    }
    Ok(failures.iter().map(|line| line.status).max().unwrap_or(Status::Success))
}
