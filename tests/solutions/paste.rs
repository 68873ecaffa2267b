//! Each solution as the judge gets it: one file, and bare rustc.

use crate::programs::{passes, succeed, tuned};
use crate::subject::Subject;
use anyhow::{ensure, Context, Result};
use boj_harness::checkout::blocks;
use boj_harness::language::Language;
use boj_harness::problem::cases::Recipe;
use std::process::Command;

pub fn compiles_alone_and_runs(subject: &Subject, recipes: &[Recipe]) -> Result<()> {
    ensure!(!recipes.is_empty(), subject.problem().no_cases_advice());
    let (program, runner) = (tuned(subject)?, &mut subject.referee.runner()?);
    for recipe in recipes {
        passes(subject, runner, &program, recipe).with_context(|| recipe.name())?;
    }
    Ok(())
}

/// A shipped solution must need no export, and must not even cause a warning.
pub fn compiles_without_a_warning(subject: &Subject) -> Result<()> {
    let project = &subject.referee.builder.project;
    let folder = project.scratch()?;
    std::fs::copy(&subject.file.path, folder.path().join("Main.rs"))?;
    let mut rustc = Command::new(Language::RUST.toolchain(project)?.compiler);
    succeed(
        rustc
            .args(["--edition=2021", "-O", "-Dwarnings", "--emit=metadata", "Main.rs"])
            .current_dir(folder.path()),
    )?;
    Ok(())
}

pub fn io_blocks_are_current(subject: &Subject) -> Result<()> {
    let source = blocks::read(&subject.file.path)?;
    ensure!(
        source == blocks::refreshed(&subject.problem().root, &source)?,
        "an I/O block differs from src/input.rs or src/output.rs: edit it there, \
         then run `cargo sync-io`"
    );
    Ok(())
}
