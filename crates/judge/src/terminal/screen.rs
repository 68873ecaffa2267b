//! The screen of `--watch`: a round's output, and below it a footer that can be replaced.
//!
//! A terminal cannot be asked where the footer starts. So all that is printed is kept, and the
//! screen is drawn again from that.

use super::progress;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use terminal_size::{terminal_size_of, Width};
use unicode_width::UnicodeWidthStr;

/// What a terminal has shown since it was cleared, less the footer. `None` outside a watch.
static SHOWN: Mutex<Option<String>> = Mutex::new(None);

fn shown() -> MutexGuard<'static, Option<String>> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Forgets what has been printed, and keeps all from now on.
pub fn start_anew() {
    *shown() = Some(String::new());
}

pub(super) fn keep(line: &str, stream: &impl IsTerminal) {
    if let Some(shown) = shown().as_mut().filter(|_| stream.is_terminal()) {
        *shown += line;
        shown.push('\n');
    }
}

/// Draws what is kept on a cleared terminal. A file or a pipe just gets a blank line.
pub fn remove_the_footer() -> io::Result<()> {
    let _in_its_place = progress::clear();
    if !io::stdout().is_terminal() {
        return writeln!(io::stdout());
    }
    // `NO_COLOR` does not keep the screen from being cleared.
    let mut screen = anstream::AutoStream::always(io::stdout());
    screen.write_all(b"\x1b[H\x1b[2J").and_then(|()| screen.flush())?;
    write!(anstream::stdout(), "{}", shown().as_deref().unwrap_or_default())
}

/// Whether `line` takes only one row. In a file or a pipe, any line does.
pub fn fits_one_row(line: &str) -> bool {
    let columns = anstream::adapter::strip_str(line).to_string().width();
    terminal_size_of(io::stdout()).is_none_or(|(Width(width), _)| columns < usize::from(width))
}

pub fn show_the_footer(footer: &str) -> io::Result<()> {
    let _in_its_place = progress::clear();
    writeln!(anstream::stdout(), "{footer}")
}
