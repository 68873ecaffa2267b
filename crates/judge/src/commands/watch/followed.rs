//! What the arguments of `--watch` ask it to follow, and what that is at one moment.

use crate::commands::judge::Args;
use crate::solution::argument::{Selection, Target};
use anyhow::{bail, ensure, Context, Result};
use boj_harness::collection::{searched_folders, Collection, SolutionFile};
use boj_harness::files::text::{short_path, whole_path};
use boj_harness::problem::Problem;
use boj_harness::store::project::Project;
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub enum Followed {
    /// As it was typed, since what that means can change; with its solutions.
    Problem { word: String, solutions: Vec<PathBuf> },
    /// Any solution in these.
    Folders(Vec<PathBuf>),
}

pub struct Scene {
    pub collection: Collection,
    /// The whole paths of the solutions that are followed.
    pub solutions: Vec<PathBuf>,
    /// Where one problem is followed, which its solutions' paths need not name.
    pub problem: Option<Problem>,
    /// Names that problem's solutions that are not followed.
    pub note_on_the_others: Option<String>,
}

impl Followed {
    pub fn of(project: &Project, args: &Args) -> Result<Self> {
        let Some(word) = &args.id else { return Ok(Self::Folders(vec![project.root.clone()])) };
        let target = match Selection::of(project, word, args.file.as_deref())? {
            Selection::Folder { places, .. } => return Self::places(project, &places),
            Selection::Problem(target) => target,
        };
        if let (Some(folder), []) = (&target.folder, &target.solutions[..]) {
            return Self::places(project, std::slice::from_ref(folder));
        }
        target.require_a_solution()?;
        let solutions = target.solutions.iter().map(|path| whole_path(path)).try_collect()?;
        Ok(Self::Problem { word: word.clone(), solutions })
    }

    /// Each is a folder, or a solution that stands for itself.
    pub fn places(project: &Project, places: &[PathBuf]) -> Result<Self> {
        let searched = searched_folders(&project.root);
        let as_searched = |place: &PathBuf| match place.is_file() {
            true => Ok(place.clone()),
            false => among_the_searched(&project.root, &searched, place),
        };
        Ok(Self::Folders(places.iter().map(as_searched).try_collect()?))
    }

    pub fn covers(&self, file: &Path) -> bool {
        matches!(self, Self::Folders(folders) if folders.iter().any(|folder| file.starts_with(folder)))
    }

    pub fn scene(&self, project: &Project, args: &Args) -> Result<Scene> {
        let Self::Problem { word, .. } = self else {
            let collection = Collection::of(project)?;
            let paths = collection.solutions.iter().map(|file| &file.path);
            let solutions = paths.filter(|path| self.covers(path)).cloned().collect();
            return Ok(Scene { collection, solutions, problem: None, note_on_the_others: None });
        };
        let Selection::Problem(target) = Selection::of(project, word, args.file.as_deref())? else {
            bail!("{word} names several problems now")
        };
        target.require_a_solution()?;
        let solutions = target.solutions.iter().map(|path| whole_path(path)).try_collect()?;
        let Target { collection, problem, note_on_the_others, .. } = *target;
        Ok(Scene { collection, solutions, problem: Some(problem), note_on_the_others })
    }
}

impl Scene {
    pub fn id_of(&self, solution: &Path) -> String {
        match &self.problem {
            Some(problem) => problem.id.clone(),
            None => self.collection.file(solution).id,
        }
    }

    pub fn problem_of(&self, solution: &Path) -> Result<Problem> {
        match &self.problem {
            Some(problem) => Ok(problem.clone()),
            None => self.collection.problem_of(&self.collection.file(solution)),
        }
    }

    pub fn follows(&self, file: &SolutionFile) -> bool {
        self.solutions.contains(&file.path)
    }
}

/// The collection may know `folder` by another name, as with a link, or another letter case.
fn among_the_searched(root: &Path, searched: &[PathBuf], folder: &Path) -> Result<PathBuf> {
    let name = short_path(folder);
    let real = folder.canonicalize().with_context(|| format!("cannot watch {name}"))?;
    let is_it = |other: &&PathBuf| other.canonicalize().is_ok_and(|other| other == real);
    if let Some(found) = searched.iter().find(is_it) {
        return Ok(found.clone());
    }
    ensure!(
        real.starts_with(root.canonicalize()?),
        "cannot watch {name}: it is not under {}, so its solutions would not be found",
        root.display()
    );
    bail!(
        "cannot watch {name}: no solution is looked for in a folder that git ignores, that is \
         hidden, or that holds builds, cases or the code of others"
    )
}
