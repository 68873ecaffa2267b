//! How verdicts, figures and texts are shown. `anstream` drops the colours where the output is
//! not a terminal or NO_COLOR is set.

use crate::terminal::{progress, screen};
use anstyle::AnsiColor;
use anyhow::Context;
use boj_harness::problem::Problem;
use boj_harness::verdict::Verdict;
use std::io::{self, Write};
use std::time::Duration;

pub use boj_harness::files::shown::{lines, printable, visible};

pub const NOT_MEASURED: &str = "not measured";

/// Prints a line. Unlike `println!`, it does not panic if stdout is closed or full.
pub fn say(line: impl AsRef<str>) -> io::Result<()> {
    let _in_its_place = progress::clear();
    screen::keep(line.as_ref(), &io::stdout());
    writeln!(anstream::stdout(), "{}", line.as_ref())
}

/// Writes to stdout as it is. A reader such as `head` that has seen enough is no error.
pub fn pass_on(bytes: &[u8]) -> anyhow::Result<()> {
    let _in_its_place = progress::clear();
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

pub fn note(line: impl AsRef<str>) {
    let _in_its_place = progress::clear();
    screen::keep(line.as_ref(), &io::stderr());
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
    let colour = match verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::Unchecked => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_bar_is_as_long_as_its_share() {
        assert_eq!([0.0, 0.375, 1.0].map(|share| super::bar(share, 4)), ["▏", "█▌", "████"]);
    }
}
