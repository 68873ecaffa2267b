//! Which problems a path mentions, by a solution's name or an ID.
//!
//! `abc300/test/a/1.in` mentions the `a` nearest to it, such as `abc300/a/main.py`, and
//! `data/boj1000_1.in` mentions problem 1000, wherever its solution lies.

use super::SolutionFile;
use crate::problem::id;
use crate::site::layout::{is_a_usual_name, is_number, Task};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// Of a longer name, such as a title, only the start is compared.
const MOST_WORDS: usize = 6;

/// Maps the words of a name to the IDs of the solutions that go by it.
type Names<'a> = HashMap<Vec<String>, Vec<&'a str>>;

/// Maps a folder to the names of the solutions below it.
pub struct Mentions<'a>(HashMap<&'a Path, Names<'a>>);

impl<'a> Mentions<'a> {
    pub fn of(root: &Path, solutions: &'a [SolutionFile]) -> Self {
        let mut names_below: HashMap<_, Names> = HashMap::new();
        for file in solutions {
            let own_name = Some(&file.name).filter(|name| !is_a_usual_name(name));
            for name in [&file.id].into_iter().chain(own_name).chain(&file.letter).dedup() {
                let name = words(id::of_binary(name)).into_iter().take(MOST_WORDS).collect_vec();
                // A small number counts samples far more often than it names a problem.
                if name.iter().all(|word| word.len() < 3 && word.chars().all(char::is_numeric)) {
                    continue;
                }
                let above = file.path.ancestors().skip(1);
                for folder in above.take_while_inclusive(|folder| *folder != root) {
                    let names = names_below.entry(folder).or_default();
                    names.entry(name.clone()).or_default().push(&file.id);
                }
            }
        }
        Self(names_below)
    }

    /// The IDs of the problems that go by just this name below `folder`.
    pub fn called(&self, folder: &Path, name: &str) -> Vec<&'a str> {
        let ids = self.0.get(folder).and_then(|names| names.get(&words(name)));
        ids.into_iter().flatten().copied().unique().collect()
    }

    /// Those that are mentioned on the way to `file`, from the nearest folder below which any is.
    pub fn on_the_way_to(&self, file: &Path) -> Vec<&'a str> {
        let from = |folder: &Path| {
            let (names, way) = (self.0.get(folder)?, file.strip_prefix(folder).ok()?);
            Some(among(&way.to_string_lossy(), names)).filter(|ids| !ids.is_empty())
        };
        file.ancestors().skip(1).find_map(from).unwrap_or_default()
    }
}

/// At each word, the longest name that starts there counts.
fn among<'a>(way: &str, names: &Names<'a>) -> Vec<&'a str> {
    let words = words(way);
    let tasks = way.split(|c: char| !c.is_alphanumeric()).filter_map(Task::named).collect_vec();
    let (mut ids, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let mut ends = (start + 1..=words.len().min(start + MOST_WORDS)).rev();
        let longest = ends.find_map(|end| Some((end, names.get(&words[start..end])?)));
        let is_a_letter = |end: usize| words[start..end].concat().len() <= 2;
        // In `abc301/test/a` the letter is that contest's, and `A16` has no letter of a task.
        // Where several tasks have the letter, only a folder in testdata asks for them all.
        let is_its_letter = |named: &[&str]| {
            !words[..start].iter().any(|word| is_number(word))
                && tasks.iter().any(|task| task.letter == words[start])
                && (named.iter().all_equal() || way.starts_with("testdata"))
        };
        match longest.filter(|(end, named)| !is_a_letter(*end) || is_its_letter(named)) {
            Some((end, named)) => {
                ids.extend(named);
                start = end;
            }
            None => start += 1,
        }
    }
    ids.into_iter().unique().collect()
}

/// The runs of letters and of digits: `abc`, `300` and `a` for both `abc300_a` and `ABC0300/A`.
fn words(text: &str) -> Vec<String> {
    let text: String = text.to_lowercase().nfc().collect();
    let runs = text.chars().chunk_by(|c| c.is_alphanumeric().then(|| c.is_ascii_digit()));
    let words = runs.into_iter().filter(|(kind, _)| kind.is_some());
    words.map(|(_, run)| run.skip_while(|c| *c == '0').collect()).collect()
}
