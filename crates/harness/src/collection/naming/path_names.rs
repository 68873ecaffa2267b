//! The names on the way to a source file that may say something of its problem.

use crate::problem::id;
use crate::site::layout::{is_number, Task};
use itertools::Itertools;
use std::path::{Component, Path};
use unicode_normalization::UnicodeNormalization;

/// Leaves room for a hash, within the length of an ID.
const MOST_BYTES: usize = 80;

/// `["abc300", "a"]`, for `abc300/a/main.py` and for `abc300/src/bin/a.rs`.
pub struct PathNames {
    /// The last is the file's, less its extension. Where the file's says nothing more, as with
    /// `main.py`, the last is its folder's.
    names: Vec<String>,
}

impl PathNames {
    pub fn to(root: &Path, file: &Path) -> Self {
        let mut names = names_below(root, file);
        if let [above @ .., folder, last] = &names[..] {
            let number =
                [".", "번"].iter().find_map(|mark| number_before_the_title(folder, mark, last));
            if let Some(name) = number.or(is_a_second_try(above, folder, last).then_some(folder)) {
                names = [above, &[name.into()]].concat();
            }
        }
        Self { names }
    }

    pub fn names(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).collect()
    }
}

fn names_below(root: &Path, file: &Path) -> Vec<String> {
    // The folders that it shares with the root, such as a home folder, say nothing of it.
    let own_part = root.ancestors().find_map(|shared| file.strip_prefix(shared).ok());
    let own_part = own_part.unwrap_or(file).with_extension("");
    let parts = own_part.components().filter(|part| matches!(part, Component::Normal(_)));
    // macOS saves a Korean syllable as its letters.
    let mut names = parts
        .map(|part| part.as_os_str().to_string_lossy().nfc().collect::<String>())
        .collect_vec();

    if names.last().is_some_and(|name| name.eq_ignore_ascii_case("main")) {
        names.pop();
        names.pop_if(|folder| folder == "src");
    }
    if let Some(index) = names.windows(2).position(|pair| pair == ["src", "bin"]) {
        names.drain(index..index + 2);
    }
    if names.is_empty() {
        names.push(root.file_name().unwrap_or_default().to_string_lossy().nfc().collect());
    }
    names
}

/// In `12100. 2048 (Easy)/2048 (Easy).rs` and `12100번 - 2048 (Easy)/2048 (Easy).py`, as two
/// extensions write them, the file is named for the title. `mark` is what follows the number.
fn number_before_the_title<'a>(folder: &'a str, mark: &str, file: &str) -> Option<&'a str> {
    let (number, title) = folder.split_once(mark)?;
    // BaekjoonHub writes a space as U+2005, and people retype it as a plain one.
    let plain = |text: &str| text.trim().replace(char::is_whitespace, " ");
    let title = plain(title.trim_start().trim_start_matches(['-', ':', '：']));
    (is_number(number) && !title.is_empty() && plain(file).starts_with(&title)).then_some(number)
}

/// `1850/a/a1.py` or `1850/a/a_bit.py`. But `A/A_Title.cpp` may be any contest's task A.
fn is_a_second_try(above: &[String], folder: &str, name: &str) -> bool {
    let (Some(of_the_folder), Some(own)) = (Task::named(folder), Task::named(name)) else {
        return false;
    };
    let is_in_a_contest = above.last().is_some_and(|contest| contest.contains(char::is_numeric));
    let is_a_try = match own.has_a_title {
        true => name.starts_with(char::is_lowercase),
        false => own.digit != of_the_folder.digit,
    };
    is_in_a_contest && is_a_try && !of_the_folder.has_a_title && own.letter == of_the_folder.letter
}

/// An ID that no other path has: `week1-a` for `week1/a.py`.
pub fn as_an_id(names: &[&str]) -> String {
    // In `week1/a/a.py` and `week1/a/brute.py`, the folder is the task.
    let is_by_its_folder = matches!(names, [.., folder, _] if Task::named(folder).is_some())
        && Task::in_path(names).is_some_and(|(task, _)| !task.has_a_title);
    let mut names = names[..names.len() - usize::from(is_by_its_folder)]
        .iter()
        .map(|name| name.to_string())
        .collect_vec();
    match &mut names[..] {
        [only] if id::check(id::of_binary(only)).is_ok() => return id::of_binary(only).into(),
        [.., letter] if letter.len() == 1 => letter.make_ascii_lowercase(),
        _ => {}
    }
    let is_kept = |c: char| c.is_alphanumeric() || c == '_';
    let mut id = names.iter().map(|name| name.replace(|c| !is_kept(c), "_")).join("-");
    if id != names.join("-") || id.len() > MOST_BYTES || id::check(&id).is_err() {
        while id.len() > MOST_BYTES {
            id.remove(0);
        }
        id = format!("{}-{:08x}", id.trim_start_matches('-'), lasting_hash(&names.join("/")));
    }
    id
}

/// FNV-1a. It names folders of cases, and std's hash may change with any release.
fn lasting_hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
