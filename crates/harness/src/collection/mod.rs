//! Which solutions are here, and of which problems? Every command and `cargo test` ask this.
//!
//! 1. [`walk`] lists the files below the root.
//! 2. [`naming`] tells each source's problem: 1753 for `gold/q1753.py`.
//! 3. [`loose_folders`] settles whom a folder of [`testdata`] serves that has no source's ID:
//!    `testdata/a` for `week1/a.py`.
//! 4. [`homes`] sorts the other files by the folder of solutions that they go with, [`finds`] picks
//!    out what looks like a case, and [`shares`] hands each to its problem or names it.

mod advice;
mod finds;
mod homes;
mod loose_folders;
mod mentions;
mod naming;
mod shares;
mod solution_file;
mod testdata;
#[cfg(test)]
mod tests;
mod walk;

pub use naming::without_a_prefix;
pub use solution_file::{Skipped, SolutionFile};
pub use walk::{is_left_out, watched_folders};

use crate::files::{natural, text};
use crate::other_tools;
use crate::problem::surroundings::{Samples, Surroundings};
use crate::problem::{id, Problem};
use crate::site::layout::{has_a_long_number, Task};
use crate::site::Site;
use crate::store::project::Project;
use anyhow::Result;
use homes::Homes;
use itertools::Itertools;
use loose_folders::LooseFolders;
use naming::{Namer, PathNames};
use shares::Shares;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use testdata::Testdata;
use walk::Found;

/// What lies among solutions without being one.
const NO_SOLUTIONS: [&str; 5] = ["__init__", "build", "gen", "generate", "template"];

/// Those in which a solution may be saved.
pub fn searched_folders(root: &Path) -> Vec<PathBuf> {
    Found::below(root).folders_of_solutions
}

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
    shares: Shares,
    /// Maps an ID to indices of `solutions`.
    by_id: HashMap<String, Vec<usize>>,
    /// The folders called testdata above the root.
    outer_testdata: Vec<PathBuf>,
    in_other_languages: Vec<PathBuf>,
}

impl Collection {
    pub fn of(project: &Project) -> Result<Self> {
        Self::of_files(project, Found::below(&project.root), Testdata::of(project)?, None)
    }

    /// As it will be once `id` has its folder in testdata.
    pub fn assuming(project: &Project, id: &str) -> Result<Self> {
        let mut stored = Testdata::of(project)?;
        stored.ids.insert(id.into());
        Self::of_files(project, Found::below(&project.root), stored, None)
    }

    /// Enough to judge `file`, even if git ignores it or it lies outside. Where nothing marks the
    /// root as a collection's, it may be a home folder, and only the file's own is searched.
    pub fn around(project: &Project, file: &Path) -> Result<Self> {
        let is_marked = ["testdata", ".git"].iter().any(|mark| project.root.join(mark).exists());
        let found = if is_marked { Found::below(&project.root) } else { Found::default() };
        let given = Some(file).filter(|file| file.is_file());
        Self::of_files(project, found.with_the_folders_of(file), Testdata::of(project)?, given)
    }

    fn of_files(
        project: &Project,
        found: Found,
        stored: Testdata,
        given: Option<&Path>,
    ) -> Result<Self> {
        let outer_testdata = project.root.ancestors().skip(1).map(|above| above.join("testdata"));
        let mut collection = Self {
            solutions: Vec::new(),
            unnamed: Vec::new(),
            unsolved: Vec::new(),
            unsearched: found.warnings,
            project: project.clone(),
            namer: Namer::new(&project.root, stored),
            loose_folders: LooseFolders::default(),
            shares: Shares::default(),
            by_id: HashMap::new(),
            outer_testdata: outer_testdata.filter(|folder| folder.is_dir()).collect(),
            in_other_languages: found.in_other_languages,
        };
        let programs = collection.programs_among(found.sources, given)?;
        collection.share_out(programs, found.other_files);
        Ok(collection)
    }

    /// With the binaries and the file that is `given`, in the order of their IDs.
    fn programs_among(
        &mut self,
        mut sources: Vec<PathBuf>,
        given: Option<&Path>,
    ) -> Result<Vec<SolutionFile>> {
        let binaries = id::binaries(self.root())?.into_iter();
        let mut binaries: HashMap<_, _> = binaries.map(|one| (one.source, one.name)).collect();
        sources.extend(binaries.keys().cloned().chain(given.map(PathBuf::from)));
        let mut files = Vec::new();
        for path in sources.iter().unique() {
            let file = SolutionFile { binary: binaries.remove(path), ..self.unsettled(path) };
            if file.binary.is_some() || given == Some(path) || self.is_a_program(&file) {
                self.loose_folders.add(&file.identity, &self.namer.stored);
                files.push(file);
            }
        }
        let mut files = files.into_iter().map(|file| self.settled(file)).collect_vec();
        files.sort_by_cached_key(|file| (natural::key(&file.id), file.path.clone()));
        Ok(files)
    }

    /// A program that gets samples is a solution, whatever it is called.
    fn share_out(
        &mut self,
        programs: Vec<SolutionFile>,
        other_files: Vec<(PathBuf, Vec<PathBuf>)>,
    ) {
        let (homes, mut shares) = (Homes::of(self.root(), &programs), Shares::default());
        for home in homes.with_their_files(other_files, |folder| self.id_of_folder(folder)) {
            shares.hand_out(&self.project, &homes, &home);
        }
        let has_samples = |file: &SolutionFile| {
            shares.has_cases_for(&file.id) || !self.other_tools_samples(&[file]).parsed.is_empty()
        };
        (self.solutions, self.unnamed) =
            programs.into_iter().partition(|file| file.names_a_problem() || has_samples(file));
        self.by_id = self.solutions.iter().map(|file| file.id.clone()).zip(0..).into_group_map();
        self.unsolved = self.folders_that_serve_nobody();

        self.unnamed.iter().map(|file| &file.id).unique().for_each(|id| shares.leave(id));
        let idle = self.namer.stored.idle_entries(&self.unsolved);
        shares.name_the_rest(self.root(), &self.solutions, &idle);
        self.shares = shares;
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

    pub fn has(&self, path: &Path) -> bool {
        self.solutions.iter().chain(&self.unnamed).any(|file| file.path == path)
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
            None => self.shares.problems_with(file),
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
        let mut samples = self.other_tools_samples(files);
        samples.warnings.extend(files.iter().filter_map(|file| file.fault.clone()).unique());
        samples.warnings.extend(self.outer_folders_of(id));
        self.shares.give(id, files, &mut samples);
        Surroundings {
            site: files.iter().find_map(|file| file.identity.site),
            url: files.iter().find_map(|file| file.identity.url.clone()),
            stored_as: files.iter().find_map(|file| file.stored_as.clone()),
            samples,
        }
    }

    fn other_tools_samples(&self, files: &[&SolutionFile]) -> Samples {
        let mut samples = Samples::default();
        files
            .iter()
            .for_each(|file| other_tools::add_samples(&self.project, &file.path, &mut samples));
        samples
    }
}
