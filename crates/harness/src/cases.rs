//! Stored cases: pairs of NAME.in and NAME.out in a problem's folder.

use crate::text::read_tidy;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

pub struct StoredCase {
    pub name: String,
    input: Option<PathBuf>,
    answer: Option<PathBuf>,
}

impl StoredCase {
    /// The tidied input and expected output.
    pub fn read(&self) -> Result<(String, String)> {
        let (present, extension) = match (&self.input, &self.answer) {
            (Some(input), Some(answer)) => return Ok((read_tidy(input)?, read_tidy(answer)?)),
            (Some(input), None) => (input, "out"),
            (None, answer) => (answer.as_ref().context("a case has no files")?, "in"),
        };
        bail!("{} has no {}.{extension} beside it: add that file", present.display(), self.name)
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
        assert_eq!(cases[1].read().unwrap(), ("a.b.IN\n".into(), "a.b.out\n".into()));
        assert!(cases[2].read().unwrap_err().to_string().contains("x.in has no x.out"));
        assert!(cases[3].read().unwrap_err().to_string().contains("y.out has no y.in"));
    }
}
