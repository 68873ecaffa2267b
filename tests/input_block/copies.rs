//! A shipped solution carries true copies of the I/O blocks, and compiles cleanly with them.

use crate::support::{succeed, Solution};
use anyhow::{ensure, Result};
use boj_harness::checkout::blocks;
use boj_harness::language::Language;
use std::process::Command;

/// A shipped solution must need no export, and must not even cause a warning.
pub fn compiles_without_a_warning(solution: &Solution) -> Result<()> {
    let project = &solution.referee.builder.project;
    let folder = project.scratch()?;
    std::fs::copy(&solution.file.path, folder.path().join("Main.rs"))?;
    let mut rustc = Command::new(Language::RUST.toolchain(project)?.compiler);
    succeed(
        rustc
            .args(["--edition=2021", "-O", "-Dwarnings", "--emit=metadata", "Main.rs"])
            .current_dir(folder.path()),
    )?;
    Ok(())
}

pub fn io_blocks_are_current(solution: &Solution) -> Result<()> {
    let source = blocks::read(&solution.file.path)?;
    ensure!(
        source == blocks::refreshed(&solution.problem().root, &source)?,
        "an I/O block differs from src/input.rs or src/output.rs: edit it there, \
         then run `cargo sync-io`"
    );
    Ok(())
}
