//! Puts text and links into a cell of a Markdown table, so that text stays text.

use crate::terminal::report::printable;
use itertools::Itertools;
use percent_encoding::{utf8_percent_encode, AsciiSet, CONTROLS};
use std::path::Path;

/// What would end a link or its cell.
const IN_A_URL: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'(')
    .add(b')')
    .add(b'<')
    .add(b'>')
    .add(b'|')
    .add(b'\\')
    .add(b'`');
/// And what a URL would give a meaning of its own.
const IN_A_PATH: &AsciiSet = &IN_A_URL.add(b'%').add(b'#').add(b'?').add(b':').add(b'&');

pub fn text(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        if "\\`*_[]<>|&~$:@".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Only a web page gets a link.
pub fn link_to_page(label: &str, url: Option<&str>) -> String {
    match url.filter(|url| url.starts_with("https://") || url.starts_with("http://")) {
        Some(url) => format!("[{}]({})", text(label), utf8_percent_encode(url, IN_A_URL)),
        None => text(label),
    }
}

pub fn link_to_file(relative: &Path) -> String {
    let path = relative.iter().map(|part| part.to_string_lossy()).join("/");
    format!("[{}]({})", text(&path), utf8_percent_encode(&path, IN_A_PATH))
}
