//! What is known of a new problem, and the heading and the problem.toml that say it.

use crate::terminal::report::{printable, warning};
use anyhow::Result;
use boj_harness::files::text::{self, short_path};
use boj_harness::site::Site;
use std::path::Path;
use toml::{Table, Value};

#[derive(Default)]
pub struct Page<'a> {
    pub title: &'a str,
    pub url: Option<&'a str>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
}

impl Page<'_> {
    /// One line, such as `BOJ 1000, A+B: <URL>`.
    pub fn heading(&self, id: &str) -> String {
        let judge = self
            .site()
            .filter(|site| site.label().is_none())
            .and_then(|site| site.name)
            .unwrap_or("Problem");
        let comma = if self.title.is_empty() { "" } else { ", " };
        let link = self.url.map(|url| format!(": <{url}>")).unwrap_or_default();
        printable(&format!("{judge} {id}{comma}{}{link}", self.title))
    }

    /// A problem.toml that says all of this.
    pub fn settings_file(&self) -> String {
        self.entries().iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
    }

    /// The text of a problem.toml with what it lacks, if it lacks anything. A limit that differs is named.
    pub fn fill_in(&self, file: &Path) -> Result<Option<String>> {
        let text = text::read(file, text::decode)?;
        let table: Table = text.parse()?;
        let (mut added, mut kept) = (String::new(), Vec::from_iter(text.split_inclusive('\n')));
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        for (key, value) in self.entries() {
            // An empty title or URL stands for none.
            let empty_forms = [format!("{key}=\"\""), format!("{key}=''")];
            let is_empty = |line: &&str| empty_forms.contains(&line.split_whitespace().collect());
            match table.get(key).filter(|_| !kept.iter().any(is_empty)) {
                Some(own) if number(own) != number(&value) => {
                    let file = short_path(file);
                    warning(format!("{file} keeps {key} = {own}, and the page says {value}"));
                }
                Some(_) => {}
                None => {
                    kept.retain(|line| !is_empty(line));
                    // Below a table, a key would be that table's.
                    added += &format!("{key} = {value}{line_end}");
                }
            }
        }
        let filled = added + &kept.concat();
        Ok((filled != text).then_some(filled))
    }

    fn entries(&self) -> Vec<(&'static str, Value)> {
        let text = |text: &str| (!text.is_empty()).then(|| Value::from(printable(text)));
        let whole_if_possible = |number: f64| match number.fract() {
            0.0 => Value::from(number as i64),
            _ => Value::from(number),
        };
        let entries = [
            ("title", text(self.title)),
            ("url", self.url.and_then(text)),
            ("time_limit_seconds", self.seconds.map(whole_if_possible)),
            ("memory_limit_mb", self.megabytes.map(whole_if_possible)),
        ];
        entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    fn site(&self) -> Option<&'static Site> {
        self.url.map(Site::of_url)
    }
}

fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|number| number as f64))
}
