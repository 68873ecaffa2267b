//! Each solution as the judge gets it: one file, and bare rustc.

use crate::programs::{passes, succeed};
use anyhow::{bail, ensure, Context, Result};
use boj_harness::build::{Built, Program, Source};
use boj_harness::cases::Recipe;
use boj_harness::language::Language;
use boj_harness::problem::Problem;
use boj_harness::referee::Referee;
use boj_harness::{blocks, toolchain};
use std::process::Command;

pub fn compiles_alone_and_runs(referee: &Referee, recipes: &[Recipe]) -> Result<()> {
    ensure!(!recipes.is_empty(), referee.problem.no_cases_advice());
    let program = build(referee)?;
    for recipe in recipes {
        passes(referee, &program, recipe).with_context(|| recipe.name())?;
    }
    Ok(())
}

pub fn build(referee: &Referee) -> Result<Program> {
    match referee.builder.solution(&Source::read(&referee.problem.solution, Language::RUST)?)? {
        Built::Ready(program) => Ok(program),
        Built::CompileError(messages) => bail!(messages),
    }
}

/// A shipped solution must need no export, and must not even cause a warning.
pub fn compiles_without_a_warning(referee: &Referee) -> Result<()> {
    let project = &referee.builder.project;
    let folder = project.scratch()?;
    std::fs::copy(&referee.problem.solution, folder.path().join("Main.rs"))?;
    let mut rustc = Command::new(toolchain::rustc()?.compiler);
    succeed(
        rustc
            .args(["--edition=2021", "-O", "-Dwarnings", "--emit=metadata", "Main.rs"])
            .current_dir(&folder),
    )?;
    Ok(())
}

pub fn io_blocks_are_current(problem: &Problem) -> Result<()> {
    let source = blocks::read(&problem.solution)?;
    ensure!(
        source == blocks::refreshed(&problem.root, &source)?,
        "an I/O block differs from src/input.rs or src/output.rs: edit it there, \
         then run `cargo sync-io`"
    );
    Ok(())
}
