//! Finds the cause of a crash and the user's line in what the language's runtime has printed.

use crate::files::place::Place;
use crate::files::shown;
use crate::files::text::short_path;
use itertools::Itertools;
use std::path::Path;

pub struct Crash<'a> {
    /// What the program itself wrote to stderr before that.
    pub own_stderr: &'a str,
    /// The message, and below it the line.
    pub cause: String,
}

/// `program` is the name of the solution's file. C and C++ say nothing of a crash.
pub fn in_stderr<'a>(stderr: &'a str, program: &str, root: &Path) -> Option<Crash<'a>> {
    let split_before = |opening: &str| {
        let start = stderr[..stderr.rfind(opening)?].rfind('\n').map_or(0, |end| end + 1);
        Some(stderr.split_at(start))
    };
    let (own_stderr, message, place) = if let Some((own, report)) = split_before(" panicked at ") {
        let (place, rest) = report.split_once(" panicked at ")?.1.split_once('\n')?;
        let is_the_message =
            |line: &&str| !line.starts_with("note: run with") && *line != "stack backtrace:";
        (
            own,
            rest.lines().take_while(is_the_message).take(3).join("\n"),
            Place::at_the_start_of(place),
        )
    } else if let Some((own, report)) = split_before("Traceback (most recent call last)") {
        (own, report.trim_end().lines().last()?.into(), Place::all_in(report, program).last())
    } else {
        let (own, report) = split_before("Exception in thread ")?;
        (own, report.lines().next()?.into(), Place::all_in(report, program).next())
    };
    let place = place.filter(|place| place.file == program || is_the_users(place.file, root));
    let lines = [shown::lines(&message)].into_iter().chain(place.and_then(|place| place.quoted()));
    Some(Crash { own_stderr, cause: lines.format("\n").to_string() })
}

/// The user's files are named from the current folder where they can be, and a crate's never are.
fn is_the_users(file: &str, root: &Path) -> bool {
    let path = Path::new(file);
    !path.has_root() || (path.starts_with(root) && short_path(path) == file)
}
