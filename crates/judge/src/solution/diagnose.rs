//! Finds the line at which a failing solution overflows or misuses memory.

use super::Solution;
use boj_harness::compile::{Builder, Built, Checks, Program, SiteCheck, Source};
use boj_harness::files::place::Place;
use boj_harness::files::shown::visible;
use boj_harness::language::limits::Limits;
use boj_harness::run::Run;
use boj_harness::verdict::Verdict;
use std::sync::Arc;

/// What a check has found.
pub struct Diagnosis {
    complaint: String,
    /// The user's line.
    quoted: Option<String>,
    /// Whether the same check has ended the failing run too, as under `--debug`.
    pub is_the_failure: bool,
}

impl Diagnosis {
    pub fn text(&self) -> String {
        let mut lines = vec![format!("With checks on: {}", visible(&self.complaint))];
        lines.extend(self.quoted.clone());
        if self.complaint.ends_with("with overflow") && !self.is_the_failure {
            lines.push("This may not be the cause, since a wrap can be harmless.".into());
        }
        lines.join("\n")
    }

    /// `row - 1` may wrap on purpose, and so may a hash.
    pub fn advice(&self) -> Option<String> {
        let (wanted, method) = match self.complaint.as_str() {
            "attempt to subtract with overflow" => ("a signed or wider", "wrapping_sub"),
            "attempt to add with overflow" => ("a wider", "wrapping_add"),
            "attempt to multiply with overflow" => ("a wider", "wrapping_mul"),
            _ => return None,
        };
        Some(format!(
            "Use {wanted} type; or if the wrap is meant,\n`{method}` gets the checks past it."
        ))
    }
}

/// Has `rerun` repeat a failure with checks on, and describes the check that fires, if one does.
/// This is only advice, so a build or a run that goes wrong gives none, and no error.
pub fn diagnose(
    builder: &Builder,
    solution: &Solution,
    failed: &Run,
    rerun: impl FnOnce(&Program, Limits) -> anyhow::Result<Run>,
) -> Option<Diagnosis> {
    if !matches!(failed.ruling.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return None;
    }
    let Solution { source, mut program, limits } = with_checks(builder, solution)?;
    // The places in the report are easiest to find while they still name the copy.
    let relabel = std::mem::replace(&mut program.relabel, Arc::new(str::to_string));
    program.environment.push(("RUST_BACKTRACE".into(), "1".into()));
    let stderr = rerun(&program, limits).ok()?.stderr;

    let (start, complaint) = complaint(&stderr)?;
    let mut places = Place::all_in(&stderr[start..], source.language.family.file_name);
    let quoted =
        places.find_map(|place| Place::at_the_start_of(&relabel(&place.to_string()))?.quoted());
    let is_the_failure = failed.stderr.contains(complaint);
    Some(Diagnosis { complaint: complaint.into(), quoted, is_the_failure })
}

/// `None` if its language has no checks, or this machine cannot build them.
pub fn with_checks(
    builder: &Builder,
    Solution { source, limits, .. }: &Solution,
) -> Option<Solution> {
    let cost = source.language.family.checks.as_ref()?.cost;
    // Its warnings have been given.
    let mut source = Source { site_check: SiteCheck::Off, ..source.clone() };
    source.checks = source.checks.max(Checks::Traced);
    let Ok(Built::Ready(program)) = builder.solution(&source) else { return None };
    let limits = Limits::new(limits.time * cost, limits.memory * u64::from(cost) + SYMBOLS);
    Some(Solution { source, program, limits })
}

/// Room for the symbols that a backtrace loads.
const SYMBOLS: u64 = 256 << 20;

/// Where in `stderr` the report of a check starts, and what it says.
fn complaint(stderr: &str) -> Option<(usize, &str)> {
    let line_after = |start: usize| stderr[start..].lines().next().unwrap_or_default();
    if let Some(start) = stderr.find(" panicked at ") {
        let message = stderr[start..].lines().nth(1)?;
        return message.ends_with("with overflow").then_some((start, message));
    }
    for opening in [": runtime error: ", ": Assertion '", "ERROR: AddressSanitizer: "] {
        if let Some(found) = stderr.find(opening) {
            let start = stderr[..found].rfind('\n').map_or(0, |end| end + 1);
            let message = line_after(found + opening.find(": ")? + 2);
            let message = message.split(" on address").next()?.split(" (pc ").next()?;
            return Some((start, message));
        }
    }
    None
}
