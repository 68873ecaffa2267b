//! problem.toml

use crate::language::limits::Limits;
use crate::language::{Language, LANGUAGES};
use crate::site::{self, Extras, Site};
use crate::verdict::lenient::Tolerance;
use anyhow::{anyhow, bail, ensure, Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::time::Duration;
use toml::Value;

pub const FILE_NAME: &str = "problem.toml";
const KEYS: &str = "title, url, time_limit_seconds, memory_limit_mb, extra_time, extra_memory, \
                    language_extras, tolerance, ignore_case, comparison, many_answers, \
                    checker_style, tags, draft";

#[derive(Clone)]
pub struct Settings {
    pub title: String,
    pub url: Option<String>,
    pub tolerance: Option<Tolerance>,
    pub ignore_case: bool,
    /// With none, the site's way of comparing applies.
    pub by_tokens: Option<bool>,
    /// Whether an output that differs from the answer may be right too.
    pub many_answers: bool,
    pub checker_style: Option<CheckerStyle>,
    pub tags: Vec<String>,
    /// Whether its solutions are unfinished, and so left out when all are tested.
    pub draft: bool,
    pub limits: Limits,
    /// Whether a slow language gets more, as for most problems on BOJ. With none, the site decides.
    extra_time: Option<bool>,
    extra_memory: Option<bool>,
    language_extras: Option<bool>,
    /// Maps a language's name to its own limits.
    exact_limits: BTreeMap<&'static str, ExactLimits>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CheckerStyle {
    /// `checker input output answer`, whose exit code is the verdict.
    Testlib,
    /// `checker input answer output`, which rejects by any end but exit code 0.
    Boj,
}

#[derive(Clone, Copy, Default)]
struct ExactLimits {
    time: Option<Duration>,
    memory: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            url: None,
            tolerance: None,
            ignore_case: false,
            by_tokens: None,
            many_answers: false,
            checker_style: None,
            tags: Vec::new(),
            draft: false,
            limits: Limits::new(Duration::from_secs(2), site::USUAL.usual_memory),
            extra_time: None,
            extra_memory: None,
            language_extras: None,
            exact_limits: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// With what the text of a problem.toml says on top of these.
    pub fn with_file(mut self, file: &str) -> Result<Self> {
        let table: toml::Table = file.parse().map_err(|error| syntax_error(file, &error))?;
        for (key, value) in table {
            self.set(&key, &value).with_context(|| key.escape_debug().to_string())?;
        }
        Ok(self)
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        match key {
            "title" if value.as_str() == Some("") => {}
            "title" => self.title = text(value)?,
            "url" => self.url = Some(text(value)?).filter(|url| !url.is_empty()),
            "time_limit_seconds" => self.limits.time = time_limit(number(value))?,
            "memory_limit_mb" => self.limits.memory = memory_limit(number(value))?,
            "extra_time" => self.extra_time = Some(flag(value)?),
            "extra_memory" => self.extra_memory = Some(flag(value)?),
            "language_extras" => self.language_extras = Some(flag(value)?),
            "tolerance" => self.tolerance = Some(tolerance(number(value))?.into()),
            "comparison" => self.by_tokens = Some(is_by_tokens(value)?),
            "ignore_case" => self.ignore_case = flag(value)?,
            "many_answers" => self.many_answers = flag(value)?,
            "checker_style" => self.checker_style = Some(checker_style(value)?),
            "tags" => self.tags = texts(value)?,
            "draft" => self.draft = flag(value)?,
            _ => {
                let Some(language) = Language::named(key) else {
                    let names = LANGUAGES.iter().map(|language| language.name).join(", ");
                    bail!("unknown key; use {KEYS}, or a table for one of {names}");
                };
                self.exact_limits.insert(language.name, exact_limits(value)?);
            }
        }
        Ok(())
    }

    pub fn limits_for(&self, language: &Language, site: &Site) -> Limits {
        let applies = |extra: Option<bool>| {
            self.language_extras != Some(false)
                && extra.or(self.language_extras).unwrap_or(site.extras != Extras::NotGiven)
        };
        let with_extras = (site.with_extras)(language, self.limits);
        let mut limits = self.limits;
        if applies(self.extra_time) {
            limits.time = with_extras.time;
        }
        if applies(self.extra_memory) {
            limits.memory = with_extras.memory;
        }
        let exact = self.exact_limits.get(language.name).copied().unwrap_or_default();
        Limits::new(exact.time.unwrap_or(limits.time), exact.memory.unwrap_or(limits.memory))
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

fn exact_limits(table: &Value) -> Result<ExactLimits> {
    let mut limits = ExactLimits::default();
    for (key, value) in table.as_table().context("expected a table, such as [java]")? {
        match key.as_str() {
            "time_limit_seconds" => limits.time = Some(time_limit(number(value))?),
            "memory_limit_mb" => limits.memory = Some(memory_limit(number(value))?),
            _ => bail!(
                "{key:?} is not time_limit_seconds or memory_limit_mb; other keys go above the table"
            ),
        }
    }
    Ok(limits)
}

fn checker_style(value: &Value) -> Result<CheckerStyle> {
    match value.as_str() {
        Some("testlib") => Ok(CheckerStyle::Testlib),
        Some("boj") => Ok(CheckerStyle::Boj),
        _ => bail!(r#"expected "testlib" or "boj""#),
    }
}

fn is_by_tokens(value: &Value) -> Result<bool> {
    match value.as_str() {
        Some("tokens") => Ok(true),
        Some("lines") => Ok(false),
        _ => bail!(r#"expected "tokens" or "lines""#),
    }
}

fn text(value: &Value) -> Result<String> {
    value.as_str().map(String::from).context("expected text in quotes")
}

fn texts(value: &Value) -> Result<Vec<String>> {
    value.as_array().context(r#"expected a list, such as ["dijkstra"]"#)?.iter().map(text).collect()
}

fn flag(value: &Value) -> Result<bool> {
    value.as_bool().context("expected true or false")
}

/// What is no number becomes NaN, which lies in no range.
fn number(value: &Value) -> f64 {
    value.as_float().or(value.as_integer().map(|number| number as f64)).unwrap_or(f64::NAN)
}

fn tolerance(number: f64) -> Result<f64> {
    ensure!(0.0 < number && number < 1.0, "expected a number between 0 and 1, as 1e-6");
    Ok(number)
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
            ("language_extras = false\nextra_time = true", 2, 256),
            ("memory_limit_mb = 8\n[java]\nmemory_limit_mb = 512", 5, 512),
            ("language_extras = false\n[java]\ntime_limit_seconds = 3", 3, 256),
            ("[\"c++17\"]\ntime_limit_seconds = 9", 5, 528),
        ] {
            let limits = Settings::default()
                .with_file(file)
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
