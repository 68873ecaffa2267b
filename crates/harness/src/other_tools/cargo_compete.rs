//! cargo-compete, which has a package for each contest. Its manifest gives each binary's URL,
//! and `testcases/a.yml` holds the samples of task A.

use super::{folders_above, read};
use crate::files::text::{extension, read_lossy};
use crate::language::package::MANIFEST;
use crate::problem::leads::Samples;
use crate::store::project::Project;
use anyhow::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use toml::{Table, Value};

#[derive(Clone)]
struct Task {
    /// In the older form of the manifest, the path has to serve.
    url: Option<String>,
    samples: PathBuf,
}

pub fn url_of(project: &Project, solution: &Path) -> Result<Option<String>> {
    Ok(task_of(project, solution)?.and_then(|task| task.url))
}

pub fn add_samples(project: &Project, solution: &Path, samples: &mut Samples) -> Result<()> {
    match task_of(project, solution)? {
        Some(task) if task.samples.is_file() => suite::add(&task.samples, samples),
        _ => Ok(()),
    }
}

fn task_of(project: &Project, solution: &Path) -> Result<Option<Task>> {
    if extension(solution) != "rs" {
        return Ok(None);
    }
    for folder in folders_above(project, solution) {
        let tasks =
            project.answers.try_once(folder.as_os_str(), || tasks_in(folder).map(Arc::new))?;
        if let Some(task) = tasks.get(solution) {
            return Ok(Some(task.clone()));
        }
    }
    let package = solution.ancestors().nth(3);
    let package = package.filter(|folder| solution.starts_with(folder.join("src").join("bin")));
    let name = solution.file_stem().unwrap_or_default().to_string_lossy();
    Ok(package.map(|package| Task { url: None, samples: samples_file(package, &name) }))
}

fn samples_file(package: &Path, alias: &str) -> PathBuf {
    package.join("testcases").join(format!("{alias}.yml"))
}

/// Maps each source to its task.
fn tasks_in(package: &Path) -> Result<HashMap<PathBuf, Task>> {
    let file = package.join(MANIFEST);
    if !read_lossy(&file).contains("cargo-compete") {
        return Ok(HashMap::new());
    }
    let manifest = read(&file, |text| {
        text.parse::<Table>().map_err(|error| anyhow::anyhow!("{}", error.message()))
    })?;
    let listed = || manifest.get("package")?.get("metadata")?.get("cargo-compete")?.get("bin");
    let binaries = manifest.get("bin").and_then(Value::as_array).map_or(&[][..], |all| all);
    let text = |value: &Value, key| value.get(key)?.as_str().map(String::from);

    let mut tasks = HashMap::new();
    for (key, entry) in listed().and_then(Value::as_table).into_iter().flatten() {
        // The key is the binary's name, and in the older form its alias.
        let [name, alias] = ["name", "alias"].map(|word| text(entry, word).unwrap_or(key.clone()));
        let binary = binaries.iter().find(|binary| text(binary, "name").as_ref() == Some(&name));
        let source = binary.and_then(|binary| text(binary, "path"));
        let task = Task { url: text(entry, "problem"), samples: samples_file(package, &alias) };
        tasks.insert(package.join(source.unwrap_or(format!("src/bin/{name}.rs"))), task);
    }
    Ok(tasks)
}

#[cfg(not(feature = "yaml"))]
mod suite {
    use super::{Path, Result, Samples};

    pub fn add(file: &Path, samples: &mut Samples) -> Result<()> {
        samples.not_read.push(file.into());
        Ok(())
    }
}

/// The YAML. A key that is not known here could change how a case is judged, and is refused.
#[cfg(feature = "yaml")]
mod suite {
    use crate::files::text::short_path;
    use crate::other_tools::{add_case, read_samples};
    use crate::problem::folder;
    use crate::problem::leads::Samples;
    use crate::problem::settings::time_limit;
    use crate::verdict::lenient::Tolerance;
    use anyhow::{bail, ensure, Context, Result};
    use serde::de::IgnoredAny;
    use serde::Deserialize;
    use std::path::Path;

    /// What all the aliases in a file may come to.
    const MOST_EXPANDED_BYTES: usize = 256 << 20;

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Suite {
        #[serde(rename = "type")]
        kind: Kind,
        timelimit: Option<String>,
        #[serde(rename = "match")]
        matching: Option<Match>,
        cases: Option<Vec<Sample>>,
        extend: Option<Vec<Extension>>,
    }

    #[derive(Deserialize, PartialEq)]
    enum Kind {
        Batch,
        Interactive,
        Unsubmittable,
    }

    #[derive(Deserialize)]
    #[serde(untagged, expecting = "`match` is not Lines, Exact, SplitWhitespace, Float or Checker")]
    enum Match {
        Word(String),
        Float {
            #[serde(rename = "Float")]
            errors: Errors,
        },
        Checker {
            #[serde(rename = "Checker")]
            _command: IgnoredAny,
        },
    }

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Errors {
        absolute_error: Option<f64>,
        relative_error: Option<f64>,
    }

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        name: Option<String>,
        #[serde(rename = "in")]
        input: String,
        out: Option<String>,
    }

    #[derive(Deserialize)]
    struct Extension {
        #[serde(rename = "type")]
        kind: String,
        path: Option<String>,
        #[serde(rename = "in")]
        inputs: Option<String>,
    }

    pub fn add(file: &Path, samples: &mut Samples) -> Result<()> {
        read_samples(file, samples, |text, samples| {
            let aliases = if text.contains('&') { text.matches('*').count() } else { 0 };
            let most = aliases.saturating_mul(text.len());
            ensure!(most <= MOST_EXPANDED_BYTES, "its aliases could expand to more than 256 MB");
            add_suite(file, serde_norway::from_str(text)?, samples)
        })
    }

    fn add_suite(file: &Path, suite: Suite, samples: &mut Samples) -> Result<()> {
        if suite.kind == Kind::Interactive {
            samples.wants_an_interactor = Some(file.into());
        }
        if let Some(text) = suite.timelimit {
            let time = humantime::parse_duration(&text).context("timelimit")?;
            samples.time = Some(time_limit(time.as_secs_f64()).context("timelimit")?);
        }
        match suite.matching {
            Some(Match::Word(word)) if word == "SplitWhitespace" => samples.by_tokens = Some(true),
            Some(Match::Word(word)) if word == "Lines" || word == "Exact" => {}
            Some(Match::Word(word)) => bail!("`match: {}` is not supported", word.escape_debug()),
            Some(Match::Float { errors }) => {
                let [absolute, relative] = [errors.absolute_error, errors.relative_error]
                    .map(|error| error.unwrap_or(0.0));
                let is_fit = |error| (0.0..=1.0).contains(&error);
                ensure!(is_fit(absolute) && is_fit(relative), "an error must be from 0 to 1");
                samples.tolerance = Some(Tolerance { absolute, relative });
            }
            Some(Match::Checker { .. }) => samples.wants_a_checker = Some(file.into()),
            None => {}
        }
        for (number, Sample { name, input, out }) in (1..).zip(suite.cases.unwrap_or_default()) {
            add_case(samples, file, name.unwrap_or(format!("sample-{number}")), input, out)?;
        }
        suite
            .extend
            .unwrap_or_default()
            .iter()
            .try_for_each(|more| more.refuse_if_used(file, samples))
    }

    impl Extension {
        fn refuse_if_used(&self, file: &Path, samples: &mut Samples) -> Result<()> {
            let (Some(path), Some(pattern)) = (&self.path, &self.inputs) else {
                let (kind, file) = (self.kind.escape_debug(), short_path(file));
                samples.warnings.push(format!("the `extend` of type {kind} in {file} is not run"));
                return Ok(());
            };
            let is_wild = |c| "*?[{".contains(c);
            let fixed = pattern.split('/').take_while(|part| !part.contains(is_wild));
            let mut place = file.with_file_name("").join(path);
            place.extend(fixed);
            let end = pattern.rsplit(|c| "*?]}".contains(c)).next().unwrap_or_default();
            let matches_files = place.is_file()
                || folder::files(&place)?.iter().any(|other| other.name.ends_with(end));
            ensure!(
                !matches_files,
                "its `extend` matches files in {}, which is not supported: move them to testdata",
                short_path(&place)
            );
            Ok(())
        }
    }
}
