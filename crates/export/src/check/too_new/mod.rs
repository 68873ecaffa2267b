//! What an older Rust would refuse.
//!
//! That very compiler is the exact check. Without it, [`syntax`], [`temporaries`] and [`items`]
//! each find what contest code is likely to have. Their list is closed.

mod declarations;
mod finding;
mod items;
mod macro_contents;
mod syntax;
mod temporaries;

pub use finding::{Finding, Needs};

use super::diagnostics::{diagnostics, offset};
use crate::source::text::Text;
use anyhow::{anyhow, Result};
use boj_harness::language::version::Version;
use boj_harness::store::project::Project;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use declarations::Declarations;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

#[derive(Hash)]
pub struct OldRust<'a> {
    pub version: Version,
    pub edition: &'a str,
    /// That very compiler, if it is at hand.
    pub rustc: Option<&'a Path>,
    /// More arguments for it.
    pub options: Vec<String>,
}

impl OldRust<'_> {
    /// For a text that a newer compiler takes. Where the check fails, `found` keeps what it has got.
    pub fn check(&self, text: &Text, project: &Project, found: &mut Vec<Finding>) -> Result<()> {
        let Some(rustc) = self.rustc else { return self.check_without_it(text, project, found) };
        *found = self.errors(rustc, text, project)?;
        if found.is_empty() {
            return Ok(());
        }
        // The compiler says what fails. The other words are the better ones, since they name a version.
        let mut others = Vec::new();
        let _ = self.check_without_it(text, project, &mut others);
        for error in found {
            if let Some(same) = others.iter().find(|other| other.place == error.place) {
                (error.cause, error.needs) = (same.cause.clone(), same.needs);
            }
        }
        Ok(())
    }

    fn check_without_it(
        &self,
        text: &Text,
        project: &Project,
        found: &mut Vec<Finding>,
    ) -> Result<()> {
        let file: syn::File = syn::parse2(text.tokens()?.into_iter().collect())
            .map_err(|error| anyhow!("{}: {error}", text.place(error.span().byte_range().start)))?;
        let declared = Declarations::of(text, &file);
        found.extend(syntax::findings(text, &file, &declared));
        found.retain(|finding| finding.needs > Needs::Version(self.version));
        if self.version < temporaries::SINCE {
            let rustc = self.as_on_the_judge(crate::cargo::inputs::rustc());
            found.extend(temporaries::findings(text, &file, rustc, project)?);
        }
        let clippy = self.as_on_the_judge("clippy-driver");
        found.extend(items::findings(text, &declared, self.version, clippy, project)?);
        Ok(())
    }

    fn errors(&self, rustc: &Path, text: &Text, project: &Project) -> Result<Vec<Finding>> {
        let said = diagnostics(&mut self.as_on_the_judge(rustc), text, project)?;
        let errors = said.into_iter().filter(|said| said.level == DiagnosticLevel::Error);
        let finding = |error: Diagnostic| {
            // The error that only counts the others has neither.
            let place = text.place(offset(&error).or(error.code.as_ref().map(|_| 0))?);
            let cause = error.message.lines().next()?.into();
            Some(Finding { place, cause, needs: Needs::Unknown, is_certain: true })
        };
        Ok(errors.filter_map(finding).collect())
    }

    fn as_on_the_judge(&self, compiler: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(compiler);
        command.args(["--edition", self.edition, "-Cdebug-assertions=off"]).args(&self.options);
        // The first would let a stable compiler take more than it does on the judge.
        command.env_remove("RUSTC_BOOTSTRAP").env("RUSTUP_AUTO_INSTALL", "0");
        command
    }
}
