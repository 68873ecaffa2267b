//! The folders in testdata.

use crate::problem::folder::visible_entries;
use crate::problem::{id, Problem};
use crate::site::Site;
use crate::store::project::Project;
use anyhow::Result;
use std::collections::HashSet;

pub struct Stored {
    project: Project,
    pub ids: HashSet<String>,
}

impl Stored {
    pub fn of(project: &Project) -> Result<Self> {
        let entries = visible_entries(&project.root.join("testdata"))?;
        let folders = entries.iter().filter(|path| path.is_dir());
        let names = folders.filter_map(|path| path.file_name()?.to_str());
        let ids = names.filter(|name| id::check(name).is_ok()).map(String::from).collect();
        Ok(Self { project: project.clone(), ids })
    }

    pub fn has(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    /// What its problem.toml gives.
    pub fn url(&self, id: &str) -> Option<String> {
        let url = || Problem::load(&self.project.root, id).ok()?.settings.url;
        self.project.answers.once(("url", id), url)
    }

    pub fn site(&self, id: &str) -> &'static Site {
        self.url(id).map_or(Site::of_id(id), |url| Site::of_url(&url))
    }
}
