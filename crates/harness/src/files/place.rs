//! A line of a source, as a compiler or a runtime names it.

use super::shown::visible;
use super::text::read_lossy;
use std::fmt;

pub struct Place<'a> {
    pub file: &'a str,
    line: usize,
}

impl<'a> Place<'a> {
    /// For `a.rs:3`, `C:\a.rs:3:5` or `a.cpp:3:5: error`.
    pub fn at_the_start_of(text: &'a str) -> Option<Self> {
        let at = |(colon, _)| {
            Some(Self { file: &text[..colon], line: leading_number(&text[colon + 1..])? })
        };
        text.match_indices(':').find_map(at)
    }

    /// Each `file:3` in `text`, and each of Python's `"file", line 3` and `(file, line 3)`.
    pub fn all_in(text: &'a str, file: &'a str) -> impl Iterator<Item = Self> {
        text.split(file).skip(1).filter_map(move |after| {
            let number =
                [":", "\", line ", ", line "].iter().find_map(|joint| after.strip_prefix(joint))?;
            Some(Self { file, line: leading_number(number)? })
        })
    }

    /// Indented, with the text of the line. `None` if it cannot be read.
    pub fn quoted(&self) -> Option<String> {
        let code = read_lossy(self.file.as_ref());
        Some(format!("  {self}: {}", visible(code.lines().nth(self.line.checked_sub(1)?)?.trim())))
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
