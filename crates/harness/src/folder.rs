//! What a problem's folder holds, found by name.

use crate::cases::{visible_entries, StoredCase};
use crate::language::Language;
use crate::settings;
use crate::text::short_path;
use anyhow::{bail, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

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
}

impl Contents {
    /// A folder that does not exist is empty.
    pub fn of(folder: &Path) -> Result<Self> {
        let mut contents = Self::default();
        let mut cases = BTreeMap::new();
        for path in visible_entries(folder)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
            let extension = extension.to_lowercase();
            if extension == "in" || extension == "out" {
                let key = (stem != "basic", stem.to_string());
                let case = cases.entry(key).or_insert_with(|| StoredCase::named(stem));
                let slot = if extension == "in" { &mut case.input } else { &mut case.answer };
                *slot = Some(path);
            } else if name == settings::FILE_NAME {
                contents.settings_file = Some(path);
            } else if Language::by_extension(&path).is_some() {
                contents.take_if_helper(&stem.to_lowercase(), path)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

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
    fn a_role_takes_one_file() {
        let helpers = folder_with("Checker.cpp checker.h reference.rs mine.py").1.unwrap().helpers;
        assert!(helpers.checker.unwrap().ends_with("Checker.cpp"));
        assert!(helpers.reference.is_some() && helpers.generator.is_none());
        let error = folder_with("generator.c generator.py").1.err().unwrap().to_string();
        assert!(error.contains("generator.c and ") && error.contains("both the generator"));
    }
}
