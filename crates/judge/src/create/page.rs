//! What is known of a new problem, and the heading and the problem.toml that say it.

use crate::terminal::report::printable;
use boj_harness::site::Site;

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

    pub fn settings_file(&self) -> String {
        let quoted = |text| toml::Value::from(printable(text));
        let mut lines = vec![format!("title = {}", quoted(self.title))];
        lines.extend(self.url.map(|url| format!("url = {}", quoted(url))));
        lines.extend(self.seconds.map(|limit| format!("time_limit_seconds = {limit}")));
        lines.extend(self.megabytes.map(|limit| format!("memory_limit_mb = {limit}")));
        lines.join("\n") + "\n"
    }

    fn site(&self) -> Option<&'static Site> {
        self.url.map(Site::of_url)
    }
}
