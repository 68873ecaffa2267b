//! Names the files that have no effect, since someone may think they do.

use crate::files::shown;
use crate::files::text::{self, extension, short_path};
use crate::language::Language;
use crate::problem::folder::Helpers;
use crate::problem::pairing::File;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const MOST_NAMED: usize = 40;
pub const HELPER: &str = "a problem's helpers are read from testdata/ID";

/// A file outside its problem's folder that looks like a case, a setting or a helper, and is not used.
#[derive(Clone)]
pub struct Unused {
    pub path: PathBuf,
    pub reason: &'static str,
}

/// One warning for each reason, and one for each helper. `testdata/ID` in a reason is the folder of `id`.
pub fn warnings(id: &str, mut files: Vec<&Unused>) -> Vec<String> {
    files.sort_by_key(|file| file.reason);
    let groups =
        files.chunk_by(|first, second| first.reason == second.reason && first.reason != HELPER);
    let warning = |group: &[&Unused]| {
        let paths = group.iter().map(|file| file.path.clone()).unique().collect_vec();
        not_read(&paths, &group[0].reason.replace("/ID", &format!("/{id}")))
    };
    groups.map(warning).collect()
}

/// Too many files are named by their folders.
pub fn not_read(files: &[PathBuf], reason: &str) -> String {
    let folders = || files.iter().map(|file| short_path(&file.with_file_name("*"))).unique();
    let names = match files.len() {
        0..=MOST_NAMED => listed(&files.iter().map(|file| short_path(file)).collect_vec()),
        count => format!("{count} files in {}", listed(&folders().collect_vec())),
    };
    format!("not read: {names} ({reason})")
}

pub fn listed(names: &[String]) -> String {
    let named = names.iter().take(MOST_NAMED).map(|name| shown::lines(&shown::printable(name)));
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named.format(", ").to_string(),
        more => format!("{} and {more} more", named.format(", ")),
    }
}

/// For a problem's own folder. `files` are those that are no case, settings or helper by their names.
pub fn warning(folder: &Path, files: &[File], helpers: &Helpers) -> Option<String> {
    let mut unused = files.iter().filter(|file| !is_note_or_picture(&file.name)).collect_vec();
    let mut readers = helpers.paths().map(Path::to_path_buf).collect_vec();
    while let (Some(reader), false) = (readers.pop(), unused.is_empty()) {
        let source = text::read_lossy(&reader);
        let reader = std::path::absolute(reader).ok()?;
        let (used, rest): (Vec<&File>, _) =
            unused.into_iter().partition(|file| file.path == reader || imports(&source, file));
        readers.extend(used.into_iter().map(|file| file.path.clone()));
        unused = rest;
    }
    if unused.is_empty() {
        return None;
    }
    let names = listed(&unused.iter().map(|file| file.name.clone()).collect_vec());
    Some(format!("not read in {}: {names} ({})", short_path(folder), advice(&unused)))
}

fn advice(unused: &[&File]) -> String {
    let advice = unused.iter().map(|file| match extension(&file.name).as_str() {
        "zip" | "7z" | "gz" | "tar" | "rar" | "xz" => "unpack an archive here",
        _ if Language::by_extension(&file.path).is_some() => {
            "a helper is called checker, interactor, generator or reference"
        }
        _ if file.name.contains("toml") => "the settings are in problem.toml",
        _ => "a case is NAME.in with NAME.out",
    });
    advice.unique().join("; ")
}

pub fn is_note_or_picture(name: &str) -> bool {
    const EXTENSIONS: &str =
        "md markdown rst tex pdf html htm doc docx hwp png jpg jpeg gif svg webp bmp";
    const WORDS: &str =
        "readme note notes memo todo idea ideas statement editorial license 메모 풀이";
    let is_among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let file = name.rsplit('/').next().unwrap_or(name).to_lowercase();
    match extension(name).as_str() {
        "" | "txt" => file.split(|c: char| !c.is_alphabetic()).any(|word| is_among(WORDS, word)),
        // Windows leaves these in any folder.
        extension => is_among(EXTENSIONS, extension) || is_among("thumbs.db desktop.ini", &file),
    }
}

/// Whether the source names the file in quotes or brackets, or imports it as a module.
fn imports(source: &str, file: &File) -> bool {
    let file_name = file.name.rsplit('/').next().unwrap_or_default();
    if ['"', '\'', '>'].iter().any(|closing| source.contains(&format!("{file_name}{closing}"))) {
        return true;
    }
    // Importing a folder may bring anything in it.
    let module = file.name.split(['/', '.']).next().unwrap_or_default();
    let mut statements = source.lines().map(|line| {
        line.split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty())
            .collect_vec()
    });
    let is_import =
        |words: &[&str]| matches!(words, ["import" | "from" | "mod", ..] | ["pub", "mod", ..]);
    ["py", "rs"].contains(&extension(&file.name).as_str())
        && statements.any(|words| is_import(&words) && words.contains(&module))
}
