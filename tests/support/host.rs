//! How `cargo test` makes one file of a solution that uses crates: it asks `cargo judge export`.

use anyhow::{ensure, Context, Result};
use boj_harness::compile::{Builder, Built, Compiler, Host, Source, Submission};
use boj_harness::language::package::Package;
use boj_harness::language::toolchain;
use std::process::Command;

pub struct CargoTest;

impl Host for CargoTest {
    /// A file goes to the exporter only if it may not stand alone, and only then is that built.
    fn export(
        &self,
        builder: &Builder,
        source: &Source,
        compiler: &Compiler,
    ) -> Result<Built<Submission>> {
        let mut submission = source.alone();
        let package = Package::of(&source.path, &builder.project);
        let code = String::from_utf8_lossy(&source.bytes);
        // The package may ask for another version than the site has.
        let names_a_sites_crate = !source.site.rust.crates_named_in(&code).is_empty();
        if package.is_some_and(|package| package.may_configure(&code) || names_a_sites_crate)
            || matches!(compiler.compile(&source.bytes)?, Built::CompileError(_))
        {
            let mut cargo = toolchain::cargo();
            cargo.args(["judge", "export"]).arg(&source.path).current_dir(&builder.project.root);
            submission.bytes = succeed(&mut cargo)?;
        }
        Ok(Built::Ready(submission))
    }

    fn warn(&self, warning: &str) {
        eprintln!("warning: {warning}");
    }
}

/// The stdout of a tool, or its stderr as the error.
pub fn succeed(tool: &mut Command) -> Result<Vec<u8>> {
    let output = tool.output().with_context(|| format!("cannot run {tool:?}"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}
