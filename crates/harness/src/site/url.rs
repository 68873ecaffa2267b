//! As much of a URL as tells a problem.

pub struct Url<'a> {
    /// In lower case.
    host: String,
    pub path: Vec<&'a str>,
}

impl<'a> Url<'a> {
    /// The scheme may be left out.
    pub fn parse(url: &'a str) -> Self {
        let url = url.split(['?', '#']).next().unwrap_or_default();
        let url = url.split_once("://").map_or(url, |(_, rest)| rest);
        let mut parts = url.split('/').filter(|part| !part.is_empty());
        let host = parts.next().and_then(|host| host.split(':').next()).unwrap_or_default();
        Self { host: host.to_lowercase(), path: parts.collect() }
    }

    pub fn is_at(&self, domain: &str) -> bool {
        self.host == domain || self.host.ends_with(&format!(".{domain}"))
    }
}
