//! What an older compiler would refuse.

use crate::diagnostics::{diagnostics, has_code};
use crate::text::Text;
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use std::process::Command;

/// Clippy's warnings about items of std that are newer than `rust_version`. There are none where
/// clippy is not installed.
pub fn too_new(text: &Text, rust_version: &str) -> Vec<String> {
    let mut clippy = Command::new("clippy-driver");
    clippy.args(["--edition=2021", "-Aclippy::all", "--force-warn=clippy::incompatible_msrv"]);
    let found = diagnostics(clippy.env("CARGO_PKG_RUST_VERSION", rust_version), text);
    let describe = |said: Diagnostic| {
        let span = said.spans.first()?;
        let start = span.byte_start as usize;
        let item = text.as_str().get(start..span.byte_end as usize)?;
        let item = item.split('(').next()?;
        let since = said.message.rsplit('`').nth(1)?;
        Some(format!(
            "{}: `{item}` needs Rust {since}, so it will not compile on {rust_version}",
            text.place(start)
        ))
    };
    let found =
        found.into_iter().flatten().filter(|said| has_code(said, "clippy::incompatible_msrv"));
    found.filter_map(describe).unique().collect()
}
