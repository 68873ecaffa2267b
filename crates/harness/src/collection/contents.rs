//! Every solution under a root.

use super::naming::{self, Named};
use super::walk;
use crate::files::{natural, text};
use crate::problem::folder::visible_entries;
use crate::problem::id::{self, Binary};
use anyhow::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// What lies in a problem's folder of sources without being a solution.
const NO_SOLUTIONS: [&str; 6] =
    ["build", "template", "checker", "generator", "interactor", "reference"];

#[derive(Clone)]
pub struct SolutionFile {
    pub id: String,
    pub path: PathBuf,
    /// Its name, if it is a binary that cargo finds in src/bin.
    pub binary: Option<String>,
}

impl SolutionFile {
    /// A binary whose name holds no problem's number is a problem of that name.
    pub(super) fn of_binary(
        Binary { name, source }: Binary,
        has_folder: &dyn Fn(&str) -> bool,
    ) -> Self {
        let id = naming::of_name(&name, has_folder).unwrap_or(id::of_binary(&name).into());
        Self { id, path: source, binary: Some(name) }
    }
}

pub struct Collection {
    /// In the natural order of their IDs, and then of their paths.
    pub solutions: Vec<SolutionFile>,
    /// The IDs that have a folder in testdata and no solution.
    pub unsolved: Vec<String>,
}

impl Collection {
    pub fn of(root: &Path) -> Result<Self> {
        let mut folders = HashSet::new();
        for path in visible_entries(&root.join("testdata"))?.iter().filter(|path| path.is_dir()) {
            folders.extend(path.file_name().and_then(|name| name.to_str()).map(String::from));
        }
        folders.retain(|id| id::check(id).is_ok());
        let has_folder = |id: &str| folders.contains(id);

        let binaries = id::binaries(root)?.into_iter();
        let mut solutions: Vec<_> =
            binaries.map(|binary| SolutionFile::of_binary(binary, &has_folder)).collect();
        let taken: HashSet<PathBuf> =
            solutions.iter().map(|solution| solution.path.clone()).collect();
        for path in walk::source_files(root)?.into_iter().filter(|path| !taken.contains(path)) {
            match naming::of_path(path.strip_prefix(root)?, &has_folder) {
                Some(Named { is_by_a_folder: true, .. }) if !is_a_program(&path) => {}
                Some(Named { id, .. }) => solutions.push(SolutionFile { id, path, binary: None }),
                None => {}
            }
        }
        solutions
            .sort_by_cached_key(|solution| (natural::key(&solution.id), solution.path.clone()));

        for solution in &solutions {
            folders.remove(&solution.id);
        }
        let mut unsolved = Vec::from_iter(folders);
        unsolved.sort_by_cached_key(|id| natural::key(id));
        Ok(Self { solutions, unsolved })
    }
}

/// Whether it is more than a module, a build script or a helper.
fn is_a_program(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    if stem == "main" || NO_SOLUTIONS.contains(&stem.as_str()) {
        return stem == "main";
    }
    text::extension(path) != "rs" || text::read_lossy(path).contains("fn main")
}
