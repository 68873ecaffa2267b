//! Gathers the samples that lie beside one problem's solutions.

use super::contents::SolutionFile;
use crate::files::text::short_path;
use crate::other_tools::{self, homes, PlainSample};
use crate::problem::cases::Recipe;
use crate::problem::leads::Samples;
use crate::store::project::Project;
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Maps a folder to the ID of the programs in it, or to `None` if they are of several problems.
#[derive(Default)]
pub struct Homes(HashMap<PathBuf, Option<String>>);

/// Maps the name of a solution, if their own names tell one, to samples.
type ByOwner = Arc<HashMap<Option<String>, Vec<PlainSample>>>;

impl Homes {
    pub fn add(&mut self, file: &SolutionFile) {
        for home in homes(&file.path) {
            let known = self.0.entry(home.into()).or_insert_with(|| Some(file.id.clone()));
            known.take_if(|id| *id != file.id);
        }
    }

    /// `solutions` are all of one problem.
    pub fn samples(&self, project: &Project, solutions: &[&SolutionFile]) -> Samples {
        let mut samples = Samples::default();
        for file in solutions {
            other_tools::add_samples(project, &file.path, &mut samples);
        }
        let owners = solutions.iter().flat_map(|file| {
            let name = file.path.file_stem().map(|name| name.to_string_lossy().into_owned());
            homes(&file.path).flat_map(move |home| [(home, None), (home, name.clone())])
        });
        for (home, owner) in owners.unique() {
            let in_home = plain_samples(project, home);
            let Some(found) = in_home.get(&owner) else { continue };
            let is_shared =
                self.0.get(home).is_some_and(|id| id.as_ref() != Some(&solutions[0].id));
            if owner.is_none() && is_shared {
                samples.warnings.push(format!(
                    "samples such as {} are not used: their folder holds several problems, and \
                     their names do not tell whose they are",
                    short_path(found[0].case.input.as_deref().unwrap_or(home))
                ));
            } else {
                samples
                    .cases
                    .extend(found.iter().map(|sample| Recipe::Stored(sample.case.clone())));
            }
        }
        samples
    }
}

/// Thousands of solutions may share a folder.
fn plain_samples(project: &Project, folder: &Path) -> ByOwner {
    project.answers.once(folder.as_os_str(), || {
        let all = other_tools::plain_samples(folder).into_iter();
        Arc::new(all.into_group_map_by(|sample| sample.owner.clone()))
    })
}
