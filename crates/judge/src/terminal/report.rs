//! How verdicts, figures and texts are shown. `anstream` drops the colours where the output is
//! not a terminal or NO_COLOR is set.

use crate::terminal::progress;
use anstyle::AnsiColor;
use anyhow::Context;
use boj_harness::problem::Problem;
use boj_harness::run::Run;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

const MOST_LINES: usize = 20;
const MOST_COLUMNS: usize = 160;
pub const NOT_MEASURED: &str = "not measured";

/// Prints a line. Unlike `println!`, it does not panic if stdout is closed or full.
pub fn say(line: impl AsRef<str>) -> io::Result<()> {
    let _in_its_place = progress::clear();
    writeln!(anstream::stdout(), "{}", line.as_ref())
}

/// Writes to stdout as it is. A reader such as `head` that has seen enough is no error.
pub fn pass_on(bytes: &[u8]) -> anyhow::Result<()> {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

/// Returns whether there is one. `NO_COLOR` does not keep it from being cleared.
pub fn clear_the_screen() -> io::Result<bool> {
    if !io::stdout().is_terminal() {
        return Ok(false);
    }
    let mut screen = anstream::AutoStream::always(io::stdout());
    screen.write_all(b"\x1b[H\x1b[2J").and_then(|()| screen.flush())?;
    Ok(true)
}

pub fn note(line: impl AsRef<str>) {
    let _in_its_place = progress::clear();
    let _ = writeln!(anstream::stderr(), "{}", line.as_ref());
}

pub fn error(error: &anyhow::Error) {
    note(format!("{} {}", paint("error:", AnsiColor::Red), format!("{error:#}").trim_end()));
}

pub fn warning(text: impl AsRef<str>) {
    note(format!("{} {}", paint("warning:", AnsiColor::Yellow), text.as_ref()));
}

fn paint(text: &str, colour: AnsiColor) -> String {
    let style = colour.on_default().bold();
    format!("{style}{text}{style:#}")
}

/// The verdict's code, padded to `width`.
pub fn code(verdict: Verdict, width: usize) -> String {
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    paint(&format!("{:width$}", verdict.code()), colour)
}

/// Such as `WA (wrong answer)`.
pub fn verdict(verdict: Verdict) -> String {
    format!("{} ({})", code(verdict, 0), verdict.name())
}

/// Paints the `*` of the printed path and the `o` of the right one, below a picture's heading.
pub fn with_coloured_marks(picture: &str) -> String {
    let (heading, drawing) = picture.split_once('\n').unwrap_or((picture, ""));
    let drawing = drawing.replace('*', &paint("*", AnsiColor::Red));
    format!("{heading}\n{}", drawing.replace('o', &paint("o", AnsiColor::Green)))
}

/// A bar that fills this `share` of `width` columns, and is never too short to see.
pub fn bar(share: f64, width: usize) -> String {
    let eighths = ((share * (8 * width) as f64).round() as usize).clamp(1, 8 * width);
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    "█".repeat(eighths / 8) + tip
}

pub fn milliseconds(time: Option<Duration>) -> String {
    time.map_or(NOT_MEASURED.into(), |time| format!("{:.2} ms", time.as_secs_f64() * 1e3))
}

pub fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or(NOT_MEASURED.into(), |bytes| format!("{:.1} MB", bytes as f64 / 1048576.0))
}

/// Such as `1 case` or `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Such as `5213 과외맨`.
pub fn title(problem: &Problem) -> String {
    format!("{} {}", problem.id, visible(&problem.settings.title)).trim_end().to_string()
}

/// Why a run failed, with the end of its stderr if there is any.
pub fn reason(Run { ruling, stderr, .. }: &Run) -> String {
    let mut text = lines(&ruling.reason);
    if !stderr.trim().is_empty() {
        text += "\nEnd of stderr:";
        for line in stderr.trim().lines().tail(MOST_LINES / 2) {
            text += &format!("\n  {}", visible(line));
        }
    }
    text
}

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

#[cfg(test)]
mod tests {
    #[test]
    fn a_bar_is_as_long_as_its_share() {
        assert_eq!([0.0, 0.375, 1.0].map(|share| super::bar(share, 4)), ["▏", "█▌", "████"]);
    }
}
