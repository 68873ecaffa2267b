//! A run at a terminal, whose lines pass through in both directions as they come.

use crate::terminal::keyboard::{Keyboard, END_KEY};
use crate::terminal::paste::PAUSE;
use crate::terminal::report::{self, note};
use anyhow::{Context, Result};
use boj_harness::compile::Program;
use boj_harness::files::text::tidy;
use boj_harness::language::limits::Limits;
use boj_harness::run::{Run, Runner, Typed};
use std::io::{self, IsTerminal};
use std::time::Duration;

pub const SHOWN_ON_A_TERMINAL: usize = 64 << 10;

/// How often the output is looked at.
const INTERVAL: Duration = Duration::from_millis(10);

/// Also returns all that was typed.
pub fn run(
    runner: &mut Runner,
    program: &Program,
    limits: Limits,
    screen: &mut Screen,
) -> Result<(Run, String)> {
    let keyboard = Keyboard::open().context("cannot read from the terminal")?;
    note(format!("Type or paste the input. {END_KEY} on a new line ends it:"));
    let (mut input, mut has_ended) = (String::new(), false);
    let mut next = |wait| {
        if has_ended {
            std::thread::sleep(wait);
            return Ok(None);
        }
        let Ok(line) = keyboard.lines.recv_timeout(wait) else { return Ok(None) };
        let Some(line) = line.context("cannot read stdin")? else {
            has_ended = true;
            return Ok(Some(Typed::End));
        };
        let text = tidy((line + "\n").into())?;
        input += &text;
        Ok(Some(Typed::Text(text)))
    };
    let run = runner.converse(program, limits, || next(INTERVAL), |bytes| screen.show(bytes));
    // The rest of a paste would be run by the shell.
    while !matches!(next(PAUSE), Ok(None)) {}
    Ok((run?, input))
}

/// A file or a pipe gets every byte of the output as it is. A terminal gets the start, and as
/// text, which is all that a Windows console takes.
#[derive(Default)]
pub struct Screen {
    output: Vec<u8>,
    shown: usize,
}

impl Screen {
    pub fn show(&mut self, bytes: &[u8]) -> Result<()> {
        self.output.extend(bytes);
        if !io::stdout().is_terminal() {
            return report::pass_on(bytes);
        }
        let new = &self.output[self.shown..self.output.len().min(SHOWN_ON_A_TERMINAL)];
        // The last character may be only half written.
        let unfinished = new.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let new = &new[..new.len() - unfinished];
        self.shown += new.len();
        report::pass_on(String::from_utf8_lossy(new).as_bytes())
    }

    /// Returns all of the output.
    pub fn finish(self) -> Result<Vec<u8>> {
        if self.output[..self.shown].last().is_some_and(|&last| last != b'\n') {
            report::pass_on(b"\n")?;
        }
        if io::stdout().is_terminal() && self.output.len() > SHOWN_ON_A_TERMINAL {
            let (shown, all) = (SHOWN_ON_A_TERMINAL >> 10, self.output.len() >> 10);
            note(format!(
                "note: that is the first {shown} KB of {all} KB; a file or a pipe gets it all"
            ));
        }
        Ok(self.output)
    }
}
