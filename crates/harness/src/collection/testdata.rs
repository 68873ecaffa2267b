//! The folders in testdata.

use crate::files::text::extension;
use crate::problem::folder::{visible_entries, walk};
use crate::problem::pairing::is_a_half;
use crate::problem::{id, Problem};
use crate::site::{Site, UNKNOWN};
use crate::store::project::Project;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::PathBuf;

pub struct Testdata {
    project: Project,
    pub ids: HashSet<String>,
    /// Such as `testdata/1000.in` or `testdata/1000 A+B`, which are no problem's folder.
    strays: Vec<PathBuf>,
}

/// What serves no solution: the folder `testdata/2000`, or the file `testdata/boj/1000/1.in`.
pub struct IdleEntry {
    pub path: PathBuf,
    /// For the folder of a problem that may yet be solved.
    pub id: Option<String>,
}

impl Testdata {
    pub fn of(project: &Project) -> Result<Self> {
        let (mut ids, mut strays) = (HashSet::new(), Vec::new());
        for path in visible_entries(&project.root.join("testdata"))? {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if id::check(&name).is_ok() && path.is_dir() {
                ids.insert(name);
            } else if path.is_dir()
                || is_a_half(&name)
                || ["toml", "zip"].contains(&&*extension(&name))
            {
                strays.push(path);
            }
        }
        Ok(Self { project: project.clone(), ids, strays })
    }

    /// `unsolved` are IDs. Under one that tells no site, such as `boj`, each file counts.
    pub fn idle_entries(&self, unsolved: &[String]) -> Vec<IdleEntry> {
        let (mut idle, mut strays) = (Vec::new(), self.strays.clone());
        for id in unsolved {
            let path = self.project.root.join("testdata").join(id);
            if *Site::of_id(id) == UNKNOWN && self.url(id).is_none() {
                strays.push(path);
            } else {
                idle.push(IdleEntry { path, id: Some(id.clone()) });
            }
        }
        for stray in strays {
            let files = walk(&stray).flatten().map(|file| file.path);
            idle.extend(
                files.pad_using(1, |_| stray.clone()).map(|path| IdleEntry { path, id: None }),
            );
        }
        idle
    }

    pub fn has(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    /// What its problem.toml gives.
    pub fn url(&self, id: &str) -> Option<String> {
        let url = || Problem::load(&self.project.root, id).ok()?.settings.url;
        self.project.once.get("stored url", id, url)
    }

    pub fn site(&self, id: &str) -> &'static Site {
        self.url(id).map_or(Site::of_id(id), |url| Site::of_url(&url))
    }
}
