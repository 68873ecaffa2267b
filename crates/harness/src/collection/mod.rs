//! Which solutions are here, and of which problems? Every command and `cargo test` ask this.
//!
//! [`walk`] finds the source files, and [`naming`] tells each file's problem. [`loose_folders`] settles
//! which problem a folder in [`stored`] serves, and [`shares`] whose the samples in the solutions'
//! [`homes`] are. [`advice`] names the stored cases that serve nobody.

mod advice;
mod finds;
mod homes;
mod loose_folders;
mod naming;
mod shares;
mod solution_file;
mod testdata;
#[cfg(test)]
mod tests;
mod walk;

pub use homes::homes;
pub use naming::without_a_prefix;
pub use solution_file::{Skipped, SolutionFile};
pub use walk::{folders as searched_folders, is_left_out, watched_folders};

use crate::files::{natural, text};
use crate::other_tools;
use crate::problem::surroundings::Surroundings;
use crate::problem::{id, Problem};
use crate::site::layout::{has_a_long_number, Task};
use crate::site::Site;
use crate::store::project::Project;
use advice::Idle;
use anyhow::Result;
use homes::Homes;
use itertools::Itertools;
use loose_folders::LooseFolders;
use naming::{Namer, PathNames};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use testdata::Testdata;

/// What lies among solutions without being one.
const NO_SOLUTIONS: [&str; 9] = [
    "__init__",
    "build",
    "checker",
    "gen",
    "generate",
    "generator",
    "interactor",
    "reference",
    "template",
];

pub struct Collection {
    /// In the natural order of their IDs, and then of their paths.
    pub solutions: Vec<SolutionFile>,
    /// The programs that name no problem and have no samples.
    pub unnamed: Vec<SolutionFile>,
    /// The IDs that have a folder in testdata and no solution.
    pub unsolved: Vec<String>,
    /// Warnings of the folders that could not be searched.
    pub unsearched: Vec<String>,
    project: Project,
    namer: Namer,
    loose_folders: LooseFolders,
    homes: Homes,
    /// Maps an ID to indices of `solutions`.
    by_id: HashMap<String, Vec<usize>>,
    /// What testdata holds that serves nobody, though its name suggests a solution.
    idle: Vec<Idle>,
    /// The folders below the root that have a testdata of their own.
    inner_roots: Vec<PathBuf>,
    in_other_languages: Vec<PathBuf>,
}

impl Collection {
    pub fn of(project: &Project) -> Result<Self> {
        Self::of_files(project, walk::source_files(&project.root), Testdata::of(project)?)
    }

    /// As it will be once `id` has its folder in testdata.
    pub fn assuming(project: &Project, id: &str) -> Result<Self> {
        let mut stored = Testdata::of(project)?;
        stored.ids.insert(id.into());
        Self::of_files(project, walk::source_files(&project.root), stored)
    }

    /// Enough to judge `file`. Where nothing marks the root as a collection's, it may be a home
    /// folder, and only the file's own folder is searched.
    pub fn around(project: &Project, file: &Path) -> Result<Self> {
        if ["testdata", ".git"].iter().any(|mark| project.root.join(mark).exists()) {
            return Self::of(project);
        }
        Self::of_files(project, walk::source_files_beside(file), Testdata::of(project)?)
    }

    fn of_files(project: &Project, found: walk::Found, stored: Testdata) -> Result<Self> {
        let mut collection = Self {
            solutions: Vec::new(),
            unnamed: Vec::new(),
            unsolved: Vec::new(),
            unsearched: found.warnings,
            project: project.clone(),
            namer: Namer::new(&project.root, stored),
            loose_folders: LooseFolders::default(),
            homes: Homes::default(),
            by_id: HashMap::new(),
            idle: Vec::new(),
            inner_roots: found.inner_roots,
            in_other_languages: found.in_other_languages,
        };
        let binaries = id::binaries(&project.root)?.into_iter();
        let mut binaries: HashMap<_, _> = binaries.map(|one| (one.source, one.name)).collect();
        let others = found.files.into_iter().filter(|path| !binaries.contains_key(path));
        let mut files = Vec::new();
        for path in others.chain(binaries.keys().cloned()).collect_vec() {
            let mut file = collection.unsettled(&path);
            file.binary = binaries.remove(&path);
            file.is_in_the_collection = true;
            if file.binary.is_some() || collection.is_a_program(&file) {
                collection.loose_folders.add(&file.identity, &collection.namer.stored);
                files.push(file);
            }
        }
        collection.sort_in(files);
        collection.unsolved = collection.folders_that_serve_nobody();
        collection.idle = collection.idle_entries();
        Ok(collection)
    }

    fn sort_in(&mut self, files: Vec<SolutionFile>) {
        let mut files = files.into_iter().map(|file| self.settled(file)).collect_vec();
        files.sort_by_cached_key(|file| (natural::key(&file.id), file.path.clone()));
        files.iter().for_each(|file| self.homes.add(file));
        let has_samples = |file: &SolutionFile| {
            let samples = self.homes.samples(&self.project, &[file], &|at| self.id_of_folder(at));
            !samples.cases.is_empty() || !samples.parsed.is_empty()
        };
        (self.solutions, self.unnamed) =
            files.into_iter().partition(|file| file.names_a_problem() || has_samples(file));
        let ids = self.solutions.iter().map(|file| file.id.clone());
        self.by_id = ids.zip(0..).into_group_map();
    }

    fn folders_that_serve_nobody(&self) -> Vec<String> {
        // A problem reads one folder, though each of its solutions may have a claim.
        let renamed = self.solutions.iter().filter(|file| file.stored_as.is_some());
        let serving: HashSet<&String> =
            renamed.unique_by(|file| &file.id).flat_map(|file| &file.stored_as).collect();
        let is_unsolved = |id: &&String| !self.by_id.contains_key(*id) && !serving.contains(id);
        let ids = self.namer.stored.ids.iter().filter(is_unsolved).cloned();
        ids.sorted_by_cached_key(|id| natural::key(id)).collect()
    }

    fn unsettled(&self, path: &Path) -> SolutionFile {
        let path_names = PathNames::to(&self.project.root, path);
        let page = other_tools::page_of(&self.project, path);
        let fault = page.as_ref().err().map(|error| format!("{error:#}"));
        let identity = self.namer.name(&path_names, page.unwrap_or_default().as_ref());
        let (names, stem) =
            (path_names.names(), path.file_stem().unwrap_or_default().to_string_lossy());
        let is_main = stem.eq_ignore_ascii_case("main");
        SolutionFile {
            id: identity.id.clone(),
            path: path.into(),
            binary: None,
            name: if is_main { names[names.len() - 1].into() } else { stem.into() },
            letter: Task::in_path(&names).map(|(task, _)| task.letter),
            identity,
            stored_as: None,
            fault,
            is_in_the_collection: false,
        }
    }

    fn settled(&self, mut file: SolutionFile) -> SolutionFile {
        file.stored_as = self.loose_folders.settle(&mut file.identity, &self.namer.stored);
        file.id.clone_from(&file.identity.id);
        file
    }

    /// Whether it is more than a module, a build script or a helper.
    fn is_a_program(&self, file: &SolutionFile) -> bool {
        let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
        let is_named_outright = has_a_long_number(&stem) || self.has_folder(id::of_binary(&stem));
        let has_a_main = || text::read_lossy(&file.path).contains("fn main");
        is_named_outright
            || stem.eq_ignore_ascii_case("main")
            || (!NO_SOLUTIONS.contains(&&*stem.to_lowercase())
                && (text::extension(&file.path) != "rs" || has_a_main()))
    }

    /// What the file at this whole path is or would be, wherever it lies.
    pub fn file(&self, path: &Path) -> SolutionFile {
        let found = self.solutions.iter().chain(&self.unnamed).find(|file| file.path == path);
        found.cloned().unwrap_or_else(|| self.settled(self.unsettled(path)))
    }

    fn id_of_folder(&self, folder: &Path) -> String {
        self.settled(self.unsettled(&folder.join("main.rs"))).id
    }

    pub fn root(&self) -> &Path {
        &self.project.root
    }

    pub fn has_folder(&self, id: &str) -> bool {
        self.namer.stored.has(id)
    }

    /// The ID whose problem.toml has this very URL.
    pub fn id_with_url(&self, url: &str) -> Option<String> {
        let stored = &self.namer.stored;
        stored.ids.iter().sorted().find(|id| stored.url(id).as_deref() == Some(url)).cloned()
    }

    pub fn solutions_of(&self, id: &str) -> Vec<&SolutionFile> {
        self.by_id.get(id).into_iter().flatten().map(|&index| &self.solutions[index]).collect()
    }

    /// The solutions whose cases or settings include the file at this whole path.
    pub fn solutions_judged_on(&self, file: &Path) -> Vec<&SolutionFile> {
        let in_testdata = file.strip_prefix(self.root().join("testdata")).ok();
        if let Some(folder) = in_testdata.and_then(|path| path.iter().next()?.to_str()) {
            let renamed =
                self.solutions.iter().find(|one| one.stored_as.as_deref() == Some(folder));
            return self.solutions_of(renamed.map_or(folder, |one| &one.id));
        }
        let ids = match other_tools::source_of_cph_file(file) {
            Some(source) => vec![self.file(&source).id],
            None => self.homes.problems_with(&self.project, file, &|at| self.id_of_folder(at)),
        };
        ids.iter().flat_map(|id| self.solutions_of(id)).collect()
    }

    /// A file that would be a solution of `id`, if the judge knew its language.
    pub fn solution_in_another_language(&self, id: &str) -> Option<&Path> {
        let mut files = self.in_other_languages.iter().map(PathBuf::as_path);
        files.find(|path| self.settled(self.unsettled(path)).id == id)
    }

    /// With all that the places of its solutions say of it.
    pub fn problem(&self, id: &str) -> Result<Problem> {
        Problem::following(self.root(), id, self.surroundings(id, &self.solutions_of(id)))
    }

    /// The same, where the problem's page is known to be at `url`.
    pub fn problem_at(&self, id: &str, url: &str) -> Result<Problem> {
        let surroundings = self.surroundings(id, &self.solutions_of(id));
        let (site, url) = (Some(Site::of_url(url)), Some(url.into()));
        Problem::following(self.root(), id, Surroundings { site, url, ..surroundings })
    }

    /// The same for a file that need not be among the solutions.
    pub fn problem_of(&self, file: &SolutionFile) -> Result<Problem> {
        let mut files = self.solutions_of(&file.id);
        if files.iter().all(|other| other.path != file.path) {
            files.push(file);
        }
        Problem::following(self.root(), &file.id, self.surroundings(&file.id, &files))
    }

    fn surroundings(&self, id: &str, files: &[&SolutionFile]) -> Surroundings {
        Surroundings {
            site: files.iter().find_map(|file| file.identity.site),
            url: files.iter().find_map(|file| file.identity.url.clone()),
            stored_as: files.iter().find_map(|file| file.stored_as.clone()),
            samples: self.homes.samples(&self.project, files, &|at| self.id_of_folder(at)),
            warnings: self.warnings_for(id, files),
        }
    }
}
