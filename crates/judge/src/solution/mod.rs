//! The solution that a command was asked to run: built, and with the limits that apply to it.

pub mod argument;
pub mod diagnose;
pub mod export;
pub mod failure;
pub mod history;
mod old_rust;
pub mod options;

use crate::terminal::report;
use anyhow::Result;
use boj_harness::compile::{Builder, Built, Program, Source};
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
            Built::Ready(program) => {
                warn_if_too_large(&source, program.submitted.len());
                Built::Ready(Self { source, program, limits })
            }
            Built::CompileError(messages) => {
                let (verdict, advice) = (report::verdict(Verdict::CompileError), advice(&source));
                Built::CompileError(format!("{messages}{advice}\n{verdict}: {}", short_path(path)))
            }
        })
    }

    /// Such as `mine.py (5 s, 544 MB)` or `a.py (2 s, 1024 MB) on AtCoder`.
    pub fn name_and_limits(&self) -> String {
        let (seconds, megabytes) = (self.limits.time.as_secs_f64(), self.limits.memory >> 20);
        let site = self.source.site.label().map(|name| format!(" on {name}")).unwrap_or_default();
        format!("{} ({seconds} s, {megabytes} MB){site}", self.program.name)
    }
}

/// `size` is that of the text that would be submitted.
pub fn warn_if_too_large(source: &Source, size: usize) {
    if let Some(limit) = source.site.source_limit.filter(|limit| size > *limit) {
        report::warning(format!(
            "{} takes at most {} KB, and {} comes to {size} bytes",
            source.site.label().unwrap_or("the judge"),
            limit.div_ceil(1 << 10),
            short_path(&source.path)
        ));
    }
}

fn advice(source: &Source) -> String {
    let is_the_default = source.language.name == "c++17" && !source.has_a_chosen_language;
    match (source.site.name, source.site.newer_cpp) {
        (Some(site), Some(year)) if is_the_default => format!(
            "\nnote: {site} has C++{year}. For that, give --lang c++{year}, or set CXX to \
             `g++ -std=gnu++{year}`"
        ),
        _ => String::new(),
    }
}
