//! Lists the files below a root, once: the sources, and all others, among which the cases are.

use super::finds::FOLDERS_OF_TESTS;
use super::homes::homes;
use crate::files::text::short_path;
use crate::language::{is_in_another_language, Language};
use crate::other_tools::CPH_FOLDER;
use crate::problem::folder::Helpers;
use crate::store::project::is_checkout;
use itertools::Itertools;
use std::collections::HashSet;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// At any depth, as are hidden folders.
const LEFT_OUT: [&str; 4] = ["target", "node_modules", "site-packages", "__pycache__"];
const LEFT_OUT_OF_A_CHECKOUT: [&str; 5] = ["examples", "baselines", "crates", "tests", "docs"];

/// A folder that has one of these is a vendored crate, an environment of conda or Python, or a cache.
const MARKS_OF_OTHERS_CODE: [&str; 4] =
    [".cargo-checksum.json", "conda-meta", "pyvenv.cfg", "CACHEDIR.TAG"];

/// How far below a solution's folder its cases are looked for, where the root's search did not go.
const MOST_DEPTH_NEARBY: usize = 4;

#[derive(Default)]
pub struct Found {
    pub sources: Vec<PathBuf>,
    pub in_other_languages: Vec<PathBuf>,
    /// Each folder that was listed, with its other files.
    pub other_files: Vec<(PathBuf, Vec<PathBuf>)>,
    /// Those in which a solution may be saved.
    pub folders_of_solutions: Vec<PathBuf>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Everything,
    /// As in a folder that git ignores, since people ignore `*.out` and their samples.
    NoSolutions,
    /// A solution's folder and those below it, but for any that holds other programs.
    Nearby {
        depth: usize,
    },
}

#[derive(Default)]
struct Walk {
    ignored_by_git: HashSet<PathBuf>,
    left_out: HashSet<PathBuf>,
    /// The real paths of the root, and of each link that has been followed.
    entered: Vec<PathBuf>,
    found: Found,
}

impl Found {
    /// All but the root's own testdata.
    pub fn below(root: &Path) -> Self {
        let mut left_out = HashSet::from([root.join("testdata")]);
        if is_checkout(root) {
            left_out.extend(LEFT_OUT_OF_A_CHECKOUT.map(|name| root.join(name)));
        }
        let (ignored_by_git, entered) = (ignored_by_git(root), Vec::from_iter(root.canonicalize()));
        let walk = Walk { ignored_by_git, left_out, entered, found: Self::default() };
        walk.start_at(root, Scope::Everything)
    }

    /// With what lies around `solution` too, if that has not been listed.
    pub fn with_the_folders_of(mut self, solution: &Path) -> Self {
        for home in homes(solution) {
            if self.other_files.iter().all(|(folder, _)| folder != home) {
                let left_out = self.other_files.iter().map(|(folder, _)| folder.clone()).collect();
                let walk = Walk { left_out, found: self, ..Walk::default() };
                self = walk.start_at(home, Scope::Nearby { depth: 0 });
            }
        }
        self
    }
}

/// Those in which a solution, a case or a setting may be saved. The root's search need not find `solutions`.
pub fn watched_folders(root: &Path, solutions: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = Found::below(root);
    for solution in solutions {
        found = found.with_the_folders_of(solution);
    }
    let found =
        Walk { found, ..Walk::default() }.start_at(&root.join("testdata"), Scope::NoSolutions);
    found.other_files.into_iter().map(|(folder, _)| folder).collect()
}

/// By its own name, and its folder's.
pub fn is_left_out(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_cphs =
        || name == CPH_FOLDER || path.parent().is_some_and(|its| its.ends_with(CPH_FOLDER));
    (name.starts_with('.') && !is_cphs()) || LEFT_OUT.contains(&&*name)
}

fn is_a_program(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Language::by_extension(path).is_some() && !Helpers::has_a_role_for(&name)
}

impl Walk {
    fn start_at(mut self, top: &Path, scope: Scope) -> Found {
        let mut pending = vec![(top.to_path_buf(), scope)];
        while let Some((folder, scope)) = pending.pop() {
            match self.search(&folder, scope, folder == top) {
                Ok(inside) => pending.extend(inside),
                Err(error) => self
                    .found
                    .warnings
                    .push(format!("cannot list {}: {error}", short_path(&folder))),
            }
        }
        self.found
    }

    /// Returns the folders in it that are to be searched too.
    fn search(
        &mut self,
        folder: &Path,
        scope: Scope,
        is_top: bool,
    ) -> io::Result<Vec<(PathBuf, Scope)>> {
        let mut all: Vec<DirEntry> = folder.read_dir()?.try_collect()?;
        if !is_top && is_of_others(folder, &all, scope) {
            return Ok(Vec::new());
        }
        all.sort_by_cached_key(DirEntry::file_name);
        let takes_solutions = matches!(scope, Scope::Everything | Scope::Nearby { depth: 0 });
        let (mut inside, mut other_files) = (Vec::new(), Vec::new());
        for entry in all {
            let (path, kind) = (entry.path(), entry.file_type()?);
            if is_left_out(&path) || self.left_out.contains(&path) {
                continue;
            }
            if kind.is_dir() || (kind.is_symlink() && path.is_dir()) {
                let inner = self.scope_inside(&path, kind.is_symlink(), scope)?;
                inside.extend(inner.map(|scope| (path, scope)));
            } else if is_a_program(&path) {
                let is_a_file = kind.is_file() || path.is_file();
                if takes_solutions && is_a_file && !self.ignored_by_git.contains(&path) {
                    self.found.sources.push(path);
                }
            } else if is_in_another_language(&path) {
                self.found.in_other_languages.push(path);
            } else {
                other_files.push(path);
            }
        }
        self.found.other_files.push((folder.into(), other_files));
        self.found.folders_of_solutions.extend((scope == Scope::Everything).then(|| folder.into()));
        Ok(inside)
    }

    /// `None` if the folder is not to be searched. `outer` is the scope of the folder above it.
    fn scope_inside(
        &mut self,
        folder: &Path,
        is_a_link: bool,
        outer: Scope,
    ) -> io::Result<Option<Scope>> {
        let holds_only_data = folder.ends_with("testdata")
            || folder.ends_with(CPH_FOLDER)
            || self.ignored_by_git.contains(folder);
        Ok(match outer {
            Scope::Nearby { depth: MOST_DEPTH_NEARBY } => None,
            Scope::Nearby { depth } => Some(Scope::Nearby { depth: depth + 1 }),
            // Its solutions are found under their other name, but it may be shared as a folder of cases.
            _ if is_a_link && !self.leads_somewhere_new(folder)? => {
                let above = folder.with_file_name("").canonicalize()?;
                (!above.starts_with(folder.canonicalize()?)).then_some(Scope::Nearby { depth: 1 })
            }
            _ if holds_only_data => Some(Scope::NoSolutions),
            _ => Some(outer),
        })
    }

    fn leads_somewhere_new(&mut self, link: &Path) -> io::Result<bool> {
        let real = link.canonicalize()?;
        let is_new =
            !self.entered.iter().any(|other| real.starts_with(other) || other.starts_with(&real));
        self.entered.extend(is_new.then_some(real));
        Ok(is_new)
    }
}

fn is_of_others(folder: &Path, entries: &[DirEntry], scope: Scope) -> bool {
    let is_a_mark =
        |entry: &DirEntry| MARKS_OF_OTHERS_CODE.iter().any(|mark| entry.file_name() == *mark);
    let has_programs = || entries.iter().any(|entry| is_a_program(entry.file_name().as_ref()));
    let is_of_tests = || FOLDERS_OF_TESTS.iter().any(|name| folder.ends_with(name));
    entries.iter().any(is_a_mark)
        || (matches!(scope, Scope::Nearby { .. }) && has_programs() && !is_of_tests())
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
