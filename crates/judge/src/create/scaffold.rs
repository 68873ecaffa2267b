//! Makes a problem's files, and never replaces one.

use crate::terminal::interrupt::Uninterrupted;
use crate::terminal::report::say;
use anyhow::{ensure, Context, Result};
use boj_harness::files::text::{hidden_file, short_path};
use boj_harness::problem::cases::Case;
use boj_harness::problem::{id, Problem};
use std::path::PathBuf;

/// Where a file goes, and its text.
pub type NewFile = (PathBuf, String);

/// Refuses a name that is taken, or that is not a plain file name on every system.
pub fn check_case_name(problem: &Problem, name: &str) -> Result<()> {
    let plain = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    ensure!(
        plain,
        "{name:?} cannot name a case: use letters and digits, with - _ . after the first"
    );
    ensure!(!id::is_device(name), "{name:?} cannot name a case: Windows reserves it for a device");
    let taken = problem.stored.iter().any(|case| case.name.eq_ignore_ascii_case(name));
    ensure!(!taken, "problem {} already has a case {name}; nothing was changed", problem.id);
    Ok(())
}

/// One more than the highest number that names a case.
pub fn next_case_name(problem: &Problem) -> String {
    let numbers = problem.stored.iter().filter_map(|case| case.name.parse::<u32>().ok());
    (u64::from(numbers.max().unwrap_or(0)) + 1).to_string()
}

pub fn case(problem: &Problem, name: &str, case: Case) -> Vec<NewFile> {
    let path = |extension| problem.folder.join(format!("{name}.{extension}"));
    let mut files = vec![(path("in"), case.input)];
    if problem.needs_answers() || !case.answer.is_empty() {
        files.push((path("out"), case.answer));
    }
    files
}

/// Creates all of the files or none. Each is written under a hidden name first, so that no way
/// of ending this program leaves a part of one.
pub fn create(files: &[NewFile]) -> Result<()> {
    let _uninterrupted = Uninterrupted::begin();
    let failed = |path: &PathBuf| format!("cannot create {}", short_path(path));
    let mut drafts = Vec::new();
    for (path, text) in files {
        let folder = path.parent().context("a file has no folder")?;
        let draft =
            std::fs::create_dir_all(folder).and_then(|()| hidden_file(folder, text.as_bytes()));
        drafts.push((path, draft.with_context(|| failed(path))?));
    }
    let mut created = Vec::new();
    for (path, draft) in drafts {
        if let Err(refusal) = draft.persist_noclobber(path) {
            for path in created {
                let _ = std::fs::remove_file(path);
            }
            return Err(refusal.error).with_context(|| failed(path));
        }
        created.push(path);
    }
    Ok(())
}

pub fn create_and_tell(files: &[NewFile]) -> Result<()> {
    create(files)?;
    Ok(files.iter().try_for_each(|(path, _)| say(format!("Created {}", short_path(path))))?)
}
