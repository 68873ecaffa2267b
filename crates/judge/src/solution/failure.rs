//! The account of a case that failed.

use crate::solution::diagnose::diagnose;
use crate::solution::Solution;
use crate::terminal::report::{self, visible};
use anyhow::Result;
use boj_harness::files::text::{short_path, write};
use boj_harness::problem::cases::Case;
use boj_harness::problem::rules::Answer;
use boj_harness::referee::{Attempt, Referee};
use boj_harness::run::Runner;

const MOST_LINES: usize = 20;

/// Also keeps the input in a file called after `name`, which it can be fed from.
pub fn account(
    referee: &Referee,
    runner: &mut Runner,
    solution: &Solution,
    name: &str,
    case: &Case,
    Attempt { run, output, is_exchange }: &Attempt,
) -> Result<String> {
    let problem = &referee.problem;
    let file_name = format!("{}-{}.in", problem.id, name.replace('/', "-"));
    let path = referee.builder.project.cache("failures")?.join(file_name);
    write(&path, &case.input)?;

    let mut parts = vec![start_of(&format!("Input (saved as {})", short_path(&path)), &case.input)];
    if *is_exchange {
        parts.push(start_of("End of the exchange", output));
    } else {
        if problem.rules.answer() == Answer::Compared || !case.answer.is_empty() {
            let [got, expected] =
                problem.comparison().first_difference(output, &case.answer).unwrap_or_default();
            let is_numbered =
                [output, &case.answer].iter().any(|text| text.lines().nth(1).is_some());
            parts.push(around("Expected", &case.answer, expected, is_numbered));
            parts.push(around("Got", output, got, is_numbered));
        } else {
            parts.push(start_of("Got", output));
        }
        parts.extend(
            problem.picture(case, output).map(|picture| report::with_coloured_marks(&picture)),
        );
    }
    let rerun = |checked: &_, limits| Ok(referee.judge(runner, checked, case, limits)?.run);
    match diagnose(&referee.builder, solution, run.ruling.verdict, rerun) {
        // The check's own report is long, and says no more.
        Some(advice) if run.stderr.contains("Sanitizer") => parts.push(report::lines(&advice)),
        Some(advice) => parts.extend([report::reason(run), report::lines(&advice)]),
        None => parts.push(report::reason(run)),
    }
    Ok(parts.join("\n"))
}

fn start_of(heading: &str, text: &str) -> String {
    around(heading, text, 0, false)
}

/// The lines of `text` around the one of this index, indented under a heading.
fn around(heading: &str, text: &str, index: usize, is_numbered: bool) -> String {
    let count = text.lines().count();
    let first = if index < MOST_LINES { 0 } else { index - MOST_LINES / 2 };
    let width = count.min(first + MOST_LINES).to_string().len();
    let mut lines = vec![format!("{heading}:{}", if count == 0 { " (empty)" } else { "" })];
    for (number, line) in (1..).zip(text.lines()).skip(first).take(MOST_LINES) {
        let margin = if is_numbered { format!("{number:width$} | ") } else { String::new() };
        lines.push(format!("  {margin}{}", visible(line)));
    }
    if count > MOST_LINES {
        lines.push(format!("  ... ({count} lines in all)"));
    }
    lines.join("\n")
}
