//! The folders in which solutions' samples lie, and the samples that a problem gets from them.

use super::shares::{IdOfFolder, Owner, Shares};
use super::SolutionFile;
use crate::other_tools;
use crate::problem::surroundings::Samples;
use crate::store::project::Project;
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

#[derive(Default)]
pub struct Homes(HashMap<PathBuf, Home>);

#[derive(Default)]
struct Home {
    owners: Vec<Owner>,
    /// Thousands of solutions may share a folder, which is then searched only once.
    shares: OnceLock<Shares>,
}

/// A solution's own folder and, for `src/main.rs` or `src/bin/a.rs`, its package's.
pub fn homes(solution: &Path) -> impl Iterator<Item = &Path> {
    let folder = solution.parent();
    let package = if solution.ends_with("src/main.rs") {
        solution.ancestors().nth(2)
    } else {
        folder.filter(|folder| folder.ends_with("src/bin")).and(solution.ancestors().nth(3))
    };
    folder.into_iter().chain(package)
}

impl Homes {
    pub fn add(&mut self, file: &SolutionFile) {
        for home in homes(&file.path) {
            self.0.entry(home.into()).or_default().owners.push(Owner::of(file));
        }
    }

    /// `solutions` are all of one problem.
    pub fn samples(
        &self,
        project: &Project,
        solutions: &[&SolutionFile],
        id_of_folder: IdOfFolder,
    ) -> Samples {
        let mut samples = Samples::default();
        for file in solutions {
            other_tools::add_samples(project, &file.path, &mut samples);
        }
        for folder in solutions.iter().flat_map(|file| homes(&file.path)).unique() {
            let (id, known) = (&solutions[0].id, self.0.get(folder));
            // A file that git ignores, or that does not exist yet, is judged only by its path.
            let newcomers = solutions.iter().filter(|file| !file.is_in_the_collection);
            let newcomers = newcomers.map(|file| Owner::of(file)).collect_vec();
            match known.filter(|_| newcomers.is_empty()) {
                Some(home) => home.shares(project, folder, id_of_folder).give(id, &mut samples),
                None => {
                    let owners = known.iter().flat_map(|home| &home.owners).cloned();
                    let owners = owners.chain(newcomers).collect_vec();
                    Shares::of(project, folder, &owners, id_of_folder).give(id, &mut samples);
                }
            }
        }
        samples
    }

    /// The IDs of the problems that have `file` among their samples, whether it is used or not.
    pub fn problems_with(
        &self,
        project: &Project,
        file: &Path,
        id_of_folder: IdOfFolder,
    ) -> Vec<String> {
        let homes = file.ancestors().filter_map(|folder| Some((folder, self.0.get(folder)?)));
        let shares = homes.map(|(folder, home)| home.shares(project, folder, id_of_folder));
        shares.flat_map(|shares| shares.problems_with(file)).collect()
    }
}

impl Home {
    fn shares(&self, project: &Project, folder: &Path, id_of_folder: IdOfFolder) -> &Shares {
        self.shares.get_or_init(|| Shares::of(project, folder, &self.owners, id_of_folder))
    }
}
