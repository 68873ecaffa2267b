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
            parts.push(start_of("Expected", &case.answer));
        }
        parts.push(start_of("Got", output));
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

/// The start of `text`, indented under a heading.
fn start_of(heading: &str, text: &str) -> String {
    let count = text.lines().count();
    let mut lines = vec![format!("{heading}:{}", if count == 0 { " (empty)" } else { "" })];
    lines.extend(text.lines().take(MOST_LINES).map(|line| format!("  {}", visible(line))));
    if count > MOST_LINES {
        lines.push(format!("  ... ({count} lines in all)"));
    }
    lines.join("\n")
}
