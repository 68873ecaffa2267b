//! What a word means. It is the first of these that exists, and nothing else is ever guessed:
//!
//! 1. A task of the contest in the current folder: `a`.
//! 2. A problem's ID: `1753`.
//! 3. A solution's name: `p1753_spfa`.
//! 4. Either of those with or without a `p`.
//! 5. An ID after a known prefix: `boj1000`, `q01000`.
//! 6. A folder of solutions: `abc300`.

use anyhow::{ensure, Result};
use boj_harness::collection::{without_a_prefix, Collection, SolutionFile};
use boj_harness::files::text::{short_path, whole_path};
use boj_harness::problem::id;
use boj_harness::site::layout::Task;
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub enum Meaning {
    /// At least one, all of one problem.
    Files(Vec<SolutionFile>),
    /// With whatever solutions it has.
    Problem(String),
    /// The problem that this file would solve, if it existed.
    ProblemOf(Box<SolutionFile>),
    Folder(Vec<SolutionFile>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Solutions,
    /// The problem need not exist yet.
    Problem,
}

pub fn of_folder(collection: &Collection, folder: &Path) -> Meaning {
    let inside = collection.solutions.iter().filter(|file| file.path.starts_with(folder));
    let (inside, own) = (inside.cloned().collect_vec(), collection.file(&folder.join("main.rs")));
    if inside.is_empty() {
        Meaning::ProblemOf(Box::new(own))
    } else if inside.iter().all(|file| file.id == own.id) {
        Meaning::Files(inside)
    } else {
        Meaning::Folder(inside)
    }
}

pub fn of_word(collection: &Collection, word: &str, need: Need) -> Result<Meaning> {
    if let Some(task) = of_letter(collection, word, need)? {
        return Ok(task);
    }
    let exists = |id: &str| collection.has_folder(id) || !collection.solutions_of(id).is_empty();
    let called = |is_it: &dyn Fn(&str) -> bool| {
        let all = collection.solutions.iter().chain(&collection.unnamed);
        all.filter(|file| is_it(&file.name)).cloned().collect_vec()
    };
    let bare = id::of_binary(word);
    for (id, files) in
        [(word, called(&|name| name == word)), (bare, called(&|name| id::of_binary(name) == bare))]
    {
        let is_solved = !collection.solutions_of(id).is_empty();
        if is_solved || (exists(id) && (files.is_empty() || need == Need::Problem)) {
            return Ok(Meaning::Problem(id.into()));
        }
        if !files.is_empty() {
            return of_one_problem(word, files);
        }
    }
    let unprefixed = without_a_prefix(word);
    if need == Need::Solutions && !unprefixed.as_deref().is_some_and(exists) {
        if let Some(folder) = of_a_folders_name(collection, word)? {
            return Ok(folder);
        }
    }
    Ok(Meaning::Problem(unprefixed.unwrap_or(bare.into())))
}

/// Cargo's own binary of that name comes before any other.
fn of_one_problem(word: &str, mut files: Vec<SolutionFile>) -> Result<Meaning> {
    if files.iter().any(|file| file.binary.is_some()) {
        files.retain(|file| file.binary.is_some());
    }
    ensure!(
        files.iter().map(|file| &file.id).all_equal(),
        "{word} could mean several problems, so name one by its path:{}",
        listed(&files)
    );
    Ok(Meaning::Files(files))
}

/// `None` if the word is no task's letter, or is an ID that the current folder does not hide.
fn of_letter(collection: &Collection, word: &str, need: Need) -> Result<Option<Meaning>> {
    let Some(task) = Task::named(word).filter(|task| !task.has_a_title) else { return Ok(None) };
    let contest = contest_folder(collection.root())?;
    let would_be = collection.file(&contest.join(format!("{word}.py")));
    // Cases that were stored under the bare letter always serve `test ID FILE`.
    let has_no_better_claim =
        need == Need::Problem && would_be.is_of_no_site() && !collection.has_folder(&would_be.id);
    let is_its_id =
        would_be.id == word && (need == Need::Problem || !collection.solutions_of(word).is_empty());
    if collection.has_folder(word) && (is_its_id || has_no_better_claim) {
        return Ok(Some(Meaning::Problem(word.into())));
    }
    let mut files =
        collection.solutions.iter().filter(|file| file.path.starts_with(&contest)).collect_vec();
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
    if files.is_empty() {
        return Ok(Some(Meaning::ProblemOf(Box::new(would_be))));
    }
    of_one_problem(word, files.into_iter().cloned().collect()).map(Some)
}

/// The current folder, less a task's own folder or a package's `src/bin` at its end.
pub fn contest_folder(root: &Path) -> Result<PathBuf> {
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

/// A folder here, or else any of that name, or else a contest whose files are named for it.
fn of_a_folders_name(collection: &Collection, word: &str) -> Result<Option<Meaning>> {
    let here = whole_path(word.as_ref())?;
    if collection.solutions.iter().any(|file| file.path.starts_with(&here)) {
        return Ok(Some(of_folder(collection, &here)));
    }
    let is_in_it = |file: &&SolutionFile| {
        let own_part = file.path.strip_prefix(collection.root()).unwrap_or(&file.path);
        let task = file.id.strip_prefix(word).and_then(|rest| rest.strip_prefix('_'));
        own_part.iter().any(|folder| folder.eq_ignore_ascii_case(word))
            || task.is_some_and(|task| task.len() == 1)
    };
    let files = collection.solutions.iter().filter(is_in_it).cloned().collect_vec();
    // A number that is no problem here must not lead to the problems that are filed under it.
    let is_a_number = word.bytes().all(|byte| byte.is_ascii_digit());
    let is_a_contest = files.iter().all(|file| file.id.starts_with(word));
    Ok((!files.is_empty() && (!is_a_number || is_a_contest)).then_some(Meaning::Folder(files)))
}

pub fn listed(files: &[SolutionFile]) -> String {
    const MOST_NAMED: usize = 8;
    let named = files.iter().take(MOST_NAMED).map(|file| format!("\n  {}", short_path(&file.path)));
    named.chain((files.len() > MOST_NAMED).then(|| "\n  ...".into())).collect()
}

/// Such as ` (nearest: p1000, p1000_fast)`.
pub fn nearest(collection: &Collection, word: &str) -> String {
    let names = collection.solutions.iter().flat_map(|file| [&file.name, &file.id]).unique();
    let scored = names.map(|name| (strsim::jaro_winkler(word, name), name));
    let best = scored.filter(|(score, _)| *score > 0.7).sorted_by(|a, b| b.0.total_cmp(&a.0));
    let names = best.take(3).map(|(_, name)| name).join(", ");
    if names.is_empty() {
        names
    } else {
        format!(" (nearest: {names})")
    }
}
