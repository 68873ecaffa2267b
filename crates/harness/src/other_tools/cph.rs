//! cph, the editor extension, which keeps `.cph/.A.cpp_HASH.prob` beside `A.cpp`. The hash is of
//! a path on the machine that wrote it, so only the source's name counts.

use super::{add_case, read, read_samples, Page};
use crate::files::disk::entries;
use crate::problem::leads::Samples;
use crate::problem::settings::{memory_limit, time_limit};
use crate::store::project::Project;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

const FOLDER: &str = ".cph";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    #[serde(default)]
    name: String,
    /// For a local problem, a path.
    #[serde(default)]
    url: String,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    custom_checker_path: Option<String>,
    tests: Vec<Test>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

impl Stored {
    fn page(&self) -> Option<Page> {
        let is_on_the_web = self.url.starts_with("https://") || self.url.starts_with("http://");
        is_on_the_web.then(|| Page { url: self.url.clone(), title: self.name.clone() })
    }
}

/// A file that cannot be read is reported with the samples.
pub fn page_of(project: &Project, solution: &Path) -> Option<Page> {
    let stored = |file: &PathBuf| read(file, |text| Ok(serde_json::from_str::<Stored>(text)?)).ok();
    files_of(project, solution).iter().find_map(|file| stored(file)?.page())
}

pub fn add_samples(project: &Project, solution: &Path, samples: &mut Samples) -> Result<()> {
    let mut names = Vec::new();
    for file in files_of(project, solution) {
        read_samples(&file, samples, |text, samples| {
            let stored: Stored = serde_json::from_str(text)?;
            names.extend(stored.page().map(|page| page.title));
            ensure!(
                names.iter().all_equal(),
                "another file there is of another problem: remove one"
            );
            add(&file, stored, samples)
        })?;
    }
    Ok(())
}

fn add(file: &Path, stored: Stored, samples: &mut Samples) -> Result<()> {
    let time = stored.time_limit.map(|time| time_limit(time / 1000.0)).transpose();
    samples.time = samples.time.or(time.context("timeLimit")?);
    let memory = stored.memory_limit.map(memory_limit).transpose();
    samples.memory = samples.memory.or(memory.context("memoryLimit")?);
    samples.title = samples.title.take().or(stored.page().map(|page| page.title));
    if stored.interactive == Some(true) {
        samples.wants_an_interactor = Some(file.into());
    }
    if stored.custom_checker_path.is_some_and(|path| !path.is_empty()) {
        samples.wants_a_checker = Some(file.into());
    }
    for (number, Test { input, output }) in (1..).zip(stored.tests) {
        // The extension starts a test with both empty.
        let answer = Some(output).filter(|output| !output.trim().is_empty());
        if answer.is_some() || !input.trim().is_empty() {
            add_case(samples, file, format!("sample-{number}"), input, answer)?;
        }
    }
    Ok(())
}

/// One for each machine that it was worked on. Their folder is listed once a command.
fn files_of(project: &Project, solution: &Path) -> Vec<PathBuf> {
    let folder = solution.with_file_name(FOLDER);
    let all = project.answers.once(folder.as_os_str(), || Arc::new(by_source(&folder)));
    all.get(&name_of(solution)).cloned().unwrap_or_default()
}

/// The same, as they are at this moment.
pub fn files_now(solution: &Path) -> Vec<PathBuf> {
    let start = format!(".{}_", solution.file_name().unwrap_or_default().to_string_lossy());
    let is_its_own = |file: &PathBuf| {
        file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(&start))
    };
    entries(&solution.with_file_name(FOLDER)).filter(is_its_own).collect()
}

fn by_source(folder: &Path) -> HashMap<String, Vec<PathBuf>> {
    let with_its_source = |file: PathBuf| {
        let name = name_of(&file);
        Some((name.strip_prefix('.')?.strip_suffix(".prob")?.rsplit_once('_')?.0.into(), file))
    };
    entries(folder).sorted().filter_map(with_its_source).into_group_map()
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().nfc().collect()
}
