//! Each solution as the judge gets it: one file, and bare rustc.

use crate::programs::{accept, cargo, succeed};
use crate::shipped::Shipped;
use anyhow::{ensure, Context, Result};
use boj_harness::problem::Problem;
use boj_harness::{blocks, judge_rustc};
use std::path::{Path, PathBuf};

pub fn compiles_alone_and_runs(problem: &Problem) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let program = build(problem, folder.path())?;
    let cases = problem.stored_cases()?;
    ensure!(!cases.is_empty(), problem.no_cases_advice());
    cases.iter().try_for_each(|case| {
        let (input, expected) = case.read()?;
        accept(problem, &program, &input, &expected).with_context(|| case.name.clone())
    })
}

/// Compiles in `folder`. The five shipped solutions must not even cause a warning.
pub fn build(problem: &Problem, folder: &Path) -> Result<PathBuf> {
    let shipped = Shipped::of(problem).is_some();
    let program = folder.join(format!("Main{}", std::env::consts::EXE_SUFFIX));
    let compile = |source: &[u8]| {
        std::fs::write(folder.join("Main.rs"), source)?;
        let mut rustc = judge_rustc();
        rustc.current_dir(folder).arg("-o").arg(&program).arg("Main.rs");
        succeed(rustc.args(shipped.then_some("-Dwarnings")))
    };
    let mut compiled = compile(&std::fs::read(&problem.solution)?);
    // Only a user's own file may need the crates, and only then is the exporter built.
    if compiled.is_err() && !shipped {
        compiled = compile(&succeed(cargo(problem).args(["judge", "export", &problem.id]))?);
    }
    compiled.map(|_| program)
}

pub fn io_blocks_are_current(problem: &Problem) -> Result<()> {
    let source = blocks::read(&problem.solution)?;
    ensure!(blocks::KEPT_CURRENT.contains(&problem.id.as_str()), "`cargo sync-io` skips it");
    ensure!(
        source == blocks::refreshed(&problem.root, &source)?,
        "an I/O block differs from src/input.rs or src/output.rs: edit it there, \
         then run `cargo sync-io`"
    );
    Ok(())
}
