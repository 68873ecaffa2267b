//! What a compiler says of a text, without building it.

use crate::source::text::{Text, COPY};
use anyhow::{ensure, Result};
use boj_harness::files::text::write;
use boj_harness::language::toolchain::call_until;
use boj_harness::store::project::Project;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::path::Path;
use std::process::Command;

pub fn has_code(diagnostic: &Diagnostic, code: &str) -> bool {
    diagnostic.code.as_ref().is_some_and(|own| own.code == code)
}

/// Where in the text it is, also if it arises inside a macro of std.
pub fn offset(said: &Diagnostic) -> Option<usize> {
    let mut span: &DiagnosticSpan = said.spans.iter().find(|span| span.is_primary)?;
    while let (false, Some(expansion)) = (span.file_name.ends_with(COPY), &span.expansion) {
        span = &expansion.span;
    }
    Some(span.byte_start as usize)
}

pub fn diagnostics(
    compiler: &mut Command,
    text: &Text,
    project: &Project,
) -> Result<Vec<Diagnostic>> {
    let scratch = project.scratch()?;
    let (folder, copy): (&Path, _) = (scratch.path(), scratch.path().join(COPY));
    write(&copy, text.as_str())?;
    compiler.args(["--emit=metadata", "--error-format=json", "--out-dir"]).arg(folder).arg(&copy);
    compiler.arg(format!("--remap-path-prefix={}=", folder.display()));
    // Rustup goes by the folder, and has to pick the compiler that the builds use.
    if compiler.get_current_dir().is_none() {
        compiler.current_dir(folder);
    }
    let name = compiler.get_program().to_string_lossy().into_owned();
    let output = call_until(&project.stop, compiler)?;
    let lines = String::from_utf8_lossy(&output.stderr);
    let diagnostics: Vec<Diagnostic> =
        lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let is_about_the_code = |said: &Diagnostic| {
        said.level == DiagnosticLevel::Error && (said.code.is_some() || !said.spans.is_empty())
    };
    ensure!(
        output.status.success() || diagnostics.iter().any(is_about_the_code),
        "{name} failed: {}",
        lines.trim_end()
    );
    Ok(diagnostics)
}
