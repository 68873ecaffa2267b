//! atcoder-cli, whose `contest.acc.json` says which folder holds which task. Its samples are
//! those of online-judge-tools: plain files in a folder.

use super::{folders_above, read};
use crate::store::project::Project;
use anyhow::Result;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Deserialize)]
struct Contest {
    tasks: Vec<ListedTask>,
}

#[derive(Deserialize)]
struct ListedTask {
    url: String,
    /// A task has none until it is downloaded.
    directory: Option<Directory>,
}

#[derive(Deserialize)]
struct Directory {
    path: PathBuf,
}

pub fn url_of(project: &Project, solution: &Path) -> Result<Option<String>> {
    for folder in folders_above(project, solution) {
        let contest: Option<Arc<Contest>> =
            project.once.try_get("atcoder-cli's contest", folder.as_os_str(), || {
                let file = folder.join("contest.acc.json");
                let parse = |text: &str| Ok(Arc::new(serde_json::from_str(text)?));
                file.is_file().then(|| read(&file, parse)).transpose()
            })?;
        let holds_it = |task: &&ListedTask| {
            task.directory.as_ref().is_some_and(|own| solution.starts_with(folder.join(&own.path)))
        };
        let tasks = contest.iter().flat_map(|contest| &contest.tasks).filter(holds_it);
        // Tasks that share a folder tell nothing.
        if let [task] = Vec::from_iter(tasks)[..] {
            return Ok(Some(task.url.clone()));
        }
    }
    Ok(None)
}
