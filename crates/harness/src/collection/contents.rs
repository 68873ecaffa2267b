//! Every solution under a root.

use super::claims::Claims;
use super::naming::{Basis, Named, Namer};
use super::samples::Homes;
use super::stored::Stored;
use super::{trail, walk};
use crate::files::natural;
use crate::files::text::{self, short_path};
use crate::other_tools;
use crate::problem::leads::Leads;
use crate::problem::{id, Problem};
use crate::site::layout::{has_a_long_number, Task};
use crate::store::project::Project;
use anyhow::Result;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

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

#[derive(Clone)]
pub struct SolutionFile {
    pub id: String,
    pub path: PathBuf,
    /// Its name, if it is a binary that cargo finds in src/bin.
    pub binary: Option<String>,
    /// Its file's name, less the extension; for `main.py`, its folder's.
    pub name: String,
    /// The letter of a task that it or its folder is named by, in lower case.
    pub letter: Option<String>,
    named: Named,
    /// A folder in testdata that serves it under another name.
    stored_as: Option<String>,
}

impl SolutionFile {
    /// Whether nothing but its path went into its ID.
    pub fn is_of_no_site(&self) -> bool {
        self.named.site.is_none()
    }
}

pub struct Collection {
    /// In the natural order of their IDs, and then of their paths.
    pub solutions: Vec<SolutionFile>,
    /// The programs that name no problem and have no samples.
    pub unnamed: Vec<SolutionFile>,
    /// The IDs that have a folder in testdata and no solution.
    pub unsolved: Vec<String>,
    /// What could not be searched or read.
    pub warnings: Vec<String>,
    project: Project,
    namer: Namer,
    claims: Claims,
    homes: Homes,
    /// Maps an ID to indices of `solutions`.
    by_id: HashMap<String, Vec<usize>>,
}

impl Collection {
    pub fn of(project: &Project) -> Result<Self> {
        Self::of_files(project, walk::source_files(&project.root), Stored::of(project)?)
    }

    /// As it will be once `id` has its folder in testdata.
    pub fn assuming(project: &Project, id: &str) -> Result<Self> {
        let mut stored = Stored::of(project)?;
        stored.ids.insert(id.into());
        Self::of_files(project, walk::source_files(&project.root), stored)
    }

    /// Enough to judge `file`. Where nothing marks the root as a collection's, it may be a home
    /// folder, and only the file's own folder is searched.
    pub fn around(project: &Project, file: &Path) -> Result<Self> {
        if ["testdata", ".git"].iter().any(|mark| project.root.join(mark).exists()) {
            return Self::of(project);
        }
        Self::of_files(project, walk::source_files_beside(file), Stored::of(project)?)
    }

    fn of_files(project: &Project, found: walk::Found, stored: Stored) -> Result<Self> {
        let mut collection = Self {
            solutions: Vec::new(),
            unnamed: Vec::new(),
            unsolved: Vec::new(),
            warnings: found.warnings,
            project: project.clone(),
            namer: Namer::new(&project.root, stored),
            claims: Claims::default(),
            homes: Homes::default(),
            by_id: HashMap::new(),
        };
        let binaries = id::binaries(&project.root)?.into_iter();
        let mut binaries: HashMap<_, _> = binaries.map(|one| (one.source, one.name)).collect();
        let others = found.files.into_iter().filter(|path| !binaries.contains_key(path));
        let mut files = Vec::new();
        for path in others.chain(binaries.keys().cloned()).collect_vec() {
            let (mut file, fault) = collection.unsettled(&path);
            collection.warnings.extend(fault);
            file.binary = binaries.remove(&path);
            if file.binary.is_some() || collection.is_a_program(&file) {
                collection.claims.add(&file.named);
                files.push(file);
            }
        }
        collection.warnings.dedup();
        collection.sort_in(files);
        Ok(collection)
    }

    fn sort_in(&mut self, files: Vec<SolutionFile>) {
        let mut files = files.into_iter().map(|file| self.settled(file)).collect_vec();
        files.sort_by_cached_key(|file| (natural::key(&file.id), file.path.clone()));
        files.iter().for_each(|file| self.homes.add(file));
        let is_solution = |file: &SolutionFile| {
            let has_samples = || {
                let samples = self.homes.samples(&self.project, &[file]);
                !samples.cases.is_empty() || !samples.parsed.is_empty()
            };
            file.binary.is_some() || file.named.basis != Basis::Nothing || has_samples()
        };
        (self.solutions, self.unnamed) = files.into_iter().partition(is_solution);
        let ids = self.solutions.iter().map(|file| file.id.clone());
        self.by_id = ids.zip(0..).into_group_map();

        let serving: HashSet<&String> =
            self.solutions.iter().flat_map(|file| &file.stored_as).collect();
        let is_unsolved = |id: &&String| !self.by_id.contains_key(*id) && !serving.contains(id);
        self.unsolved = self.namer.stored.ids.iter().filter(is_unsolved).cloned().collect();
        self.unsolved.sort_by_cached_key(|id| natural::key(id));
    }

    /// Also returns why a manifest beside it could not be read.
    fn unsettled(&self, path: &Path) -> (SolutionFile, Option<String>) {
        let names = trail::names(&self.project.root, path);
        let names = names.iter().map(String::as_str).collect_vec();
        let page = other_tools::page_of(&self.project, path);
        let fault = page.as_ref().err().map(|error| format!("{error:#}"));
        let named = self.namer.name(&names, page.unwrap_or_default());
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_main = stem.eq_ignore_ascii_case("main");
        let file = SolutionFile {
            id: named.id.clone(),
            path: path.into(),
            binary: None,
            name: if is_main { names[names.len() - 1].into() } else { stem.into() },
            letter: Task::in_path(&names).map(|(task, _)| task.letter),
            named,
            stored_as: None,
        };
        (file, fault)
    }

    fn settled(&self, mut file: SolutionFile) -> SolutionFile {
        file.stored_as = self.claims.settle(&mut file.named, &self.namer.stored);
        file.id.clone_from(&file.named.id);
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
        found.cloned().unwrap_or_else(|| self.settled(self.unsettled(path).0))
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

    /// With all that the places of its solutions say of it.
    pub fn problem(&self, id: &str) -> Result<Problem> {
        self.problem_solved_by(id, &self.solutions_of(id))
    }

    /// The same for a file that need not be among the solutions.
    pub fn problem_of(&self, file: &SolutionFile) -> Result<Problem> {
        let mut files = self.solutions_of(&file.id);
        if files.iter().all(|other| other.path != file.path) {
            files.push(file);
        }
        self.problem_solved_by(&file.id, &files)
    }

    fn problem_solved_by(&self, id: &str, files: &[&SolutionFile]) -> Result<Problem> {
        let leads = Leads {
            site: files.iter().find_map(|file| file.named.site),
            url: files.iter().find_map(|file| file.named.url.clone()),
            stored_as: files.iter().find_map(|file| file.stored_as.clone()),
            samples: self.homes.samples(&self.project, files),
        };
        Problem::following(&self.project.root, id, leads)
    }

    /// What to do about each folder in testdata that a file's path names, and that serves none.
    pub fn advice_on_stored_cases(&self) -> Vec<String> {
        let files = self.solutions.iter().chain(&self.unnamed);
        let claims = files.filter_map(|file| Some((&file.named.claim.as_ref()?.folder, file)));
        let by_folder = claims.into_group_map();
        let advice = |folder: &String| {
            let files = by_folder.get(folder)?;
            let ways = files.iter().take(3).map(|file| {
                format!("to testdata/{} if it is for {}", file.id, short_path(&file.path))
            });
            Some(format!(
                "testdata/{folder} serves no solution: rename it {}",
                ways.format(", or ")
            ))
        };
        self.unsolved.iter().filter_map(advice).collect()
    }

    /// For a number whose solutions differ in a task's letter, and so may be two problems.
    pub fn advice_on_letters(&self, id: &str) -> Option<String> {
        let with_a_task =
            self.solutions_of(id).into_iter().filter(|file| file.named.task.is_some());
        let [first, second] = with_a_task.unique_by(|file| &file.named.task).next_array()?;
        self.namer.stored.url(id).is_none().then(|| {
            format!(
                "{} and {} are both taken for problem {id}. If they are two problems, keep them \
                 under a folder called codeforces or atcoder",
                short_path(&first.path),
                short_path(&second.path)
            )
        })
    }
}
