//! The solution that a command was asked to run: built, and with the limits that apply to it.

pub mod choice;
pub mod diagnose;
pub mod export;
pub mod failure;
pub mod history;
mod old_rust;
pub mod options;

use crate::terminal::report;
use anyhow::Result;
use boj_harness::build::{Builder, Built, Program, Source};
use boj_harness::files::text::short_path;
use boj_harness::language::limits::Limits;
use boj_harness::problem::Problem;
use boj_harness::verdict::Verdict;
use options::RunOptions;
use std::path::Path;

pub struct Solution {
    pub source: Source,
    pub program: Program,
    pub limits: Limits,
}

impl Solution {
    /// A compile error comes with its verdict.
    pub fn build(
        builder: &Builder,
        problem: &Problem,
        path: &Path,
        options: &RunOptions,
    ) -> Result<Built<Self>> {
        let source = options.source(&builder.project, problem, path)?;
        let limits = options.limits(problem, source.language);
        if options.debug && source.language.family.checks.is_none() {
            report::warning(format!("--debug has no checks to add to {}", source.language.name));
        }
        Ok(match builder.solution(&source)? {
            Built::Ready(program) => Built::Ready(Self { source, program, limits }),
            Built::CompileError(messages) => {
                let verdict = report::verdict(Verdict::CompileError);
                Built::CompileError(format!("{messages}\n{verdict}: {}", short_path(path)))
            }
        })
    }

    /// Such as `mine.py (5 s, 544 MB)`.
    pub fn name_and_limits(&self) -> String {
        let (seconds, megabytes) = (self.limits.time.as_secs_f64(), self.limits.memory >> 20);
        format!("{} ({seconds} s, {megabytes} MB)", self.program.name)
    }
}
