//! The solution that a command was asked to run: built, and with the limits that apply to it.

pub mod argument;
mod compile_error;
pub mod diagnose;
pub mod export;
pub mod failure;
pub mod history;
mod old_rust;
pub mod options;
mod other_edition;
mod undeclared_crates;

use crate::terminal::report;
use anyhow::{bail, Result};
use boj_harness::compile::{Builder, Built, Checks, Program, SiteCheck, Source};
use boj_harness::files::text::short_path;
use boj_harness::language::limits::Limits;
use boj_harness::language::Language;
use boj_harness::problem::Problem;
use boj_harness::store::project::Project;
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
        let limits = options.limits(problem, &source);
        if options.debug {
            warn_of_missing_checks(builder, &source)?;
        }
        if let Err(error) = require_the_sites_language(&source) {
            report::warning(format!("{error}, so this verdict is not the site's"));
        }
        Self::of(builder, source, limits)
    }

    /// The same text as the site builds it, and under the limits that it has with no `--debug`.
    pub fn ordinary(
        &self,
        builder: &Builder,
        problem: &Problem,
        options: &RunOptions,
    ) -> Result<Built<Self>> {
        let source = self.source.without_checks();
        let limits = options.limits(problem, &source);
        Self::of(builder, Source { memory: limits.memory, ..source }, limits)
    }

    fn of(builder: &Builder, source: Source, limits: Limits) -> Result<Built<Self>> {
        Ok(match program(builder, &source)? {
            Built::Ready(program) => {
                undeclared_crates::warn(builder, &source, &program);
                Built::Ready(Self { source, program, limits })
            }
            Built::CompileError(messages) => {
                let (name, advice) =
                    (short_path(&source.path), advice_on_a_newer_cpp(builder, &source));
                Built::CompileError(compile_error::account(&messages, &name, advice))
            }
        })
    }

    pub fn has_checks(&self) -> bool {
        self.source.checks != Checks::Off && self.source.language.family.checks.is_some()
    }

    /// Such as `mine.py (5 s, 544 MB)` or `a.py (2 s, 1024 MB) on AtCoder`.
    pub fn name_and_limits(&self) -> String {
        let (seconds, megabytes) = (self.limits.time.as_secs_f64(), self.limits.memory >> 20);
        let site = self.source.site.label().map(|name| format!(" on {name}")).unwrap_or_default();
        format!("{} ({seconds} s, {megabytes} MB){site}", self.program.name)
    }
}

fn warn_of_missing_checks(builder: &Builder, source: &Source) -> Result<()> {
    let name = source.language.name;
    let Some(checks) = &source.language.family.checks else {
        builder.warn_once(&format!("--debug has no checks to add to {name}"));
        return Ok(());
    };
    if checks.sanitizers.is_none() || builder.compiler(source)?.has_sanitizers {
        return Ok(());
    }
    let what_is_left = match checks.build {
        Some(options) => format!("adds only {options}"),
        None => format!("has no checks to add to {name}"),
    };
    builder.warn_once(&format!("this compiler has no sanitizers, so --debug {what_is_left}"));
    Ok(())
}

/// With debug assertions, the export that runs is not the one that the site would get and check.
fn program(builder: &Builder, source: &Source) -> Result<Built<Program>> {
    if !source.has_debug_assertions() {
        return builder.solution(source);
    }
    let as_submitted = Source { site_check: source.site_check, ..source.without_checks() };
    if let error @ Built::CompileError(_) = builder.solution(&as_submitted)? {
        return Ok(error);
    }
    let mut built = builder.solution(&Source { site_check: SiteCheck::Off, ..source.clone() })?;
    if let Built::CompileError(messages) = &mut built {
        *messages += "\nhelp: this is in the debug build, and the ordinary one compiles";
    }
    Ok(built)
}

pub fn require_the_sites_language(Source { site, language, .. }: &Source) -> Result<()> {
    let only =
        site.rust.only_edition.filter(|only| language.is_rust() && *only != language.edition());
    only.map_or(Ok(()), |only| bail!("{} has only Rust {only}", site.name.unwrap_or_default()))
}

/// Such as ` Submit it as Rust 2024.` It is empty for the site's usual language.
pub fn how_to_submit(project: &Project, source: &Source) -> String {
    let language = source.language;
    let arguments = language.toolchain(project).map(|own| own.arguments).unwrap_or_default();
    let standard = arguments.iter().rev().find_map(|one| one.to_str()?.strip_prefix("-std="));
    if let Some(standard) = standard.filter(|_| !source.has_a_chosen_language) {
        return format!(" Submit it as {}.", standard.replace("gnu++", "c++").to_uppercase());
    }
    let is_usual =
        Language::by_extension(&source.path).is_some_and(|one| one.name == language.name);
    if is_usual || (language.is_rust() && source.site.rust.only_edition.is_some()) {
        return String::new();
    }
    format!(" Submit it as {}.", language.title())
}

/// For a source that does not compile as C++17, and does as the site's usual C++.
fn advice_on_a_newer_cpp(builder: &Builder, source: &Source) -> Option<String> {
    let is_the_default = source.language.name == "c++17" && !source.has_a_chosen_language;
    let year = source.site.newer_cpp.filter(|_| is_the_default)?;
    let mut newer = source.clone();
    (newer.language, newer.has_a_chosen_language) = (Language::named(&format!("c++{year}"))?, true);
    matches!(builder.solution(&newer), Ok(Built::Ready(_))).then(|| {
        let give = source.way_to_choose(newer.language.name);
        format!("help: it compiles as C++{year}: {give}, or set CXX to `g++ -std=gnu++{year}`")
    })
}
