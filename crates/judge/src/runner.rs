//! A scratch folder in which programs run, one at a time.

use crate::checkout::Checkout;
use crate::program::Program;
use crate::supervisor;
use anyhow::{bail, Context, Result};
use boj_harness::run::{Limits, Run};
use std::ffi::OsString;
use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;
use tempfile::TempDir;

/// For programs that are not being judged: enough for a slow one, and an end to a broken one.
pub const GENEROUS: Limits = Limits::new(Duration::from_secs(20), 2 << 30);

pub struct Runner {
    folder: TempDir,
}

impl Runner {
    pub fn new(checkout: &Checkout) -> Result<Self> {
        Ok(Self { folder: checkout.scratch()? })
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }

    /// Runs on `input`, and also returns stdout, of which no more than the limit is read.
    pub fn run(
        &self,
        program: &Program,
        arguments: &[OsString],
        input: &str,
        limits: Limits,
    ) -> Result<(Run, String)> {
        self.write("stdin", input)?;
        let run = self.rerun(program, arguments, limits)?;
        let mut output = Vec::new();
        let file = std::fs::File::open(self.folder.path().join("stdout"))?;
        file.take(limits.output).read_to_end(&mut output)?;
        Ok((run, String::from_utf8_lossy(&output).into_owned()))
    }

    /// Runs on the input of the last [`Self::run`], and ignores stdout.
    pub fn rerun(&self, program: &Program, arguments: &[OsString], limits: Limits) -> Result<Run> {
        let folder = self.folder.path();
        let command = [&program.command, arguments].concat();
        let (input, output) = (folder.join("stdin"), folder.join("stdout"));
        let mut run = supervisor::run(&command, folder, [&input, &output], limits)?;
        run.stderr = program.relabel(&run.stderr);
        Ok(run)
    }

    /// The tidied stdout of a generator or a reference, which has to succeed.
    pub fn ask(&self, helper: &Program, arguments: &[OsString], input: &str) -> Result<String> {
        let (run, output) = self.run(helper, arguments, input, GENEROUS)?;
        if let Some(failure) = run.failure {
            bail!("{} failed: {}\n{}", helper.name, failure.reason, run.stderr);
        }
        boj_harness::text::tidy(output.into())
    }
}
