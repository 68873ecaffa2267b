//! A task's letter, such as `a`, which means that task of the contest in the current folder.

use super::meaning::{of_one_problem, Meaning, Need};
use anyhow::Result;
use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::files::text::whole_path;
use boj_harness::language::package::MANIFEST;
use boj_harness::site::layout::Task;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// `None` if the word is no task's letter.
pub fn meaning(collection: &Collection, word: &str, need: Need) -> Result<Option<Meaning>> {
    let Some(task) = as_a_task(word) else { return Ok(None) };
    let contest = contest_folder(collection.root())?;
    let would_be = collection.file(&contest.join(format!("{word}.py")));
    if means_the_stored_folder(collection, word, &would_be, need) {
        return Ok(Some(Meaning::Problem(word.into())));
    }
    let files = solutions_in(collection, &contest, word, &task, &would_be);
    if files.is_empty() || need == Need::NewProblem {
        return Ok(Some(Meaning::ProblemOf(Box::new(would_be))));
    }
    of_one_problem(word, files).map(Some)
}

/// The file for `new b`, in a contest's folder below the root.
pub fn new_file(root: &Path, word: &str, extension: &str) -> Result<Option<PathBuf>> {
    let mut folder = contest_folder(root)?;
    if folder == root || as_a_task(word).is_none() {
        return Ok(None);
    }
    if extension == "rs" && folder.join(MANIFEST).is_file() {
        folder.extend(["src", "bin"]);
    }
    Ok(Some(folder.join(format!("{word}.{extension}"))))
}

fn as_a_task(word: &str) -> Option<Task> {
    Task::named(word).filter(|task| !task.has_a_title)
}

/// Cases that were stored under the bare letter always serve `test a FILE`.
fn means_the_stored_folder(
    collection: &Collection,
    word: &str,
    would_be: &SolutionFile,
    need: Need,
) -> bool {
    let has_no_better_claim = would_be.is_of_no_site() && !collection.has_folder(&would_be.id);
    let fits = match need {
        Need::Solutions => would_be.id == word && !collection.solutions_of(word).is_empty(),
        Need::Problem | Need::NewProblem => would_be.id == word || has_no_better_claim,
    };
    fits && collection.has_folder(word)
}

fn solutions_in(
    collection: &Collection,
    contest: &Path,
    word: &str,
    task: &Task,
    would_be: &SolutionFile,
) -> Vec<SolutionFile> {
    let mut files =
        collection.solutions.iter().filter(|file| file.path.starts_with(contest)).collect_vec();
    let is_so_named = |file: &&SolutionFile| file.name.eq_ignore_ascii_case(word);
    if files.iter().any(is_so_named) {
        files.retain(is_so_named);
    } else {
        let is_by_its_letter = |file: &&SolutionFile| {
            word.len() == task.letter.len() && file.letter.as_ref() == Some(&task.letter)
        };
        files.retain(|file| file.id == would_be.id || is_by_its_letter(file));
    }
    // The folder's own task comes before those of the contests further down.
    if files.iter().any(|file| file.id == would_be.id) {
        files.retain(|file| file.id == would_be.id);
    }
    files.into_iter().cloned().collect()
}

/// The current folder, less a task's own folder or a package's `src/bin` at its end.
fn contest_folder(root: &Path) -> Result<PathBuf> {
    let mut folder = whole_path(".".as_ref())?;
    let is_inside_a_contest = |folder: &Path| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name == "src" || name == "bin" || (name.len() <= 2 && Task::named(&name).is_some())
    };
    while folder != root && is_inside_a_contest(&folder) {
        folder.pop();
    }
    Ok(folder)
}
