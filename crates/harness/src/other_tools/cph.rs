//! cph, the editor extension, which keeps `.cph/.A.cpp_HASH.prob` beside `A.cpp`. The hash is of
//! a path on the machine that wrote it, so only the source's name counts.

use super::{add_case, read, read_samples, Page};
use crate::files::disk::entries;
use crate::files::text::short_path;
use crate::problem::id;
use crate::problem::settings::{memory_limit, time_limit};
use crate::problem::surroundings::Samples;
use crate::store::project::Project;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

pub const FOLDER: &str = ".cph";

/// The milliseconds and megabytes that it writes for any problem that came from no page.
const LOCAL_LIMITS: [f64; 2] = [3000.0, 1024.0];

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
        is_on_the_web.then(|| Page { title: self.name.clone(), ..Page::at(self.url.clone()) })
    }
}

/// A file that cannot be read is reported with the samples.
pub fn page_of(project: &Project, solution: &Path) -> Option<Page> {
    files_of(project, solution).iter().find_map(|file| page_in(file))
}

pub fn id_in(file: &Path) -> Option<String> {
    page_in(file).and_then(|page| id::of_page(&page.url, &page.title))
}

fn page_in(file: &Path) -> Option<Page> {
    read(file, |text| Ok(serde_json::from_str::<Stored>(text)?)).ok()?.page()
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
    add_limits(file, &stored, samples)?;
    let is_from_a_click = stored.page().is_some();
    samples.title = samples.title.take().or(stored.page().map(|page| page.title));
    if stored.interactive == Some(true) {
        samples.wants_an_interactor = Some(file.into());
    }
    if stored.custom_checker_path.is_some_and(|path| !path.trim().is_empty()) {
        samples.wants_a_checker = Some(file.into());
    }
    for (number, Test { input, output }) in (1..).zip(stored.tests) {
        // The extension starts a test with both empty.
        let answer = Some(output).filter(|output| !output.trim().is_empty());
        if answer.is_some() || !input.trim().is_empty() {
            add_case(samples, file, format!("sample-{number}"), input, answer, is_from_a_click)?;
        }
    }
    Ok(())
}

fn add_limits(file: &Path, stored: &Stored, samples: &mut Samples) -> Result<()> {
    let limits = [stored.time_limit, stored.memory_limit].map(|limit| limit.filter(|&n| n != 0.0));
    if stored.page().is_none() {
        if limits.iter().zip(LOCAL_LIMITS).any(|(limit, usual)| limit.is_some_and(|n| n != usual)) {
            samples.warnings.push(format!(
                "the limits in {} are not used, since they came from no page: put them in problem.toml",
                short_path(file)
            ));
        }
        return Ok(());
    }
    let [milliseconds, megabytes] = limits;
    let time = milliseconds.map(|time| time_limit(time / 1000.0)).transpose();
    samples.time = samples.time.or(time.context("timeLimit")?);
    samples.memory =
        samples.memory.or(megabytes.map(memory_limit).transpose().context("memoryLimit")?);
    Ok(())
}

/// One for each machine that the solution was worked on.
fn files_of(project: &Project, solution: &Path) -> Vec<PathBuf> {
    by_source(project, solution).get(&name_of(solution)).cloned().unwrap_or_default()
}

/// Maps the name of each source beside `solution` to its files.
fn by_source(project: &Project, solution: &Path) -> Arc<HashMap<String, Vec<PathBuf>>> {
    let folder = solution.with_file_name(FOLDER);
    project.once.get("cph's files", folder.as_os_str(), || {
        let with_its_source = |file: PathBuf| Some((name_of(&source_of(&file)?), file));
        Arc::new(entries(&folder).sorted().filter_map(with_its_source).into_group_map())
    })
}

/// `A.cpp` for `.cph/.A.cpp_HASH.prob`.
pub fn source_of(file: &Path) -> Option<PathBuf> {
    let name = name_of(file);
    let (source, _hash) = name.strip_prefix('.')?.strip_suffix(".prob")?.rsplit_once('_')?;
    Some(file.parent()?.with_file_name(source))
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().nfc().collect()
}
