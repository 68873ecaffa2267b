//! cargo-compete's YAML. A key that is not known here could change how a case is judged, and is
//! refused.

use crate::files::text::short_path;
use crate::other_tools::{add_case, read_samples, yaml};
use crate::problem::folder;
use crate::problem::settings::{time_limit, ComparedBy};
use crate::problem::surroundings::Samples;
use crate::verdict::lenient::Tolerance;
use anyhow::{bail, ensure, Context, Result};
use serde::de::IgnoredAny;
use serde::Deserialize;
use std::path::Path;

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
    absolute_error: Option<String>,
    relative_error: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    name: Option<String>,
    #[serde(rename = "in")]
    input: String,
    out: Option<String>,
    timelimit: Option<IgnoredAny>,
    #[serde(rename = "match")]
    matching: Option<IgnoredAny>,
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
        add_suite(file, serde_json::from_value(yaml::parse(text)?)?, samples)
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
        Some(Match::Word(word)) if word == "SplitWhitespace" => {
            samples.comparison = Some(ComparedBy::Tokens)
        }
        Some(Match::Word(word)) if word == "Lines" || word == "Exact" => {}
        Some(Match::Word(word)) => bail!("`match: {}` is not supported", word.escape_debug()),
        Some(Match::Float { errors }) => {
            let [absolute, relative] = [errors.absolute_error, errors.relative_error]
                .map(|error| error.map_or(0.0, |text| text.parse().unwrap_or(f64::NAN)));
            let is_fit = |error| (0.0..=1.0).contains(&error);
            ensure!(is_fit(absolute) && is_fit(relative), "an error must be from 0 to 1");
            samples.tolerance = Some(Tolerance { absolute, relative });
        }
        Some(Match::Checker { .. }) => samples.wants_a_checker = Some(file.into()),
        None => {}
    }
    for (number, sample) in (1..).zip(suite.cases.unwrap_or_default()) {
        for (key, value) in [("timelimit", sample.timelimit), ("match", sample.matching)] {
            ensure!(
                value.is_none(),
                "case {number} has a `{key}` of its own, which is not supported"
            );
        }
        let name = sample.name.unwrap_or(format!("sample-{number}"));
        add_case(samples, file, name, sample.input, sample.out, false)?;
    }
    suite.extend.unwrap_or_default().iter().try_for_each(|more| more.refuse_if_used(file, samples))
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
        let matches_files =
            place.is_file() || folder::files(&place)?.iter().any(|other| other.name.ends_with(end));
        ensure!(
            !matches_files,
            "its `extend` matches files in {}, which is not supported: move them to testdata",
            short_path(&place)
        );
        Ok(())
    }
}
