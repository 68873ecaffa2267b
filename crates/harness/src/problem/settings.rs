//! problem.toml

use crate::files::shown::printable;
use crate::language::limits::Limits;
use crate::language::{Language, LANGUAGES};
use crate::site::{self, Site};
use crate::verdict::lenient::Tolerance;
use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use serde::{de, Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::time::Duration;
use toml::{Table, Value};

pub const FILE_NAME: &str = "problem.toml";
const USUAL_TIME: Duration = Duration::from_secs(2);

/// Where a key is `None`, the site decides.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub title: String,
    pub url: Option<String>,
    #[serde(rename = "time_limit_seconds", deserialize_with = "seconds")]
    pub time: Option<Duration>,
    #[serde(rename = "memory_limit_mb", deserialize_with = "megabytes")]
    pub memory: Option<u64>,
    /// Whether a slow language gets more, as for most problems on BOJ.
    extra_time: Option<bool>,
    extra_memory: Option<bool>,
    /// Stands for either of those two that is not set.
    language_extras: Option<bool>,
    #[serde(deserialize_with = "tolerance")]
    pub tolerance: Option<Tolerance>,
    pub ignore_case: bool,
    pub comparison: Option<ComparedBy>,
    /// Whether an output that differs from the answer may be right too.
    pub many_answers: bool,
    pub checker_style: Option<CheckerStyle>,
    pub tags: Vec<String>,
    /// Whether its solutions are unfinished, and so left out when all are tested.
    pub draft: bool,
    /// Maps a language's name to the limits in its table.
    #[serde(skip)]
    exact_limits: BTreeMap<&'static str, (Option<Duration>, Option<u64>)>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ComparedBy {
    Tokens,
    Lines,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckerStyle {
    /// `checker input output answer`, whose exit code is the verdict.
    Testlib,
    /// `checker input answer output`, which rejects by any end but exit code 0.
    Boj,
}

impl Settings {
    pub fn parse(file: &str) -> Result<Self> {
        let mut table: Table = file.parse().map_err(|error| syntax_error(file, &error))?;
        let mut exact_limits = BTreeMap::new();
        for &Language { name, .. } in LANGUAGES {
            if let Some(own) = table.remove(name) {
                exact_limits.insert(name, Self::of_a_language(own).context(name)?);
            }
        }
        let settings = Self::of(table)?;
        Ok(Self { exact_limits, url: settings.url.filter(|url| !url.is_empty()), ..settings })
    }

    fn of_a_language(table: Value) -> Result<(Option<Duration>, Option<u64>)> {
        let table = table.as_table().context("expected a table, such as [java]")?;
        for key in table.keys() {
            ensure!(key.contains("_limit_"), "{key:?} is no limit; other keys go above the table");
        }
        Self::of(table.clone()).map(|own| (own.time, own.memory))
    }

    fn of(table: Table) -> Result<Self> {
        table.try_into().map_err(|error: toml::de::Error| {
            let mut message = error.to_string().lines().join(" ");
            if message.starts_with("unknown field") {
                let names = LANGUAGES.iter().map(|language| language.name).join(", ");
                message += &format!(", or a table for one of {names}");
            }
            anyhow!(printable(&message))
        })
    }

    /// Before anything is added for a language.
    pub fn limits_on(&self, site: &Site) -> Limits {
        Limits::new(self.time.unwrap_or(USUAL_TIME), self.memory.unwrap_or(site.usual_memory))
    }

    pub fn limits_for(&self, language: &Language, site: &Site) -> Limits {
        let applies =
            |extra: Option<bool>| extra.or(self.language_extras).unwrap_or(site.gives_extras);
        let mut limits = self.limits_on(site);
        let with_extras = site::with_extras(language, limits);
        if applies(self.extra_time) {
            limits.time = with_extras.time;
        }
        if applies(self.extra_memory) {
            limits.memory = with_extras.memory;
        }
        let (time, memory) = self.exact_limits.get(language.name).copied().unwrap_or_default();
        Limits::new(time.unwrap_or(limits.time), memory.unwrap_or(limits.memory))
    }
}

fn syntax_error(file: &str, error: &toml::de::Error) -> anyhow::Error {
    let before = file.bytes().take(error.span().map_or(0, |span| span.start));
    let index = before.filter(|&byte| byte == b'\n').count();
    let line = file.lines().nth(index).unwrap_or_default().trim();
    match line.strip_prefix("[c++").and_then(|rest| rest.strip_suffix(']')) {
        Some(year) => anyhow!("line {}: this name needs quotes: [\"c++{year}\"]", index + 1),
        None => anyhow!("line {}: {}", index + 1, error.message()),
    }
}

fn seconds<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Duration>, D::Error> {
    time_limit(number(value)).map(Some).map_err(de::Error::custom)
}

fn megabytes<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u64>, D::Error> {
    memory_limit(number(value)).map(Some).map_err(de::Error::custom)
}

fn tolerance<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Tolerance>, D::Error> {
    match number(value) {
        error if 0.0 < error && error < 1.0 => Ok(Some(error.into())),
        _ => Err(de::Error::custom("expected a number between 0 and 1, as 1e-6")),
    }
}

/// What is no number becomes NaN, which lies in no range.
fn number<'de>(value: impl Deserializer<'de>) -> f64 {
    f64::deserialize(value).unwrap_or(f64::NAN)
}

pub fn time_limit(seconds: f64) -> Result<Duration> {
    ensure!((0.001..=3600.0).contains(&seconds), "expected seconds from 0.001 to 3600");
    Ok(Duration::from_secs_f64(seconds))
}

/// In bytes. As on the judge, a megabyte is 2^20 of them.
pub fn memory_limit(megabytes: f64) -> Result<u64> {
    ensure!((1.0..=1e6).contains(&megabytes), "expected megabytes from 1 to 1000000");
    Ok((megabytes * f64::from(1 << 20)) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_extra_can_be_turned_off_and_a_table_is_exact() {
        for (file, seconds, megabytes) in [
            ("", 5, 528),
            ("extra_time = false", 2, 528),
            ("extra_memory = false", 5, 256),
            ("language_extras = false\nextra_time = true", 5, 256),
            ("memory_limit_mb = 8\n[java]\nmemory_limit_mb = 512", 5, 512),
            ("language_extras = false\n[java]\ntime_limit_seconds = 3", 3, 256),
            ("[\"c++17\"]\ntime_limit_seconds = 9", 5, 528),
        ] {
            let limits = Settings::parse(file)
                .unwrap()
                .limits_for(Language::named("java").unwrap(), site::USUAL);
            assert_eq!(
                (limits.time.as_secs(), limits.memory >> 20),
                (seconds, megabytes),
                "{file}"
            );
        }
    }
}
