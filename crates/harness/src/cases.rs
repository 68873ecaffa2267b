//! Cases: stored in a problem's folder, or generated when their turn comes.

use crate::problems::Shape;
use crate::text::{read_tidy, short_path};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

pub struct Case {
    pub input: String,
    /// Empty where a checker or an interactor does without.
    pub answer: String,
}

/// How to get a case. It holds no data, so a list of them is small however large the cases are.
#[derive(Clone)]
pub enum Recipe {
    Stored(StoredCase),
    Pitfall(&'static Shape),
    Random { size: usize },
    Worst(&'static Shape),
}

impl Recipe {
    pub fn name(&self) -> String {
        match self {
            Self::Stored(case) => case.name.clone(),
            Self::Pitfall(shape) => format!("edge/{}", shape.0),
            Self::Random { size } => format!("random/size-{size}"),
            Self::Worst(shape) => format!("worst/{}", shape.0),
        }
    }
}

#[derive(Clone)]
pub struct StoredCase {
    pub name: String,
    input: Option<PathBuf>,
    answer: Option<PathBuf>,
}

impl StoredCase {
    /// The files of the input and the answer. It fails if one is missing.
    pub fn files(&self) -> Result<(&Path, &Path)> {
        let (present, extension) = match (&self.input, &self.answer) {
            (Some(input), Some(answer)) => return Ok((input, answer)),
            (Some(input), None) => (input, "out"),
            (None, answer) => (answer.as_ref().context("a case has no files")?, "in"),
        };
        bail!("{} has no {}.{extension} beside it: add that file", short_path(present), self.name)
    }

    pub fn read(&self) -> Result<Case> {
        let (input, answer) = self.files()?;
        Ok(Case { input: read_tidy(input)?, answer: read_tidy(answer)? })
    }
}

/// The cases in `folder`, `basic` first and the rest by name.
pub fn stored_in(folder: &Path) -> Result<Vec<StoredCase>> {
    let mut cases = BTreeMap::new();
    for path in visible_entries(folder)? {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "in" || extension == "out" {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let key = (name != "basic", name.clone());
            let case = cases.entry(key).or_insert(StoredCase { name, input: None, answer: None });
            if extension == "in" {
                case.input = Some(path);
            } else {
                case.answer = Some(path);
            }
        }
    }
    Ok(cases.into_values().collect())
}

/// What is in `folder`, if it exists, less the dot files that editors and macOS leave there.
pub fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: io::Result<Vec<_>> = folder.read_dir().and_then(Iterator::collect);
    match entries {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => Ok(entries
            .with_context(|| format!("cannot list {}", folder.display()))?
            .into_iter()
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
            .map(|entry| entry.path())
            .sorted()
            .collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cases_are_paired_by_name_and_a_lone_file_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        for file in ["a.b.IN", "a.b.out", "basic.in", "basic.out", "x.in", "y.out", "._z.in", "n"] {
            std::fs::write(folder.path().join(file), format!("\u{feff}{file}\r\n")).unwrap();
        }
        let cases = stored_in(folder.path()).unwrap();
        assert_eq!(cases.iter().map(|case| &case.name).join(" "), "basic a.b x y");
        assert_eq!(cases[1].read().unwrap().input, "a.b.IN\n");
        assert!(cases[2].files().unwrap_err().to_string().contains("x.in has no x.out"));
        assert!(cases[3].files().unwrap_err().to_string().contains("y.out has no y.in"));
    }
}
