//! Source text that remembers, through every edit, which file and line each piece came from.

use anyhow::{anyhow, Result};
use boj_harness::files::text::{self, short_path};
use proc_macro2::TokenTree;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// What the file that is compiled is called in messages.
pub const COPY: &str = "Main.rs";

#[derive(Clone, Default, Hash, Serialize, Deserialize)]
pub struct Text {
    text: String,
    /// In order of their offsets.
    origins: Vec<Origin>,
}

/// From `offset` on, the text is this line of this file.
#[derive(Clone, Hash, Serialize, Deserialize)]
struct Origin {
    offset: usize,
    file: Arc<str>,
    line: usize,
}

/// Replacements for ranges of a text. Of two that overlap, the one that starts first counts.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, Text)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<Text>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<Text>) {
        self.replace(offset..offset, text);
    }
}

impl<T: Into<String>> From<T> for Text {
    fn from(text: T) -> Self {
        Self { text: text.into(), origins: Vec::new() }
    }
}

impl Text {
    pub fn new(path: &Path, text: &str) -> Self {
        let file: Arc<str> = short_path(path).into();
        let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let origin = |(offset, line)| Origin { offset, file: file.clone(), line };
        Self { text: text.to_string(), origins: starts.zip(1..).map(origin).collect() }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::new(path, &text::read(path, text::decode)?))
    }

    pub fn forget_origins(&mut self) {
        self.origins.clear();
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Their spans are byte ranges of this text.
    pub fn tokens(&self) -> Result<Vec<TokenTree>> {
        let stream: proc_macro2::TokenStream =
            self.text.parse().map_err(|error: proc_macro2::LexError| {
                anyhow!("{}: this is not Rust", self.place(error.span().byte_range().start))
            })?;
        Ok(stream.into_iter().collect())
    }

    pub fn push(&mut self, other: impl Into<Text>) {
        let other = other.into();
        self.push_range(&other, 0..other.text.len());
    }

    fn push_range(&mut self, other: &Text, range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        let from = other.origins.partition_point(|origin| origin.offset <= range.start);
        let to = other.origins.partition_point(|origin| origin.offset < range.end);
        for origin in &other.origins[from.saturating_sub(1)..to] {
            let offset = self.text.len() + origin.offset.saturating_sub(range.start);
            self.origins.push(Origin { offset, ..origin.clone() });
        }
        self.text += &other.text[range];
    }

    pub fn edited(&self, Edits(mut edits): Edits) -> Self {
        edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let (mut edited, mut done) = (Self::default(), 0);
        for (range, replacement) in edits {
            if range.start >= done {
                edited.push_range(self, done..range.start);
                edited.push(replacement);
                done = range.end;
            }
        }
        edited.push_range(self, done..self.text.len());
        edited
    }

    fn origin(&self, offset: usize) -> Option<&Origin> {
        let after = self.origins.partition_point(|origin| origin.offset <= offset);
        self.origins.get(after.saturating_sub(1))
    }

    pub fn file_at(&self, offset: usize) -> Option<&str> {
        self.origin(offset).map(|origin| &*origin.file)
    }

    /// Whether that part is from a crate that is not the user's. Its name is in angle brackets.
    pub fn is_of_a_crate(&self, offset: usize) -> bool {
        self.file_at(offset).is_some_and(|file| file.starts_with('<'))
    }

    /// `FILE:LINE`
    pub fn place(&self, offset: usize) -> String {
        self.origin(offset).map_or(COPY.into(), |origin| format!("{}:{}", origin.file, origin.line))
    }

    /// Makes a message about this text, compiled as `Main.rs`, name the files that it came from.
    pub fn relabel(&self, message: &str) -> String {
        let origin_of_line = |digits: &str| {
            let lines =
                self.text.split_inclusive('\n').take(digits.parse::<usize>().ok()?.checked_sub(1)?);
            self.origin(lines.map(str::len).sum())
        };
        let mut relabelled = String::new();
        for line in message.split_inclusive('\n') {
            if let Some((before, after)) = line.split_once(&format!("{COPY}:")) {
                let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
                if let Some(Origin { file, line, .. }) =
                    origin_of_line(&after[..after.len() - rest.len()])
                {
                    relabelled += &format!("{before}{file}:{line}{rest}");
                    continue;
                }
            }
            // The compiler quotes code with its line number in the margin.
            let quoted = line.split_once(" | ").filter(|_| message.contains("--> "));
            match quoted.and_then(|(margin, code)| {
                Some((origin_of_line(margin.trim())?, margin.len(), code))
            }) {
                Some((origin, width, code)) => {
                    relabelled += &format!("{:>width$} | {code}", origin.line)
                }
                None => relabelled += &line.replace(COPY, self.file_at(0).unwrap_or(COPY)),
            }
        }
        relabelled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_origin_through_edits() {
        let mut edits = Edits::default();
        edits.replace(2..4, Text::new("b.rs".as_ref(), "x\ny\n"));
        edits.insert(0, "new ");
        let text = Text::new("a.rs".as_ref(), "1\n2\n3\n").edited(edits);
        assert_eq!(text.as_str(), "new 1\nx\ny\n3\n");
        let message = " --> Main.rs:3:9\n 3 | y\nat Main.rs:4\nin Main.rs";
        assert_eq!(text.relabel(message), " --> b.rs:2:9\n 2 | y\nat a.rs:3\nin a.rs");
    }
}
