//! Finds the source files under a root.

use super::finds::is_a_folder_of_tests;
use crate::files::disk::entries;
use crate::files::text::short_path;
use crate::language::{is_in_another_language, Language};
use crate::other_tools::CPH_FOLDER;
use crate::store::project::is_checkout;
use itertools::Itertools;
use std::collections::HashSet;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

/// At any depth, as are hidden folders.
const LEFT_OUT: [&str; 5] = ["target", "testdata", "node_modules", "site-packages", "__pycache__"];
const LEFT_OUT_OF_A_CHECKOUT: [&str; 5] = ["examples", "baselines", "crates", "tests", "docs"];

/// A folder that has one of these is a vendored crate, an environment of conda or Python, or a cache.
const MARKS_OF_OTHERS_CODE: [&str; 4] =
    [".cargo-checksum.json", "conda-meta", "pyvenv.cfg", "CACHEDIR.TAG"];

#[derive(Default)]
pub struct Found {
    pub files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
    /// Those that may hold cases, whether they are searched or not.
    folders_of_cases: Vec<PathBuf>,
    pub in_other_languages: Vec<PathBuf>,
    /// The folders below the root that have a testdata of their own.
    pub inner_roots: Vec<PathBuf>,
    pub warnings: Vec<String>,
}

struct Walk<'a> {
    root: &'a Path,
    left_out: HashSet<PathBuf>,
    /// The real paths of the root, and of each link that has been followed.
    entered: Vec<PathBuf>,
    found: Found,
}

pub fn source_files(root: &Path) -> Found {
    let mut left_out = ignored_by_git(root);
    if is_checkout(root) {
        left_out.extend(LEFT_OUT_OF_A_CHECKOUT.map(|name| root.join(name)));
    }
    let entered = Vec::from_iter(root.canonicalize());
    let mut walk = Walk { root, left_out, entered, found: Found::default() };
    let mut pending = vec![root.to_path_buf()];
    while let Some(folder) = pending.pop() {
        match walk.search(&folder) {
            Ok(inside) => pending.extend(inside),
            Err(error) => {
                walk.found.warnings.push(format!("cannot list {}: {error}", short_path(&folder)))
            }
        }
    }
    walk.found
}

pub fn source_files_beside(file: &Path) -> Found {
    let files = entries(&file.with_file_name("")).filter(|file| is_source(file));
    Found { files: files.filter(|file| !is_left_out(file)).collect(), ..Found::default() }
}

/// Those in which a solution may be saved.
pub fn folders(root: &Path) -> Vec<PathBuf> {
    source_files(root).folders
}

/// Those in which a solution, a case or a setting may be saved. `more_homes` are the folders of
/// solutions that the search does not find.
pub fn watched_folders(root: &Path, more_homes: &[PathBuf]) -> Vec<PathBuf> {
    let Found { folders, mut folders_of_cases, .. } = source_files(root);
    folders_of_cases.push(root.join("testdata"));
    folders_of_cases.extend(more_homes.iter().flat_map(|home| entries(home)).filter(holds_cases));
    let of_cases = folders_of_cases.iter().flat_map(|top| {
        let below = WalkDir::new(top).follow_links(true).into_iter().filter_entry(|entry| {
            entry.file_type().is_dir() && (entry.depth() == 0 || !is_left_out(entry.path()))
        });
        below.flatten().map(walkdir::DirEntry::into_path)
    });
    folders.into_iter().chain(more_homes.iter().cloned()).chain(of_cases).unique().collect()
}

fn holds_cases(folder: &impl AsRef<Path>) -> bool {
    folder.as_ref().ends_with(CPH_FOLDER) || is_a_folder_of_tests(folder.as_ref())
}

/// By its own name alone.
pub fn is_left_out(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || LEFT_OUT.contains(&&*name)
}

fn is_source(path: &Path) -> bool {
    Language::by_extension(path).is_some()
}

impl Walk<'_> {
    /// Returns the folders in it that are to be searched too.
    fn search(&mut self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut all: Vec<DirEntry> = folder.read_dir()?.try_collect()?;
        let is_a_mark =
            |entry: &DirEntry| MARKS_OF_OTHERS_CODE.iter().any(|mark| entry.file_name() == *mark);
        if folder != self.root && all.iter().any(is_a_mark) {
            return Ok(Vec::new());
        }
        self.found.folders.push(folder.into());
        all.sort_by_cached_key(DirEntry::file_name);
        let mut inside = Vec::new();
        for entry in all {
            let (path, kind) = (entry.path(), entry.file_type()?);
            let is_folder = kind.is_dir() || (kind.is_symlink() && path.is_dir());
            if is_folder && holds_cases(&path) {
                self.found.folders_of_cases.push(path.clone());
            }
            if !is_folder && is_in_another_language(&path) {
                self.found.in_other_languages.push(path);
                continue;
            }
            if !(is_folder || is_source(&path)) || self.left_out.contains(&path) {
                continue;
            }
            if is_folder && entry.file_name() == "testdata" && folder != self.root {
                self.found.inner_roots.push(folder.into());
            }
            if is_left_out(&path) {
                continue;
            }
            if !is_folder && (kind.is_file() || path.is_file()) {
                self.found.files.push(path);
            } else if is_folder && (kind.is_dir() || self.leads_somewhere_new(&path)?) {
                inside.push(path);
            }
        }
        Ok(inside)
    }

    fn leads_somewhere_new(&mut self, link: &Path) -> io::Result<bool> {
        let real = link.canonicalize()?;
        let is_new =
            !self.entered.iter().any(|other| real.starts_with(other) || other.starts_with(&real));
        self.entered.extend(is_new.then_some(real));
        Ok(is_new)
    }
}

/// Git itself is asked, so its rules hold exactly. Outside a repository it ignores nothing.
fn ignored_by_git(root: &Path) -> HashSet<PathBuf> {
    let mut git = Command::new("git");
    git.args(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
    // Most of a collection's folders are there, and none of those is searched.
    git.arg(":!testdata");
    let listed = git.current_dir(root).output().map(|output| output.stdout).unwrap_or_default();
    let listed = String::from_utf8_lossy(&listed);
    let mut ignored: HashSet<_> =
        listed.split_terminator('\0').map(|name| root.join(name)).collect();
    // A folder that so far holds only ignored files is listed too, along with those files.
    for path in ignored.clone() {
        for folder in path.ancestors().skip(1) {
            ignored.remove(folder);
        }
    }
    ignored
}
