//! Has Clippy find the items of std that are newer than a version.

use super::declarations::Declarations;
use super::finding::Finding;
use crate::check::diagnostics::{diagnostics, has_code, offset};
use crate::source::text::Text;
use anyhow::{Context, Result};
use boj_harness::files::text::write;
use boj_harness::language::version::Version;
use boj_harness::store::project::Project;
use cargo_metadata::diagnostic::Diagnostic;
use std::process::Command;

pub fn findings(
    text: &Text,
    declared: &Declarations,
    version: Version,
    mut clippy: Command,
    project: &Project,
) -> Result<Vec<Finding>> {
    // Clippy would search upwards, and find the user's own settings with their `msrv`.
    let settings = project.scratch()?;
    write(&settings.path().join("clippy.toml"), "")?;
    clippy.env("CLIPPY_CONF_DIR", settings.path());
    clippy.env("CARGO_PKG_RUST_VERSION", version.to_string());
    clippy.args(["--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"]);
    let said = diagnostics(&mut clippy, text, project)
        .context("clippy does not run (`rustup component add clippy` installs it)")?;
    let too_new = said.iter().filter(|said| has_code(said, "clippy::incompatible_msrv"));
    Ok(too_new.filter_map(|said| finding(said, text, declared)).collect())
}

fn finding(said: &Diagnostic, text: &Text, declared: &Declarations) -> Option<Finding> {
    let span = said.spans.first()?;
    let item = text.as_str().get(span.byte_start as usize..span.byte_end as usize)?;
    let (item, offset) = (item.split('(').next()?, offset(said)?);
    let since = Version::in_text(said.message.rsplit('`').nth(1)?)?;
    let mut finding = Finding::needing(text.place(offset), &format!("`{item}`"), since);
    let last_name = item.split("::<").next()?.rsplit("::").next()?;
    // The old compiler would call that, where ours prefers std's.
    if declared.scope_at(text, offset).members_of_traits.contains(last_name) {
        finding.cause += ", unless a trait of your own stands in for it";
        finding.is_certain = false;
    }
    Some(finding)
}
