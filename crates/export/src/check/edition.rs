//! Mends what the 2024 edition refuses in a crate of an earlier one.
//!
//! ```text
//! if let Some(ref x) = &y    ->    if let &Some(ref x) = &y
//! ```
//!
//! As `cargo fix --edition` does, it takes only the changes that rustc says keep the meaning.

use super::diagnostics::diagnostics;
use crate::source::text::{Edits, Text};
use anyhow::Result;
use boj_harness::store::project::Project;
use cargo_metadata::diagnostic::{Applicability, DiagnosticLevel, DiagnosticSpan};
use std::process::Command;

/// `None` if there is nothing to mend. The user's own code is left as it is.
pub fn mended(text: &Text, options: &[String], project: &Project) -> Result<Option<Text>> {
    let mut rustc = Command::new(crate::cargo::inputs::rustc());
    rustc.args(["--edition=2024", "-Cdebug-assertions=off"]).args(options);
    let is_safe = |span: &DiagnosticSpan| {
        span.suggestion_applicability == Some(Applicability::MachineApplicable)
            && text.is_of_a_crate(span.byte_start as usize)
    };
    let (mut edits, mut done) = (Edits::default(), Vec::new());
    for error in diagnostics(&mut rustc, text, project)? {
        // An error with a code is about types or names, where a suggestion is only a guess.
        if error.level != DiagnosticLevel::Error || error.code.is_some() {
            continue;
        }
        let fix = error
            .children
            .iter()
            .find(|help| !help.spans.is_empty() && help.spans.iter().all(is_safe));
        for span in fix.into_iter().flat_map(|help| &help.spans) {
            let range = span.byte_start as usize..span.byte_end as usize;
            // In a macro, one place is reported for each call.
            if !done.contains(&range) {
                edits
                    .replace(range.clone(), span.suggested_replacement.clone().unwrap_or_default());
                done.push(range);
            }
        }
    }
    Ok((!done.is_empty()).then(|| text.edited(edits)))
}
