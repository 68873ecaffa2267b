//! Warns of stored cases that serve nobody, and of solutions that may have been taken for one problem.

use super::naming::{without_a_prefix, Namer, PathNames};
use super::testdata::Testdata;
use super::{Collection, SolutionFile};
use crate::files::shown::printable;
use crate::files::text::short_path;
use crate::problem::id;
use crate::store::project::Project;
use itertools::Itertools;
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

/// An entry of testdata that is not read.
pub struct Idle {
    /// The problems that it may have been meant for.
    ids: Vec<String>,
    warning: String,
}

impl Collection {
    /// All that the collection leaves out. Each problem also gets the part that may be its own.
    pub fn warnings(&self) -> Vec<String> {
        let faults =
            self.solutions.iter().chain(&self.unnamed).filter_map(|file| file.fault.clone());
        let inner = self.inner_roots.iter().map(|folder| self.not_read_from_here(folder));
        let idle = self.idle.iter().map(|idle| idle.warning.clone());
        self.unsearched.iter().cloned().chain(faults).chain(inner).chain(idle).unique().collect()
    }

    pub(super) fn warnings_for(&self, id: &str, files: &[&SolutionFile]) -> Vec<String> {
        let faults = files.iter().filter_map(|file| file.fault.clone());
        let other_roots = files.iter().flat_map(|file| self.other_roots_with_cases_for(file));
        let other_roots = other_roots.map(|folder| self.not_read_from_here(folder));
        let idle = self.idle.iter().filter(|idle| idle.ids.iter().any(|other| other == id));
        faults.chain(other_roots).chain(idle.map(|idle| idle.warning.clone())).unique().collect()
    }

    pub(super) fn idle_entries(&self) -> Vec<Idle> {
        let files = || self.solutions.iter().chain(&self.unnamed);
        let loose_folders =
            files().filter_map(|file| Some((&file.identity.loose_folder.as_ref()?.folder, file)));
        let by_claim = loose_folders.into_group_map();
        let by_spelling: HashMap<String, &SolutionFile> =
            files().map(|file| (file.id.to_lowercase(), file)).collect();

        let mut idle = Vec::new();
        for folder in &self.unsolved {
            let spelled = without_a_prefix(folder).unwrap_or(id::of_binary(folder).into());
            let alike = by_spelling.get(&spelled.to_lowercase()).map(std::slice::from_ref);
            let claimants = by_claim.get(folder).map(Vec::as_slice).or(alike);
            idle.extend(claimants.map(|files| self.rename_it(folder, files)));
        }
        idle.extend(self.namer.stored.strays.iter().map(|path| self.stray(path)));
        idle
    }

    fn rename_it(&self, folder: &str, files: &[&SolutionFile]) -> Idle {
        let ways = files.iter().unique_by(|file| &file.id).take(3).map(|file| {
            let way = if self.has_folder(&file.id) { "move its files" } else { "rename it" };
            format!("{way} to testdata/{} if it is for {}", file.id, short_path(&file.path))
        });
        let warning = format!("testdata/{folder} serves no solution: {}", ways.format(", or "));
        Idle { ids: files.iter().map(|file| file.id.clone()).collect(), warning }
    }

    /// For `testdata/1000.in`, or for a folder whose name is no ID, such as `testdata/1000 A+B`.
    fn stray(&self, path: &Path) -> Idle {
        let name = path.file_name().unwrap_or_default();
        let as_a_solution = self.root().join(name);
        let id = match path.is_dir() {
            true => self.id_of_folder(&as_a_solution),
            false => self.settled(self.unsettled(&as_a_solution)).id,
        };
        let warning = format!(
            "testdata/{} is not read: a problem's files go in testdata/ID, such as testdata/1000",
            printable(&name.to_string_lossy())
        );
        Idle { ids: vec![id], warning }
    }

    /// The folders above `file`, but for the root, whose own testdata has something for it.
    fn other_roots_with_cases_for<'a>(&self, file: &'a SolutionFile) -> Vec<&'a Path> {
        if !file.path.starts_with(self.root()) {
            return Vec::new();
        }
        let has_cases_for_it = |folder: &&Path| {
            let Some(namer) = self.namer_in(folder) else { return false };
            let there = namer.name(&PathNames::to(folder, &file.path), None);
            namer.stored.has(&file.id)
                || namer.stored.has(&there.id)
                || there.loose_folder.is_some()
                || (!namer.stored.strays.is_empty() && folder.starts_with(self.root()))
        };
        let folders = file.path.ancestors().skip(1).filter(|folder| *folder != self.root());
        folders.filter(has_cases_for_it).collect()
    }

    /// As the judge would name files if it were run in `folder`. `None` if that has no testdata.
    fn namer_in(&self, folder: &Path) -> Option<Arc<Namer>> {
        self.project.once.get("namer of another root", folder.as_os_str(), || {
            let project = folder.join("testdata").is_dir().then(|| Project::at(folder))?.ok()?;
            Some(Arc::new(Namer::new(folder, Testdata::of(&project).ok()?)))
        })
    }

    fn not_read_from_here(&self, other_root: &Path) -> String {
        format!(
            "{} is not read from here: run the judge in {}, or move its folders to {}",
            short_path(&other_root.join("testdata")),
            short_path(other_root),
            short_path(&self.root().join("testdata"))
        )
    }

    /// For a number whose solutions differ in a task's letter, and so may be two problems.
    pub fn advice_on_letters(&self, id: &str) -> Option<String> {
        let with_a_task =
            self.solutions_of(id).into_iter().filter(|file| file.identity.task.is_some());
        let [first, second] = with_a_task.unique_by(|file| &file.identity.task).next_array()?;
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
