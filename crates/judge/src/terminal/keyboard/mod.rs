//! Reads the lines that are typed or pasted at a terminal, each of them whole.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::io;
use std::sync::mpsc::{self, Receiver};

/// A line, or `None` for the key that ends the input. More may be typed after that.
pub type Typed = io::Result<Option<String>>;

pub const END_KEY: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

pub struct Keyboard {
    pub lines: Receiver<Typed>,
    terminal: platform::Terminal,
}

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        let (sender, lines) = mpsc::channel();
        let terminal = platform::Terminal::read_into(sender)?;
        Ok(Self { lines, terminal })
    }

    /// Whether text has come that no Enter has followed yet.
    pub fn has_an_unfinished_line(&self) -> bool {
        self.terminal.has_an_unfinished_line()
    }
}
