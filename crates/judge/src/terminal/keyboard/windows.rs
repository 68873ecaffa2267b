//! A console edits lines itself, so all that is left is to notice one that it has cut.

use super::Typed;
use std::io;
use std::sync::mpsc::Sender;

/// A console drops the characters of a line past this many.
const CUT_LINE: usize = 4094;

pub struct Terminal;

impl Terminal {
    pub fn read_into(lines: Sender<Typed>) -> io::Result<Self> {
        std::thread::spawn(move || {
            // A sample has two parts. A console that has gone gives ends for ever.
            for _ in 0..2 {
                for line in io::stdin().lines() {
                    lines.send(line.and_then(whole).map(Some)).ok()?;
                }
                lines.send(Ok(None)).ok()?;
            }
            Some(())
        });
        Ok(Self)
    }

    /// A console gives such a line to the read that is waiting, which ends with us.
    pub fn has_an_unfinished_line(&self) -> bool {
        false
    }
}

fn whole(line: String) -> io::Result<String> {
    if line.encode_utf16().count() >= CUT_LINE {
        return Err(io::Error::other("the console has cut a long line: give --input FILE"));
    }
    Ok(line)
}

#[test]
fn a_line_that_fills_the_consoles_buffer_is_refused() {
    assert!(whole("가".repeat(4093)).is_ok() && whole("9".repeat(4094)).is_err());
}
