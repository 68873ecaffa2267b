//! What a problem's folder holds, found by name.

use crate::cases::StoredCase;
use crate::language::Language;
use crate::settings;
use crate::text::short_path;
use anyhow::{anyhow, bail, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The source files of the programs that help to judge a problem.
#[derive(Clone, Default)]
pub struct Helpers {
    pub checker: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
}

impl Helpers {
    fn by_role(&mut self, role: &str) -> Option<&mut Option<PathBuf>> {
        match role {
            "checker" => Some(&mut self.checker),
            "generator" => Some(&mut self.generator),
            "reference" => Some(&mut self.reference),
            "interactor" => Some(&mut self.interactor),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Contents {
    /// `basic` first, and the rest by name.
    pub cases: Vec<StoredCase>,
    pub helpers: Helpers,
    pub settings_file: Option<PathBuf>,
    /// The names of files that look as if they were meant to count, and do not.
    pub passed_over: Vec<String>,
}

impl Contents {
    /// A folder that does not exist is empty.
    pub fn of(folder: &Path) -> Result<Self> {
        let mut contents = Self::default();
        let mut cases = BTreeMap::new();
        // Of two files for one place, the one that is named the usual way comes first and wins.
        let is_unusual = |name: &str| {
            !(name.ends_with(".in") || name.ends_with(".out") || name == settings::FILE_NAME)
        };
        for (name, path) in files(folder)?.into_iter().sorted_by_key(|(name, _)| is_unusual(name)) {
            let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
            let slot = match extension.to_lowercase().as_str() {
                half @ ("in" | "out" | "ans") => {
                    let key = (stem != "basic", stem.to_string());
                    let case = cases.entry(key).or_insert_with(|| StoredCase::named(stem));
                    if half == "in" {
                        &mut case.input
                    } else {
                        &mut case.answer
                    }
                }
                _ if name.eq_ignore_ascii_case(settings::FILE_NAME) => &mut contents.settings_file,
                _ if Language::by_extension(&path).is_some() => {
                    contents.take_if_helper(&stem.to_lowercase(), path)?;
                    continue;
                }
                _ => {
                    contents.passed_over.extend(looks_meant_to_count(&name).then_some(name));
                    continue;
                }
            };
            match slot {
                None => *slot = Some(path),
                Some(_) => contents.passed_over.push(name),
            }
        }
        contents.cases = cases.into_values().collect();
        Ok(contents)
    }

    fn take_if_helper(&mut self, role: &str, source: PathBuf) -> Result<()> {
        match self.helpers.by_role(role) {
            Some(Some(other)) => {
                bail!(
                    "{} and {} are both the {role}: keep one",
                    short_path(other),
                    short_path(&source)
                )
            }
            Some(slot) => *slot = Some(source),
            None => {}
        }
        Ok(())
    }
}

pub fn passed_over_warning(folder: &Path, names: &[String]) -> Option<String> {
    let names = names.iter().map(|name| name.escape_debug()).join(", ");
    (!names.is_empty()).then(|| {
        format!(
            "not read in {}: {names} (a case is NAME.in with NAME.out or NAME.ans, and the limits are in problem.toml)",
            short_path(folder)
        )
    })
}

/// Every file below `folder`, with its name from there, less dot files and Python's caches.
fn files(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let is_clutter = |name: &str| name.starts_with('.') || name == "__pycache__";
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in
        entries.into_iter().filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()))
    {
        let entry = match entry {
            // An editor's lock is a dot file that links to nothing.
            Err(error)
                if error
                    .path()
                    .and_then(Path::file_name)
                    .is_some_and(|name| is_clutter(&name.to_string_lossy())) =>
            {
                continue
            }
            entry => {
                entry.map_err(|error| anyhow!("cannot list {}: {error}", short_path(folder)))?
            }
        };
        if !entry.file_type().is_dir() {
            let name =
                entry.path().strip_prefix(folder)?.iter().map(OsStr::to_string_lossy).join("/");
            files.push((name, entry.into_path()));
        }
    }
    Ok(files)
}

/// Whether a file that is not read looks like a case, a limits file or a helper.
fn looks_meant_to_count(name: &str) -> bool {
    const NEVER: &str = "h hpp d o obj exe pdb class pyc md pdf html png jpg";
    const WORDS: &str = "in out ans sol input inputs output outputs answer answers expected sample \
                         test case toml yaml limits checker generator reference interactor 입력 출력 예제";
    let is_among = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let name = name.to_lowercase();
    let file = name.rsplit('/').next().unwrap_or_default();
    let (stem, extension) = file.split_once('.').unwrap_or((file, ""));
    if is_among(NEVER, extension.rsplit('.').next().unwrap_or_default()) {
        return false;
    }
    extension == "a"
        || stem.bytes().all(|byte| byte.is_ascii_digit())
        || name.split(|c: char| !c.is_alphabetic()).any(|word| is_among(WORDS, word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each file holds its own name, as Windows would save it.
    fn folder_with(files: &str) -> (tempfile::TempDir, Result<Contents>) {
        let folder = tempfile::tempdir().unwrap();
        for file in files.split(' ') {
            let path = folder.path().join(file);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, format!("\u{feff}{file}\r\n")).unwrap();
        }
        let contents = Contents::of(folder.path());
        (folder, contents)
    }

    #[test]
    fn cases_are_paired_by_name_and_a_lone_file_is_an_error() {
        let (_folder, contents) =
            folder_with("a.b.IN a.b.out basic.in basic.out x.in y.out ._z.in n");
        let cases = contents.unwrap().cases;
        assert_eq!(cases.iter().map(|case| &case.name).join(" "), "basic a.b x y");
        let case = cases[1].read(true).unwrap();
        assert_eq!([case.input, case.answer], ["a.b.IN\n", "a.b.out\n"]);
        assert!(cases[2].files(true).unwrap_err().to_string().contains("x.in has no x.out"));
        assert!(cases[2].files(false).is_ok());
        assert!(cases[3].files(false).unwrap_err().to_string().contains("y.out has no y.in"));
    }

    #[test]
    fn a_contest_archive_is_read_whole() {
        let (_folder, contents) =
            folder_with("Problem.toml secret/1.in secret/1.ans secret/x/2.in secret/x/2.out");
        let Contents { cases, settings_file, passed_over, .. } = contents.unwrap();
        assert_eq!(cases.iter().map(|case| &case.name).join(" "), "secret/1 secret/x/2");
        assert_eq!(cases[0].read(true).unwrap().answer, "secret/1.ans\n");
        assert!(settings_file.is_some() && passed_over.is_empty());
    }

    #[test]
    fn what_looks_meant_to_count_is_named() {
        let meant = "01 1.a a.ans checker.js input1.txt problem.toml.txt sub/problem.toml x.in.txt";
        let (_folder, contents) =
            folder_with(&format!("{meant} a.in a.out notes.txt testlib.h problem.md"));
        let contents = contents.unwrap();
        assert_eq!(contents.passed_over.join(" "), meant);
        assert_eq!(contents.cases[0].read(true).unwrap().answer, "a.out\n");
    }

    #[test]
    fn a_role_takes_one_file() {
        let helpers = folder_with("Checker.cpp checker.h reference.rs mine.py").1.unwrap().helpers;
        assert!(helpers.checker.unwrap().ends_with("Checker.cpp"));
        assert!(helpers.reference.is_some() && helpers.generator.is_none());
        let error = folder_with("generator.c generator.py").1.err().unwrap().to_string();
        assert!(error.contains("generator.c and ") && error.contains("both the generator"));
    }
}
