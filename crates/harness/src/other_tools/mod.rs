//! What other tools have stored beside a solution: its problem's URL, samples and limits. Their
//! files are read where they lie, and never written. All that is known of a tool is in its file.

mod atcoder_cli;
mod cargo_compete;
mod cph;
#[cfg(feature = "yaml")]
mod suite;
#[cfg(feature = "yaml")]
mod yaml;

pub use cargo_compete::lists_samples;
pub use cph::{id_in as id_in_cph_file, source_of as source_of_cph_file, FOLDER as CPH_FOLDER};

use crate::files::shown::visible;
use crate::files::text::{self, short_path};
use crate::problem::cases::Case;
use crate::problem::surroundings::Samples;
use crate::store::hash::hash_name;
use crate::store::project::Project;
use anyhow::{ensure, Context, Result};
use std::path::Path;

/// For one manifest, or one file of samples.
const MOST_BYTES: u64 = 16 << 20;

/// A problem's page.
#[derive(Clone)]
pub struct Page {
    pub url: String,
    /// Empty if it is not known.
    pub title: String,
}

impl Page {
    fn at(url: String) -> Self {
        Self { url, title: String::new() }
    }
}

/// What a manifest says that `solution` solves.
pub fn page_of(project: &Project, solution: &Path) -> Result<Option<Page>> {
    if let Some(page) = cargo_compete::page_of(project, solution)? {
        return Ok(Some(page));
    }
    let by_contest = atcoder_cli::url_of(project, solution)?.map(Page::at);
    Ok(by_contest.or_else(|| cph::page_of(project, solution)))
}

/// Adds those that are stored for this very file. A file that cannot be used becomes a fault.
pub fn add_samples(project: &Project, solution: &Path, samples: &mut Samples) {
    for add in [cargo_compete::add_samples, cph::add_samples] {
        if let Err(error) = add(project, solution, samples) {
            samples.faults.push(format!("{error:#}"));
        }
    }
}

fn read<T>(file: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    ensure!(size <= MOST_BYTES, "{} is larger than {} MB", short_path(file), MOST_BYTES >> 20);
    let text = text::read(file, text::decode)?;
    parse(&text).with_context(|| format!("cannot use {}", short_path(file)))
}

/// The same for a file of samples, which a verdict then rests on.
fn read_samples(
    file: &Path,
    samples: &mut Samples,
    add: impl FnOnce(&str, &mut Samples) -> Result<()>,
) -> Result<()> {
    if samples.parsed.iter().any(|(other, _)| other == file) {
        return Ok(());
    }
    let index = samples.parsed.len();
    samples.parsed.push((file.into(), String::new()));
    read(file, |text| {
        samples.parsed[index].1 = hash_name(text);
        add(text, samples)
    })
}

/// With no answer it cannot be judged, and one that is there already is left out.
fn add_case(
    samples: &mut Samples,
    file: &Path,
    name: String,
    input: String,
    answer: Option<String>,
    is_trimmed: bool,
) -> Result<()> {
    let Some(answer) = answer else {
        let (name, file) = (visible(&name), short_path(file));
        samples
            .warnings
            .push(format!("\"{name}\" in {file} has no expected output, and is not run"));
        return Ok(());
    };
    let case = Case::new(text::tidy(input.into())?, text::tidy(answer.into())?);
    samples.add_unless_known(visible(&name), Case { is_trimmed, ..case });
    Ok(())
}

/// The nearest first, and none above the root unless `solution` lies elsewhere.
fn folders_above<'a>(project: &'a Project, solution: &'a Path) -> impl Iterator<Item = &'a Path> {
    // A contest's folder is at most that of `a/src/main.rs`.
    let folders = solution.ancestors().skip(1).take(3);
    folders.filter(move |folder| {
        folder.starts_with(&project.root) || !solution.starts_with(&project.root)
    })
}
