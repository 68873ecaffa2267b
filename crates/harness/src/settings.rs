//! problem.toml

use crate::limits::Limits;
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::time::Duration;

pub const FILE_NAME: &str = "problem.toml";
const KEYS: &str = "title, url, time_limit_seconds, memory_limit_mb, language_extras or tolerance";

#[derive(Clone)]
pub struct Settings {
    pub title: String,
    pub url: Option<String>,
    pub limits: Limits,
    /// Whether a slow language gets more time and memory, as for most problems on BOJ.
    pub language_extras: bool,
    /// How far a number in the output may be from the answer's.
    pub tolerance: Option<f64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            limits: Limits::new(Duration::from_secs(2), 256 << 20),
            url: None,
            language_extras: true,
            tolerance: None,
        }
    }
}

impl Settings {
    pub fn parse(file: &str) -> Result<Self> {
        let table: toml::Table = file.parse().map_err(|error: toml::de::Error| {
            let before = file.bytes().take(error.span().map_or(0, |span| span.start));
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            anyhow!("line {line}: {}", error.message())
        })?;
        let mut settings = Self::default();
        for (key, value) in table {
            settings.set(&key, &value).with_context(|| key.escape_debug().to_string())?;
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &toml::Value) -> Result<()> {
        let number = value.as_float().or(value.as_integer().map(|number| number as f64));
        let number = number.unwrap_or(f64::NAN);
        let text = || value.as_str().map(String::from).context("expected text in quotes");
        match key {
            "title" => self.title = text()?,
            "time_limit_seconds" => self.limits.time = time_limit(number)?,
            "memory_limit_mb" => self.limits.memory = memory_limit(number)?,
            "url" => self.url = Some(text()?),
            "language_extras" => {
                self.language_extras = value.as_bool().context("expected true or false")?
            }
            "tolerance" => {
                ensure!(0.0 < number && number < 1.0, "expected a number between 0 and 1, as 1e-6");
                self.tolerance = Some(number);
            }
            _ => bail!("unknown key; use {KEYS}"),
        }
        Ok(())
    }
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
