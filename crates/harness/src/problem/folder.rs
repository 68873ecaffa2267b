//! What a problem's folder holds, found by name.

use crate::files::text::short_path;
use crate::language::Language;
use crate::problem::cases::StoredCase;
use crate::problem::pairing::{self, File};
use crate::problem::settings;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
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
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let all = [&self.checker, &self.generator, &self.reference, &self.interactor];
        all.into_iter().filter_map(Option::as_deref)
    }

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
    pub cases: Vec<StoredCase>,
    pub helpers: Helpers,
    pub settings_file: Option<PathBuf>,
    pub other_files: Vec<File>,
}

impl Contents {
    /// A folder that does not exist is empty.
    pub fn of(folder: &Path) -> Result<Self> {
        let mut contents = Self::default();
        let mut rest = Vec::new();
        // Of problem.toml and Problem.toml, the first wins.
        for file in
            files(folder)?.into_iter().sorted_by_key(|file| file.name != settings::FILE_NAME)
        {
            if file.name.eq_ignore_ascii_case(settings::FILE_NAME)
                && contents.settings_file.is_none()
            {
                contents.settings_file = Some(file.path);
            } else if !contents.take_if_helper(&file)? {
                rest.push(file);
            }
        }
        (contents.cases, contents.other_files) = pairing::cases(rest);
        contents.other_files.sort_by(|first, second| first.name.cmp(&second.name));
        Ok(contents)
    }

    fn take_if_helper(&mut self, File { name, path }: &File) -> Result<bool> {
        let role = name.rsplit_once('.').unwrap_or_default().0.to_lowercase();
        match self.helpers.by_role(&role).filter(|_| Language::by_extension(path).is_some()) {
            Some(Some(other)) => {
                bail!(
                    "{} and {} are both the {role}: keep one",
                    short_path(other),
                    short_path(path)
                )
            }
            Some(slot) => *slot = Some(path.clone()),
            None => return Ok(false),
        }
        Ok(true)
    }
}

/// What is in `folder`, if it exists, less the clutter.
pub fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let entries = folder.read_dir().and_then(|all| all.map_ok(|entry| entry.path()).try_collect());
    let entries: Vec<_> = entries.with_context(|| format!("cannot list {}", folder.display()))?;
    Ok(entries.into_iter().filter(|path| !is_clutter(path)).sorted().collect())
}

/// The dot files that editors and macOS leave behind, and Python's caches.
fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "__pycache__"
}

/// Every file below `folder`, less the clutter.
pub fn files(folder: &Path) -> Result<Vec<File>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in entries.into_iter().filter_entry(|entry| !is_clutter(entry.path())) {
        let entry = match entry {
            // An editor's lock is a dot file that links to nothing.
            Err(error) if error.path().is_some_and(is_clutter) => continue,
            Err(error) => bail!("cannot list {}: {error}", short_path(folder)),
            Ok(entry) => entry,
        };
        if !entry.file_type().is_dir() {
            let name =
                entry.path().strip_prefix(folder)?.iter().map(OsStr::to_string_lossy).join("/");
            files.push(File { name, path: entry.into_path() });
        }
    }
    Ok(files)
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
        let Contents { cases, settings_file, other_files, .. } = contents.unwrap();
        assert_eq!(cases.iter().map(|case| &case.name).join(" "), "secret/1 secret/x/2");
        assert_eq!(cases[0].read(true).unwrap().answer, "secret/1.ans\n");
        assert!(settings_file.is_some() && other_files.is_empty());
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
