//! Has the compiler look at the solution, with the real crates, as cargo would.
//!
//! That gives the user's own mistakes in their usual words. And the compiler knows types, so it can
//! tell that an import is not used, where pruning by names could not:
//!
//! ```text
//! use num::*;
//! use proconio::{fastout, input};    ->    use proconio::input;
//! ```

use super::diagnostics::{diagnostics, has_code};
use crate::cargo::packages::folder_of;
use crate::cargo::report::Build;
use crate::source::config::Config;
use crate::source::text::{Edits, Text};
use crate::source::tokens::*;
use anyhow::Result;
use boj_harness::compile::{require_sound_crates, Built, Externs};
use boj_harness::store::project::Project;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::ops::Range;
use std::process::Command;

/// The solution less its unused imports of crates, or else the compiler's errors.
pub fn check(
    text: &Text,
    build: &Build,
    config: &Config,
    edition: &str,
    project: &Project,
) -> Result<Built<Text>> {
    let mut rustc = Command::new(crate::cargo::inputs::rustc());
    rustc.args(["--edition", edition, "--force-warn=unused_imports"]);
    rustc.arg(format!("-Cdebug-assertions={}", config.has_debug_assertions));
    rustc.args(config.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
    let dependencies = build.of_the_solution();
    let mut externs = Externs::default();
    for dependency in &dependencies {
        externs.add_named(&dependency.name, &dependency.library.filenames);
    }
    for library in &build.libraries {
        externs.add_dependency(&library.filenames);
    }
    rustc.args(externs.options);
    // There, rustup picks the compiler that cargo used.
    let diagnostics = diagnostics(rustc.current_dir(folder_of(&build.root)), text, project)?;

    let errors = diagnostics.iter().filter(|said| said.level == DiagnosticLevel::Error);
    let errors = errors.filter_map(|error| error.rendered.as_ref()).join("");
    require_sound_crates(&errors)?;
    if !errors.is_empty() {
        return Ok(Built::CompileError(text.relabel(errors.trim_end())));
    }

    let names: Vec<&str> = dependencies.iter().map(|dependency| dependency.name.as_str()).collect();
    let statements = imports_of(text, &names)?;
    let mut edits = Edits::default();
    for unused in diagnostics.iter().filter(|said| has_code(said, "unused_imports")) {
        remove(unused, text, &statements, &mut edits);
    }
    let text = text.edited(edits);
    let mut edits = Edits::default();
    for emptied in imports_of(&text, &names)?.into_iter().filter(|statement| statement.is_empty) {
        blank(&text, emptied.whole, "", &mut edits);
    }
    Ok(Built::Ready(text.edited(edits)))
}

struct Statement {
    /// With its attributes.
    whole: Range<usize>,
    /// As `use num::{{}, {}};` is.
    is_empty: bool,
}

/// Removes an unused import, if it is in one of `statements`.
fn remove(unused: &Diagnostic, text: &Text, statements: &[Statement], edits: &mut Edits) {
    let bytes = |span: &DiagnosticSpan| span.byte_start as usize..span.byte_end as usize;
    let Some(import) = unused.spans.first().filter(|span| span.expansion.is_none()).map(bytes)
    else {
        return;
    };
    if !statements.iter().any(|statement| statement.whole.contains(&import.start)) {
        return;
    }
    let helps = unused.children.iter().flat_map(|help| &help.spans);
    let suggested =
        helps.filter(|span| span.suggested_replacement.is_some()).map(bytes).collect_vec();
    if !suggested.is_empty() {
        return suggested.into_iter().for_each(|range| blank(text, range, "", edits));
    }
    // An import that was found unused only once types were known comes with no suggestion, and
    // its span stops short of a `::*` or an `as`.
    let tail = text.as_str()[import.end..].split([',', '}', ';']).next().unwrap_or_default();
    if !tail.contains(['{', '/']) {
        blank(text, import.start..import.end + tail.len(), "{}", edits);
    }
}

/// Replaces a range, and keeps the lines below it in place.
fn blank(text: &Text, range: Range<usize>, replacement: &str, edits: &mut Edits) {
    let line_ends = "\n".repeat(text.as_str()[range.clone()].matches('\n').count());
    edits.replace(range, line_ends + replacement);
}

/// The `use` statements that name one of `crates`, or nothing at all.
fn imports_of(text: &Text, crates: &[&str]) -> Result<Vec<Statement>> {
    let mut statements = Vec::new();
    walk(&text.tokens()?, &mut |before, rest| {
        if !is_ident(&rest[0], "use") {
            return;
        }
        let end = statement(rest).len();
        let (path, mut is_empty) = (rest.get(1..end).unwrap_or_default(), end > 0);
        walk(path, &mut |_, rest| match rest {
            [TokenTree::Ident(_), first, second, ..] if are_colons(first, second) => {}
            _ => is_empty &= name(&rest[0]).is_none() && !is_punct(&rest[0], '*'),
        });
        if is_empty || names(path).iter().any(|name| crates.contains(&name.as_str())) {
            let first = without_visibility(before).len();
            let start = range(before.get(first).unwrap_or(&rest[0])).start;
            let start = attributes(before).last().map_or(start, |first| first.range.start);
            statements.push(Statement { whole: start..range(&rest[end]).end, is_empty });
        }
    });
    Ok(statements)
}
