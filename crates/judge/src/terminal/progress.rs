//! A line of progress, which a terminal shows in place until something else is printed.

use boj_harness::files::shown::printable;
use std::io::{stderr, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use unicode_width::UnicodeWidthStr;

/// A line that wraps could not be taken back.
const MOST_COLUMNS: usize = 79;

/// The columns that the line takes now.
static WIDTH: Mutex<usize> = Mutex::new(0);

/// Returns whether there is a terminal to show it.
pub fn show(line: &str) -> bool {
    let is_terminal = stderr().is_terminal();
    if is_terminal {
        let (mut width, mut line) = (clear(), printable(line));
        while line.width() > MOST_COLUMNS {
            line.pop();
        }
        *width = line.width();
        let _ = write!(stderr(), "{line}\r");
    }
    is_terminal
}

/// No new line is shown for as long as the result is held.
pub fn clear() -> MutexGuard<'static, usize> {
    let mut width = WIDTH.lock().unwrap_or_else(PoisonError::into_inner);
    if *width > 0 {
        let _ = write!(stderr(), "{}\r", " ".repeat(*width));
        *width = 0;
    }
    width
}
