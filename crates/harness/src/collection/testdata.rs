//! The folders in testdata.

use crate::files::text::extension;
use crate::problem::folder::visible_entries;
use crate::problem::pairing::is_a_half;
use crate::problem::{id, Problem};
use crate::site::Site;
use crate::store::project::Project;
use anyhow::Result;
use std::collections::HashSet;
use std::path::PathBuf;

pub struct Testdata {
    project: Project,
    pub ids: HashSet<String>,
    /// The entries that look like cases or settings, and are no problem's folder.
    pub strays: Vec<PathBuf>,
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
