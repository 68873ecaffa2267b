//! A line of progress, which a terminal shows in place until something else is printed.

use std::io::{stderr, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The columns that the line takes now.
static WIDTH: Mutex<usize> = Mutex::new(0);

/// `line` is short, and ASCII. Returns whether there is a terminal to show it.
pub fn show(line: &str) -> bool {
    let is_terminal = stderr().is_terminal();
    if is_terminal {
        let mut width = clear();
        *width = line.len();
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
