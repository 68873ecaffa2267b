//! The problem that a source file's path names.

use crate::problem::{id, site};
use std::path::Path;

/// The folders in which BaekjoonHub keeps other sites' problems, whose numbers look like BOJ's.
const OTHER_SITES: [&str; 3] = ["프로그래머스", "SWEA", "goormlevel"];

pub struct Named {
    pub id: String,
    /// Such a file may also be a mere part of the solution beside it.
    pub is_by_a_folder: bool,
}

/// `path` starts at the root. `has_folder` tells whether testdata has a folder for an ID.
pub fn of_path(path: &Path, has_folder: &dyn Fn(&str) -> bool) -> Option<Named> {
    let stem = path.file_stem()?.to_string_lossy();
    let folders: Vec<_> = path.parent()?.iter().rev().map(|name| name.to_string_lossy()).collect();
    if folders.iter().any(|folder| OTHER_SITES.contains(&&**folder)) {
        return None;
    }
    let in_hub_layout = folders.first().and_then(|folder| in_hub_layout(folder, &stem));
    if let Some(id) = in_hub_layout.or_else(|| of_name(&stem, has_folder)) {
        return Some(Named { id, is_by_a_folder: false });
    }
    let id = folders.iter().find_map(|folder| of_name(folder, has_folder))?;
    Some(Named { id, is_by_a_folder: true })
}

/// `12100. 2048 (Easy)/2048 (Easy).rs`: the file is named for the title.
fn in_hub_layout(folder: &str, stem: &str) -> Option<String> {
    let (number, title) = folder.split_once('.')?;
    let is_hub = site::is_number(number) && title.starts_with(char::is_whitespace);
    // The extension writes a space as U+2005, and people retype it as a plain one.
    let plain = |text: &str| text.trim().replace(char::is_whitespace, " ");
    (is_hub && plain(stem).starts_with(&plain(title)))
        .then(|| number.trim_start_matches('0').into())
}

/// The ID in the name of one file or folder.
pub fn of_name(name: &str, has_folder: &dyn Fn(&str) -> bool) -> Option<String> {
    let whole = id::of_binary(name);
    if has_folder(whole) {
        return Some(whole.into());
    }
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).collect();
    // AtCoder's IDs are two words.
    let mut pairs = words.windows(2).map(|pair| pair.join("_"));
    if let Some(task) = pairs.find(|pair| site::usual_url(pair).is_some()) {
        return Some(task);
    }
    let is_date = |index: usize| {
        let is_part = |word: &&str| word.len() == 2 && site::is_number(word);
        words.get(index + 1..index + 3).is_some_and(|rest| rest.iter().all(is_part))
    };
    (0..words.len()).filter(|&index| !is_date(index)).find_map(|index| of_word(words[index]))
}

/// `p1753`, `01753`, `1753dfs`, or Codeforces' `1850A`.
fn of_word(word: &str) -> Option<String> {
    let rest = &word[word.find(|c: char| c.is_ascii_digit())?..];
    let has_a_codeforces_prefix = ["", "p", "cf", "CF"].contains(&&word[..word.len() - rest.len()]);
    if has_a_codeforces_prefix && !site::is_number(rest) && site::usual_url(rest).is_some() {
        return Some(rest.into());
    }
    let runs = rest.split(|c: char| !c.is_ascii_digit());
    let mut numbers = runs.map(|digits| digits.trim_start_matches('0'));
    // BOJ's numbers have four or five digits.
    numbers.find(|number| matches!(number.len(), 4 | 5)).map(String::from)
}
