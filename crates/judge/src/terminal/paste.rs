//! Reads a sample that is pasted or piped: the input, a mark, the expected output, a mark.

use crate::terminal::keyboard::Keyboard;
use crate::terminal::report::note;
use anyhow::{Context, Result};
use boj_harness::files::text::tidy;
use boj_harness::problem::cases::Case;
use std::io::{self, IsTerminal, Read};
use std::time::Duration;

/// Lines that come faster than this belong to one paste.
const PAUSE: Duration = Duration::from_millis(150);

/// A sample can hold a line like the mark. Then its parts are in doubt, and none is returned.
pub fn pasted_case(mark: &str) -> Result<Case> {
    let case = if io::stdin().is_terminal() { typed(mark)? } else { piped(mark)? };
    case.with_context(|| {
        format!(
            "the sample seems to have a line with only `{mark}`; nothing was stored. {OTHER_WAYS}"
        )
    })
}

pub const OTHER_WAYS: &str =
    "To end its parts with another line, use --end END; or give --input FILE --output FILE";

pub fn all_of_stdin() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    tidy(bytes)
}

fn piped(mark: &str) -> Result<Option<Case>> {
    let text = all_of_stdin().context("cannot read stdin")?;
    let mut lines = text.lines().map(|line| Ok(line.to_string()));
    let case = Case { input: part(&mut lines, mark)?, answer: part(&mut lines, mark)? };
    Ok(lines.flatten().all(|line| line.trim().is_empty()).then_some(case))
}

fn typed(mark: &str) -> Result<Option<Case>> {
    let keyboard = Keyboard::open().context("cannot read from the terminal")?;
    let receiver = &keyboard.lines;
    note(format!("Paste the input, then a line with only `{mark}`:"));
    let input = part(&mut receiver.iter(), mark);
    let arriving = || std::iter::from_fn(|| receiver.recv_timeout(PAUSE).ok());
    let same_paste: Vec<_> = arriving().collect();
    // One paste may hold both parts and both marks. But if it stops short of the second mark,
    // then the first one was a line of the input.
    let has_text = same_paste.iter().flatten().any(|line| !line.trim().is_empty());
    let stops_short = has_text && !same_paste.iter().flatten().any(|line| is_mark(line, mark));
    if !has_text {
        note(format!("Paste the expected output, then a line with only `{mark}`:"));
    } else if stops_short {
        note(format!("End with another line with only `{mark}`:"));
    }
    let mut lines = same_paste.into_iter();
    let answer = part(&mut lines.by_ref().chain(receiver), mark);

    // Whatever is not read now would be run by the shell.
    let rest: Vec<_> = lines.chain(arriving()).collect();
    let is_left_over = rest.iter().flatten().any(|line| !line.trim().is_empty());
    let in_doubt = stops_short || is_left_over || keyboard.has_an_unfinished_line();
    let case = Case { input: input?, answer: answer? };
    Ok((!in_doubt).then_some(case))
}

/// The lines up to the next mark.
fn part(lines: &mut impl Iterator<Item = io::Result<String>>, mark: &str) -> Result<String> {
    let mut text = String::new();
    for line in lines {
        let line = line.context("cannot read stdin")?;
        if is_mark(&line, mark) {
            break;
        }
        text += &(line + "\n");
    }
    tidy(text.into())
}

fn is_mark(line: &str, mark: &str) -> bool {
    line.trim_end() == mark
}
