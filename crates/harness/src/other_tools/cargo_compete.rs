//! cargo-compete, which has a package for each contest. Its manifest gives each binary's URL,
//! and `testcases/a.yml` holds the samples of task A.

#[cfg(feature = "yaml")]
use super::suite::add as add_suite;
use super::{folders_above, Page};
use crate::files::text::{extension, read_lossy};
use crate::language::package::{manifest_in, MANIFEST};
use crate::problem::surroundings::Samples;
use crate::store::project::Project;
use anyhow::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use toml::Value;

#[derive(Clone)]
struct ListedBinary {
    /// The older form of the manifest may give none.
    page: Option<Page>,
    samples: PathBuf,
}

pub fn page_of(project: &Project, solution: &Path) -> Result<Option<Page>> {
    Ok(task_of(project, solution)?.and_then(|task| task.page))
}

pub fn add_samples(project: &Project, solution: &Path, samples: &mut Samples) -> Result<()> {
    match task_of(project, solution)? {
        Some(task) if task.samples.is_file() => add_suite(&task.samples, samples),
        _ => Ok(()),
    }
}

#[cfg(not(feature = "yaml"))]
fn add_suite(file: &Path, samples: &mut Samples) -> Result<()> {
    samples.not_read.push(file.into());
    Ok(())
}

/// Whether the manifest of `package` gives this file to one of its binaries.
pub fn lists_samples(project: &Project, package: &Path, file: &Path) -> bool {
    let tasks = listed_in(project, package).unwrap_or_default();
    tasks.values().any(|task| task.samples == file)
}

fn listed_in(project: &Project, package: &Path) -> Result<Arc<HashMap<PathBuf, ListedBinary>>> {
    let tasks = || tasks_in(package).map(Arc::new);
    project.once.try_get("cargo-compete's binaries", package.as_os_str(), tasks)
}

fn task_of(project: &Project, solution: &Path) -> Result<Option<ListedBinary>> {
    if extension(solution) != "rs" {
        return Ok(None);
    }
    for folder in folders_above(project, solution) {
        if let Some(task) = listed_in(project, folder)?.get(solution) {
            return Ok(Some(task.clone()));
        }
    }
    let package = solution.ancestors().nth(3);
    let package = package.filter(|folder| solution.starts_with(folder.join("src").join("bin")));
    let name = solution.file_stem().unwrap_or_default().to_string_lossy();
    Ok(package.map(|package| ListedBinary { page: None, samples: samples_file(package, &name) }))
}

fn samples_file(package: &Path, alias: &str) -> PathBuf {
    package.join("testcases").join(format!("{alias}.yml"))
}

/// Maps each source to its task.
fn tasks_in(package: &Path) -> Result<HashMap<PathBuf, ListedBinary>> {
    let file = package.join(MANIFEST);
    if !read_lossy(&file).contains("cargo-compete") {
        return Ok(HashMap::new());
    }
    let manifest = manifest_in(package)?;
    let listed = || manifest.get("package")?.get("metadata")?.get("cargo-compete")?.get("bin");
    let binaries = manifest.get("bin").and_then(Value::as_array).map_or(&[][..], |all| all);
    let text = |value: &Value, key| value.get(key)?.as_str().map(String::from);

    let mut tasks = HashMap::new();
    for (key, entry) in listed().and_then(Value::as_table).into_iter().flatten() {
        // The key is the binary's name, and in the older form its alias.
        let [name, alias] = ["name", "alias"].map(|word| text(entry, word).unwrap_or(key.clone()));
        let binary = binaries.iter().find(|binary| text(binary, "name").as_ref() == Some(&name));
        let source = binary.and_then(|binary| text(binary, "path"));
        let url = text(entry, "problem").or_else(|| text(entry.get("problem")?, "url"));
        let page = url.map(Page::at);
        let task = ListedBinary { page, samples: samples_file(package, &alias) };
        tasks.insert(package.join(source.unwrap_or(format!("src/bin/{name}.rs"))), task);
    }
    Ok(tasks)
}
