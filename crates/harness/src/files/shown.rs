//! Text from files and programs, made safe to show.

use itertools::Itertools;

pub const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 160;

/// The first lines of a message, made safe to show.
pub fn lines(message: &str) -> String {
    message.lines().take(MOST_LINES).map(|line| cut(line, 400)).join("\n")
}

/// A line of data, cut short, and with control characters escaped so that they cannot upset
/// the terminal.
pub fn visible(line: &str) -> String {
    cut(line, MOST_COLUMNS)
}

fn cut(line: &str, columns: usize) -> String {
    let escape = |c: char| if is_disruptive(c) { c.escape_debug().to_string() } else { c.into() };
    let dots = if line.chars().nth(columns).is_some() { "..." } else { "" };
    line.chars().take(columns).map(escape).join("") + dots
}

/// Text from elsewhere, made fit for one line of a file.
pub fn printable(text: &str) -> String {
    text.replace(|c| is_disruptive(c) || c == '\u{a0}', " ")
}

/// Whether it ends a line, drives a terminal, or turns the direction of the text around.
fn is_disruptive(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
