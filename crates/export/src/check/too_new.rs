//! What an older Rust would refuse.

use super::diagnostics::{diagnostics, has_code};
use crate::source::text::{Text, COPY};
use anyhow::{Context, Result};
use boj_harness::store::project::Project;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use itertools::Itertools;
use std::path::Path;
use std::process::Command;

#[derive(Hash)]
pub struct OldRust<'a> {
    /// Such as `1.73.0`.
    pub version: &'a str,
    pub edition: &'a str,
    /// That very compiler, if it is at hand. Without it, only the items of std are checked.
    pub rustc: Option<&'a Path>,
    /// More arguments for it.
    pub options: Vec<String>,
}

struct Finding {
    /// `FILE:LINE`
    place: String,
    cause: String,
}

impl OldRust<'_> {
    /// A warning for each fault in a text that a newer compiler takes.
    pub fn warnings(&self, text: &Text, project: &Project) -> Result<Vec<String>> {
        let findings = match self.rustc {
            None => self.newer_items(text, project)?,
            Some(rustc) => {
                let mut errors = self.errors(rustc, text, project)?;
                // Clippy can say which version an item needs, so its words are the better ones.
                if !errors.is_empty() {
                    let items = self.newer_items(text, project).unwrap_or_default();
                    errors.retain(|error| items.iter().all(|item| item.place != error.place));
                    errors.splice(0..0, items);
                }
                errors
            }
        };
        let describe = |Finding { place, cause }| {
            format!("{place}: {cause}, so it will not compile on {}", self.version)
        };
        Ok(findings.into_iter().map(describe).unique().collect())
    }

    fn errors(&self, rustc: &Path, text: &Text, project: &Project) -> Result<Vec<Finding>> {
        let said = diagnostics(&mut self.as_on_the_judge(rustc), text, project)?;
        let errors = said.into_iter().filter(|said| said.level == DiagnosticLevel::Error);
        let finding = |error: Diagnostic| {
            // The error that only counts the others has neither.
            let offset = offset(&error).or(error.code.as_ref().map(|_| 0))?;
            Some(Finding { place: text.place(offset), cause: error.message.lines().next()?.into() })
        };
        Ok(errors.filter_map(finding).collect())
    }

    fn newer_items(&self, text: &Text, project: &Project) -> Result<Vec<Finding>> {
        let mut clippy = self.as_on_the_judge("clippy-driver".as_ref());
        clippy.args(["-Aclippy::all", "--force-warn=clippy::incompatible_msrv"]);
        let said = diagnostics(clippy.env("CARGO_PKG_RUST_VERSION", self.version), text, project)
            .context("clippy does not run (`rustup component add clippy` installs it)")?;
        // What builds in one edition may not in another.
        if let Some(error) = said.iter().find(|said| said.level == DiagnosticLevel::Error) {
            let cause = format!("as Rust {}, {}", self.edition, error.message.lines().join(" "));
            return Ok(vec![Finding { place: text.place(offset(error).unwrap_or(0)), cause }]);
        }
        let finding = |said: &Diagnostic| {
            let span = said.spans.first()?;
            let item = text.as_str().get(span.byte_start as usize..span.byte_end as usize)?;
            let (item, since) = (item.split('(').next()?, said.message.rsplit('`').nth(1)?);
            Some(Finding {
                place: text.place(offset(said)?),
                cause: format!("`{item}` needs Rust {since}"),
            })
        };
        Ok(said
            .iter()
            .filter(|said| has_code(said, "clippy::incompatible_msrv"))
            .filter_map(finding)
            .collect())
    }

    fn as_on_the_judge(&self, compiler: &Path) -> Command {
        let mut command = Command::new(compiler);
        command.args(["--edition", self.edition, "-Cdebug-assertions=off"]).args(&self.options);
        // The first would let a stable compiler take more than it does on the judge.
        command.env_remove("RUSTC_BOOTSTRAP").env("RUSTUP_AUTO_INSTALL", "0");
        command
    }
}

/// Where in the text it is, also if it arises inside a macro of std.
fn offset(said: &Diagnostic) -> Option<usize> {
    let mut span: &DiagnosticSpan = said.spans.iter().find(|span| span.is_primary)?;
    while let (false, Some(expansion)) = (span.file_name.ends_with(COPY), &span.expansion) {
        span = &expansion.span;
    }
    Some(span.byte_start as usize)
}
