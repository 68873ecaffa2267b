//! Reads a sample that is pasted or piped: the input, a mark, the expected output, a mark.

use crate::terminal::keyboard::{Keyboard, Typed};
use crate::terminal::report::note;
use anyhow::{Context, Result};
use boj_harness::files::text::tidy;
use boj_harness::problem::cases::Case;
use std::io::{self, IsTerminal, Read};
use std::time::Duration;

/// Lines that come faster than this belong to one paste.
pub const PAUSE: Duration = Duration::from_millis(150);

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
    let mut lines = text.lines().map(|line| Ok(Some(line.to_string())));
    let case = Case::new(part(&mut lines, mark)?, part(&mut lines, mark)?);
    Ok((!lines.any(|line| is_text(&line))).then_some(case))
}

fn typed(mark: &str) -> Result<Option<Case>> {
    let keyboard = Keyboard::open().context("cannot read from the terminal")?;
    let receiver = &keyboard.lines;
    note(format!(
        "Paste the input, then a line with only `{mark}` (if the sample has such a line itself, \
         press Ctrl-C and give --end END):"
    ));
    let input = part(&mut receiver.iter(), mark);
    let arriving = || std::iter::from_fn(|| receiver.recv_timeout(PAUSE).ok());
    let same_paste: Vec<_> = arriving().collect();
    // One paste may hold both parts and both marks. But if it stops short of the second mark,
    // then the first one was a line of the input.
    let has_text = same_paste.iter().any(is_text);
    let stops_short = has_text && !same_paste.iter().any(|line| is_end(line, mark));
    if !has_text {
        note(format!("Paste the expected output, then a line with only `{mark}`:"));
    } else if stops_short {
        note(format!("End with another line with only `{mark}`:"));
    }
    let mut lines = same_paste.into_iter();
    let answer = part(&mut lines.by_ref().chain(receiver), mark);

    // Whatever is not read now would be run by the shell.
    let rest: Vec<_> = lines.chain(arriving()).collect();
    let is_left_over = rest.iter().any(is_text);
    let in_doubt = stops_short || is_left_over || keyboard.has_an_unfinished_line();
    let case = Case::new(input?, answer?);
    Ok((!in_doubt).then_some(case))
}

/// The lines up to the next end.
fn part(lines: &mut impl Iterator<Item = Typed>, mark: &str) -> Result<String> {
    let mut text = String::new();
    for line in lines.take_while(|line| !is_end(line, mark)) {
        text += &(line.context("cannot read stdin")?.unwrap_or_default() + "\n");
    }
    tidy(text.into())
}

/// Whether it is the mark, or the key that ends the input.
fn is_end(line: &Typed, mark: &str) -> bool {
    line.as_ref().is_ok_and(|line| line.as_ref().is_none_or(|line| line.trim_end() == mark))
}

fn is_text(line: &Typed) -> bool {
    matches!(line, Ok(Some(line)) if !line.trim().is_empty())
}
