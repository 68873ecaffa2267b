//! What an older Rust would refuse.

mod syntax;

use super::diagnostics::{diagnostics, has_code};
use crate::source::text::{Text, COPY};
use crate::source::tokens::*;
use anyhow::{Context, Result};
use boj_harness::language::version::Version;
use boj_harness::store::project::Project;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use proc_macro2::TokenTree;
use serde::{Deserialize, Serialize};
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

#[derive(Serialize, Deserialize)]
pub struct Finding {
    /// `FILE:LINE`
    pub place: String,
    pub cause: String,
    /// The first version that takes it, if that is known.
    pub since: Option<Version>,
    /// Whether the old compiler is sure to refuse it.
    pub is_certain: bool,
}

impl Finding {
    pub(super) fn needing(place: String, what: &str, since: Version, is_certain: bool) -> Self {
        Self { place, cause: format!("{what} needs Rust {since}"), since: Some(since), is_certain }
    }
}

impl OldRust<'_> {
    /// For a text that a newer compiler takes. Where the check fails, `found` keeps what it has got.
    pub fn check(&self, text: &Text, project: &Project, found: &mut Vec<Finding>) -> Result<()> {
        let tokens = text.tokens()?;
        found.extend(syntax::findings(text, &tokens));
        found.retain(|finding| finding.since > Some(self.version));
        let Some(rustc) = self.rustc else {
            found.extend(self.newer_items(text, &tokens, project)?);
            return Ok(());
        };
        let mut errors = self.errors(rustc, text, project)?;
        if !errors.is_empty() {
            found.extend(self.newer_items(text, &tokens, project).unwrap_or_default());
        }
        // The compiler says what fails. The other words are the better ones, since they name a version.
        for error in &mut errors {
            if let Some(same) = found.iter().find(|other| other.place == error.place) {
                (error.cause, error.since) = (same.cause.clone(), same.since);
            }
        }
        *found = errors;
        Ok(())
    }

    fn errors(&self, rustc: &Path, text: &Text, project: &Project) -> Result<Vec<Finding>> {
        let said = diagnostics(&mut self.as_on_the_judge(rustc), text, project)?;
        let errors = said.into_iter().filter(|said| said.level == DiagnosticLevel::Error);
        let finding = |error: Diagnostic| {
            // The error that only counts the others has neither.
            let place = text.place(offset(&error).or(error.code.as_ref().map(|_| 0))?);
            let cause = error.message.lines().next()?.into();
            Some(Finding { place, cause, since: None, is_certain: true })
        };
        Ok(errors.filter_map(finding).collect())
    }

    fn newer_items(
        &self,
        text: &Text,
        tokens: &[TokenTree],
        project: &Project,
    ) -> Result<Vec<Finding>> {
        let mut clippy = self.as_on_the_judge("clippy-driver".as_ref());
        clippy.args(["--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"]);
        clippy.env("CARGO_PKG_RUST_VERSION", self.version.to_string());
        let said = diagnostics(&mut clippy, text, project)
            .context("clippy does not run (`rustup component add clippy` installs it)")?;
        let finding = |said: &Diagnostic| {
            let span = said.spans.first()?;
            let item = text.as_str().get(span.byte_start as usize..span.byte_end as usize)?;
            let (item, place) = (item.split('(').next()?, text.place(offset(said)?));
            let since = Version::in_text(said.message.rsplit('`').nth(1)?)?;
            let mut finding = Finding::needing(place, &format!("`{item}`"), since, true);
            // The old compiler would call that, where ours prefers std's.
            if is_in_a_trait(tokens, item) {
                finding.cause += ", unless a trait of your own stands in for it";
                finding.is_certain = false;
            }
            Some(finding)
        };
        let too_new = said.iter().filter(|said| has_code(said, "clippy::incompatible_msrv"));
        Ok(too_new.filter_map(finding).collect())
    }

    fn as_on_the_judge(&self, compiler: &Path) -> Command {
        let mut command = Command::new(compiler);
        command.args(["--edition", self.edition, "-Cdebug-assertions=off"]).args(&self.options);
        // The first would let a stable compiler take more than it does on the judge.
        command.env_remove("RUSTC_BOOTSTRAP").env("RUSTUP_AUTO_INSTALL", "0");
        command
    }
}

/// Whether one of the text's traits has a member with the last name of `path`.
fn is_in_a_trait(tokens: &[TokenTree], path: &str) -> bool {
    let member = path.split("::<").next().and_then(|path| path.rsplit("::").next()).unwrap_or(path);
    let mut is_in_one = false;
    walk(tokens, &mut |_, rest| {
        if is_ident(&rest[0], "trait") {
            let body = rest.iter().find(|token| is_braces(token));
            is_in_one |=
                body.is_some_and(|body| names(std::slice::from_ref(body)).contains(member));
        }
    });
    is_in_one
}

/// Where in the text it is, also if it arises inside a macro of std.
fn offset(said: &Diagnostic) -> Option<usize> {
    let mut span: &DiagnosticSpan = said.spans.iter().find(|span| span.is_primary)?;
    while let (false, Some(expansion)) = (span.file_name.ends_with(COPY), &span.expansion) {
        span = &expansion.span;
    }
    Some(span.byte_start as usize)
}
