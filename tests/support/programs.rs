//! The ways in which a solution is built.

use super::Solution;
use anyhow::{bail, Context, Result};
use boj_harness::checkout::cargo_env;
use boj_harness::compile::{Checks, Externs, Program, Source};
use boj_harness::files::text::short_path;
use boj_harness::language::{toolchain, Language};
use std::sync::atomic::Ordering;

impl Solution {
    /// By bare rustc and optimised, as on the judge, but a binary keeps its overflow checks. This
    /// build is always of the present text, where cargo's goes by dates.
    pub fn built_alone(&self) -> Result<Program> {
        let built = self.alone.get_or_init(|| {
            self.source()
                .and_then(|source| self.build(&source))
                .map_err(|error| format!("{error:#}"))
        });
        match built {
            Ok(program) => Ok(program.clone()),
            Err(_) if self.has_told_build_error.swap(true, Ordering::Relaxed) => {
                bail!("{} cannot be built alone: another of its tests says why", self.name())
            }
            Err(messages) => bail!("{messages}"),
        }
    }

    /// What `cargo run` runs.
    pub fn built_by_cargo(&self) -> Result<Program> {
        let name = self.file.binary.as_ref().context("it is no binary")?;
        Ok(Program::built_by_cargo(&cargo_env::binary(name)?))
    }

    /// examples/p<id>.rs, built with the real proconio and itertools. Cargo's own debug build of it
    /// would take ten times as long on the worst cases.
    pub fn plain_version(&self) -> Result<Program> {
        let (problem, once) = (self.problem(), &self.referee.builder.project.once);
        let path = problem.plain_solution.as_ref().context("there is no plain solution")?;
        once.try_get("plain version", path, || {
            let mut source = Source::solving(problem, path, Language::RUST)?;
            source.checks = Checks::Overflow;
            source.externs = once.try_get("crates of the plain versions", (), || {
                let mut cargo = toolchain::cargo();
                cargo.args(["build", "--package=itertools", "--package=proconio"]);
                Externs::built_by(cargo.current_dir(&problem.root), &["itertools", "proconio"])
            })?;
            self.build(&source)
        })
    }

    /// A binary gets overflow checks, as it does under cargo.
    pub(super) fn source(&self) -> Result<Source> {
        let (problem, path) = (self.problem(), &self.file.path);
        let language = problem.site.rust.language_of(path, &self.referee.builder.project)?;
        let mut source = Source::solving(problem, path, language)?;
        if self.file.binary.is_some() {
            source.checks = Checks::Overflow;
        }
        Ok(source)
    }

    fn build(&self, source: &Source) -> Result<Program> {
        self.referee.builder.solution(source)?.or_error(&short_path(&source.path))
    }
}
