//! The account of a compile error, which ends with the first error: the others often follow from it.

use crate::terminal::report::{self, visible};
use boj_harness::files::place::Place;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::Path;

/// A terminal of 14 rows has room for these above the advice, the verdict and the watch's footer.
const MOST_ROWS: usize = 7;

/// rustc's last lines, which say nothing new.
const TRAILERS: [&str; 3] =
    ["error: aborting due to", "For more information about", "Some errors have detailed"];

struct FirstError<'a> {
    /// Where its report starts among the lines.
    index: usize,
    message: &'a str,
    place: Option<Place<'a>>,
}

/// `name` is the solution's file. With no `advice`, a `help:` line that ends the messages serves.
pub fn account(messages: &str, name: &str, advice: Option<String>) -> String {
    let is_a_trailer = |line: &str| TRAILERS.iter().any(|start| line.starts_with(start));
    let mut lines = messages.lines().filter(|line| !is_a_trailer(line)).collect_vec();
    // Ours come last, while a suggestion of rustc's has code below it.
    let mut first_help = None;
    while let Some(help) = lines.pop_if(|line| line.starts_with("help: ")) {
        first_help = Some(help.to_string());
    }
    while lines.pop_if(|line| line.trim().is_empty()).is_some() {}
    let mut text = lines.join("\n");

    let mut summary = name.to_string();
    if let Some(FirstError { index, message, place }) = first_error(&lines, name) {
        if lines.len() - index > MOST_ROWS {
            text += &format!("\n\n{}", start_of_the_report(&lines[index..], place.as_ref()));
        } else if let Some(quoted) =
            place.as_ref().filter(|_| index + 1 == lines.len()).and_then(Place::quoted)
        {
            text += &format!("\n{quoted}");
        }
        summary =
            format!("{}: {}", place.map_or(summary, |place| place.to_string()), visible(message));
    }
    let advice = advice.or(first_help);
    let verdict = format!("{}: {summary}", report::verdict(Verdict::CompileError));
    [text].into_iter().chain(advice).chain([verdict]).join("\n")
}

fn first_error<'a>(lines: &[&'a str], name: &'a str) -> Option<FirstError<'a>> {
    lines.iter().enumerate().find_map(|(index, &line)| {
        let last_own_place =
            || lines[..=index].iter().rev().find_map(|line| Place::all_in(line, name).last());
        if line.starts_with("error") {
            // rustc, with the place below.
            let place = lines
                .get(index + 1)
                .and_then(|next| Place::at_the_start_of(next.split_once("--> ")?.1));
            Some(FirstError { index, message: line.split_once(": ")?.1, place })
        } else if line.starts_with(' ') {
            None
        } else if let Some((_, message)) = line.split_once(" error: ") {
            // GCC and javac. An error inside a header follows the user's line that led there.
            let place =
                Place::at_the_start_of(line).filter(|place| Path::new(place.file).is_relative());
            Some(FirstError { index, message, place: place.or_else(last_own_place) })
        } else if let Some(start) = line.find("undefined reference to") {
            Some(FirstError { index, message: &line[start..], place: None })
        } else {
            // Python, with the place above.
            let message = line.trim_start_matches("Sorry: ");
            let is_an_error = message.split(": ").next()?.ends_with("Error");
            is_an_error.then(|| FirstError { index: 0, message, place: last_own_place() })
        }
    })
}

/// The first rows of the report that `lines` start with, less the empty margins.
fn start_of_the_report(lines: &[&str], place: Option<&Place>) -> String {
    // A header's own code, and GCC's list of candidates, would only hide the user's line.
    if !lines[0].starts_with("error") {
        let quoted = place.and_then(Place::quoted);
        return format!("The first error:\n{}", quoted.unwrap_or(visible(lines[0])));
    }
    let report = lines.iter().take_while(|line| !line.is_empty()).filter(|line| line.trim() != "|");
    report.take(MOST_ROWS).map(|line| visible(line)).join("\n")
}
