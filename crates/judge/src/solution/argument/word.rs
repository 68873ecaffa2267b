//! What a word means. The first of the [`RULES`] that fits decides, and nothing is ever guessed.

use super::letter;
use super::meaning::{of_folder, of_one_problem, Meaning, Need};
use anyhow::Result;
use boj_harness::collection::{without_a_prefix, Collection, SolutionFile};
use boj_harness::files::text::whole_path;
use boj_harness::problem::id;
use boj_harness::site::layout::is_number;
use itertools::Itertools;
use std::path::Path;

type Rule = fn(&Word) -> Result<Option<Meaning>>;

/// Where none of them fits, the word is the ID of a problem that is not here yet.
const RULES: [Rule; 6] = [
    a_task_of_this_contest,
    an_id_or_a_solutions_name,
    either_with_or_without_a_p,
    an_id_after_a_prefix,
    a_folder_here,
    a_folder_or_a_contest_anywhere,
];

struct Word<'a> {
    collection: &'a Collection,
    text: &'a str,
    need: Need,
}

pub fn meaning(collection: &Collection, text: &str, need: Need) -> Result<Meaning> {
    let word = Word { collection, text, need };
    for rule in RULES {
        if let Some(meaning) = rule(&word)? {
            return Ok(meaning);
        }
    }
    Ok(Meaning::Problem(without_a_prefix(text).unwrap_or(id::of_binary(text).into())))
}

/// `a`
fn a_task_of_this_contest(word: &Word) -> Result<Option<Meaning>> {
    letter::meaning(word.collection, word.text, word.need)
}

/// `1753` or `p1753_spfa`
fn an_id_or_a_solutions_name(word: &Word) -> Result<Option<Meaning>> {
    word.as_an_id_or_a_name(word.text, |name| name == word.text)
}

/// `p1753` or `1753_spfa`
fn either_with_or_without_a_p(word: &Word) -> Result<Option<Meaning>> {
    let bare = id::of_binary(word.text);
    word.as_an_id_or_a_name(bare, |name| id::of_binary(name) == bare)
}

/// `boj1000` or `q01000`
fn an_id_after_a_prefix(word: &Word) -> Result<Option<Meaning>> {
    Ok(without_a_prefix(word.text).filter(|id| word.is_known(id)).map(Meaning::Problem))
}

/// `abc300`, below the current folder.
fn a_folder_here(word: &Word) -> Result<Option<Meaning>> {
    if word.need != Need::Solutions {
        return Ok(None);
    }
    let here = whole_path(word.text.as_ref())?;
    let has_solutions = word.collection.solutions.iter().any(|file| file.path.starts_with(&here));
    Ok(has_solutions.then(|| of_folder(word.collection, &here)))
}

/// `abc300`, for `old/ABC300/a.py` and for `abc300_b.py`.
fn a_folder_or_a_contest_anywhere(
    &Word { collection, text, need }: &Word,
) -> Result<Option<Meaning>> {
    let place_of = |file: &SolutionFile| {
        let mut above = file.path.ancestors().take_while(|folder| *folder != collection.root());
        let is_so_named =
            |folder: &&Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case(text));
        let task = file.id.strip_prefix(text).and_then(|rest| rest.strip_prefix('_'));
        let itself = task.is_some_and(|task| task.len() == 1).then_some(file.path.as_path());
        let place = above.find(is_so_named).or(itself)?;
        Some((file.clone(), place.to_path_buf()))
    };
    let (files, places): (Vec<_>, Vec<_>) =
        collection.solutions.iter().filter_map(place_of).unzip();
    // A number that is no problem here must not lead to the problems that are filed under it.
    let is_a_range = is_number(text) && !files.iter().all(|file| file.id.starts_with(text));
    let fits = need == Need::Solutions && !files.is_empty() && !is_a_range;
    Ok(fits.then(|| Meaning::Folders(files, places.into_iter().unique().collect())))
}

impl Word<'_> {
    fn is_known(&self, id: &str) -> bool {
        self.collection.has_folder(id) || !self.collection.solutions_of(id).is_empty()
    }

    /// As is the `src/main.rs` that `cargo new abc300` leaves beside the tasks in `src/bin`.
    fn is_named_for_its_contest(&self, file: &SolutionFile) -> bool {
        let Some(folder) = file.path.ancestors().find(|folder| folder.ends_with(&file.name)) else {
            return false;
        };
        let is_a_task =
            |other: &SolutionFile| other.id != file.id && other.path.starts_with(folder);
        !file.has_a_problems_id() && self.collection.solutions.iter().any(is_a_task)
    }

    /// An ID comes first, unless solutions are needed and only the name leads to any.
    fn as_an_id_or_a_name(
        &self,
        id: &str,
        is_it: impl Fn(&str) -> bool,
    ) -> Result<Option<Meaning>> {
        let all = self.collection.solutions.iter().chain(&self.collection.unnamed);
        let so_named = all.filter(|file| is_it(&file.name)).cloned().collect_vec();
        let is_a_contests =
            !so_named.is_empty() && so_named.iter().all(|file| self.is_named_for_its_contest(file));
        if is_a_contests && self.need == Need::Solutions {
            return Ok(None);
        }
        let only_the_name_serves = self.need == Need::Solutions
            && !so_named.is_empty()
            && self.collection.solutions_of(id).is_empty();
        if self.is_known(id) && !only_the_name_serves {
            return Ok(Some(Meaning::Problem(id.into())));
        }
        if so_named.is_empty() || self.need == Need::NewProblem {
            return Ok(None);
        }
        of_one_problem(self.text, so_named).map(Some)
    }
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
