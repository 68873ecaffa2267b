//! What a problem's folder holds, found by name.

use crate::files::text::short_path;
use crate::language::Language;
use crate::problem::cases::StoredCase;
use crate::problem::pairing::{self, File, Place};
use crate::problem::settings;
use anyhow::{anyhow, bail, Context, Result};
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
    /// Whether a file of this name would be a helper in a problem's folder.
    pub fn has_a_role_for(name: &str) -> bool {
        Self::default().place_for(name).is_some()
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let all = [&self.checker, &self.generator, &self.reference, &self.interactor];
        all.into_iter().filter_map(Option::as_deref)
    }

    fn place_for(&mut self, name: &str) -> Option<&mut Option<PathBuf>> {
        Language::by_extension(name.as_ref())?;
        match &*role(name) {
            "checker" => Some(&mut self.checker),
            "generator" => Some(&mut self.generator),
            "reference" => Some(&mut self.reference),
            "interactor" => Some(&mut self.interactor),
            _ => None,
        }
    }
}

fn role(name: &str) -> String {
    name.rsplit_once('.').unwrap_or_default().0.to_lowercase()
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
        (contents.cases, contents.other_files) = pairing::cases(rest, Place::Testdata);
        contents.other_files.sort_by(|first, second| first.name.cmp(&second.name));
        Ok(contents)
    }

    fn take_if_helper(&mut self, File { name, path }: &File) -> Result<bool> {
        match self.helpers.place_for(name) {
            Some(Some(other)) => {
                let (other, path) = (short_path(other), short_path(path));
                bail!("{other} and {path} are both the {}: keep one", role(name))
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
    walk(folder).collect()
}

/// The same, with an error in the place of each part that cannot be listed.
pub fn walk(folder: &Path) -> impl Iterator<Item = Result<File>> + '_ {
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let entries = entries.into_iter().filter_entry(|entry| !is_clutter(entry.path()));
    entries.filter_map(move |entry| match entry {
        // An editor's lock is a dot file that links to nothing.
        Err(error) if !folder.exists() || error.path().is_some_and(is_clutter) => None,
        Err(error) => Some(Err(anyhow!("cannot list {}: {error}", short_path(folder)))),
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => {
            let parts = entry.path().strip_prefix(folder).ok()?.iter();
            let name = parts.map(OsStr::to_string_lossy).join("/");
            Some(Ok(File { name, path: entry.into_path() }))
        }
    })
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
