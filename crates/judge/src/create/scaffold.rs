//! Makes a problem's files, and never replaces one.

use crate::terminal::interrupt::Uninterrupted;
use crate::terminal::report::{say, warning};
use anyhow::{bail, ensure, Context, Result};
use boj_harness::files::text::{create_folder, extension, hidden_file, lossy, short_path};
use boj_harness::problem::cases::Case;
use boj_harness::problem::{id, Problem};
use itertools::Itertools;
use std::io;
use std::path::PathBuf;
use std::process::Command;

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
    if let Some(taken) = problem.stored.iter().find(|case| case.name.eq_ignore_ascii_case(name)) {
        let files = taken.paths().map(|file| short_path(file)).join(" and ");
        bail!(
            "problem {} already has a case {name}: edit or delete {files}; nothing was changed",
            problem.id
        );
    }
    Ok(())
}

/// The numbers after the highest that names a case.
pub fn next_case_names(problem: &Problem) -> impl Iterator<Item = String> {
    let numbers = problem.stored.iter().filter_map(|case| case.name.parse::<u32>().ok());
    (u64::from(numbers.max().unwrap_or(0)) + 1..).take(100).map(|number| number.to_string())
}

pub fn case(problem: &Problem, name: &str, case: &Case) -> Vec<NewFile> {
    let path = |extension| problem.folder.join(format!("{name}.{extension}"));
    let mut files = vec![(path("in"), case.input.clone())];
    if problem.needs_answers() || !case.answer.is_empty() {
        files.push((path("out"), case.answer.clone()));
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
        create_folder(folder)?;
        drafts.push((path, hidden_file(folder, text.as_bytes()).with_context(|| failed(path))?));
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
    warn_if_git_ignores(&created);
    Ok(())
}

/// Whether [`create`] failed because one of the files exists.
pub fn is_taken(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::AlreadyExists)
}

/// `*.out` is in many a .gitignore, and a case without its answer fails in every other clone.
fn warn_if_git_ignores(files: &[&PathBuf]) {
    let halves =
        files.iter().filter(|file| ["in", "out"].contains(&&*extension(file))).collect_vec();
    let Some(folder) = halves.first().and_then(|file| file.parent()) else { return };
    let mut git = Command::new("git");
    git.args(["check-ignore", "--"]).args(halves.iter().filter_map(|file| file.file_name()));
    let ignored = git.current_dir(folder).output().map(|output| output.stdout).unwrap_or_default();
    if !ignored.is_empty() {
        warning(format!(
            "git ignores {} in {}, so it will not be committed: add `!/testdata/**` to .gitignore",
            lossy(ignored).lines().join(" and "),
            short_path(folder)
        ));
    }
}

pub fn create_and_tell(files: &[NewFile]) -> Result<()> {
    create(files)?;
    Ok(files.iter().try_for_each(|(path, _)| say(format!("Created {}", short_path(path))))?)
}
