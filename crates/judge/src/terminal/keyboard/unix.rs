//! While the terminal edits lines, it cuts one at 4,095 bytes on Linux and hangs at 1,024 on
//! macOS. So it is told to pass each byte on, and the little editing that is needed is done here.

use super::Typed;
use std::io::{self, Read, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const CTRL_U: u8 = 0x15;
const BACKSPACES: [u8; 2] = [0x08, 0x7f];

pub struct Terminal {
    before: libc::termios,
    line: Arc<Mutex<Vec<u8>>>,
}

impl Terminal {
    pub fn read_into(lines: Sender<Typed>) -> io::Result<Self> {
        // SAFETY: all zeros is a valid `termios`, and each pointer outlives its call.
        let before = unsafe {
            let mut before: libc::termios = std::mem::zeroed();
            if libc::tcgetattr(0, &mut before) != 0 {
                return Err(io::Error::last_os_error());
            }
            let mut by_bytes = before;
            by_bytes.c_lflag &= !(libc::ICANON | libc::ISIG | libc::ECHOCTL);
            (by_bytes.c_cc[libc::VMIN], by_bytes.c_cc[libc::VTIME]) = (1, 0);
            libc::tcsetattr(0, libc::TCSANOW, &by_bytes);
            before
        };
        let line = Arc::default();
        let shared = Arc::clone(&line);
        std::thread::spawn(move || edit_lines(&shared, &lines, &before));
        Ok(Self { before, line })
    }

    pub fn has_an_unfinished_line(&self) -> bool {
        !self.line.lock().unwrap_or_else(PoisonError::into_inner).trim_ascii().is_empty()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore(&self.before);
    }
}

/// Also discards what has not been read, which the shell would run.
fn restore(before: &libc::termios) {
    // SAFETY: the pointer outlives the call.
    unsafe {
        libc::tcflush(0, libc::TCIFLUSH);
        libc::tcsetattr(0, libc::TCSANOW, before);
    }
}

fn edit_lines(line: &Mutex<Vec<u8>>, lines: &Sender<Typed>, before: &libc::termios) {
    let send = |line: &mut Vec<u8>| {
        let _ =
            lines.send(String::from_utf8(std::mem::take(line)).map(Some).map_err(io::Error::other));
    };
    for byte in io::stdin().lock().bytes().map_while(Result::ok) {
        let mut line = line.lock().unwrap_or_else(PoisonError::into_inner);
        match byte {
            b'\n' => send(&mut line),
            CTRL_D if line.is_empty() => drop(lines.send(Ok(None))),
            CTRL_D => send(&mut line),
            CTRL_C => {
                restore(before);
                // SAFETY: it takes no pointers. The terminal would signal the same group.
                unsafe { libc::kill(0, libc::SIGINT) };
            }
            CTRL_U => {
                while !line.is_empty() {
                    erase(&mut line);
                }
            }
            _ if BACKSPACES.contains(&byte) => erase(&mut line),
            _ => line.push(byte),
        }
    }
}

fn erase(line: &mut Vec<u8>) {
    let mut text = String::from_utf8_lossy(line).into_owned();
    let columns = text.pop().and_then(unicode_width::UnicodeWidthChar::width).unwrap_or(0);
    let _ = write!(io::stderr(), "{}", "\x08 \x08".repeat(columns));
    *line = text.into_bytes();
}
