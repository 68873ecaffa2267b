//! Finds the source files under a root.

use crate::files::disk::entries;
use crate::files::text::short_path;
use crate::language::Language;
use crate::store::project::is_checkout;
use itertools::Itertools;
use std::collections::HashSet;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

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
            if !(is_folder || is_source(&path)) || self.left_out.contains(&path) {
                continue;
            }
            if is_folder && entry.file_name() == "testdata" && folder != self.root {
                self.found.warnings.push(format!(
                    "{} is not read from here: run the judge in {}, or move its folders to {}",
                    short_path(&path),
                    short_path(folder),
                    short_path(&self.root.join("testdata"))
                ));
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
    String::from_utf8_lossy(&listed).split_terminator('\0').map(|name| root.join(name)).collect()
}
