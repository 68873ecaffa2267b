//! The account of a case that failed, as `cargo test` and the judge both give it.

use super::{crash, Attempt, Referee};
use crate::compile::Program;
use crate::files::shown::{lines, visible, MOST_LINES};
use crate::files::text::{short_path, write};
use crate::language::limits::Limits;
use crate::problem::cases::{Case, Origin};
use crate::problem::rules::Answer;
use crate::run::{end_of_stderr, Ending};
use crate::store::hash::hash_name;
use crate::verdict::Verdict;
use anyhow::Result;
use std::fmt;
use std::path::Path;

/// How much of a case's name goes into that of its saved input.
const MOST_NAME_BYTES: usize = 60;

pub struct Failure<'a> {
    /// The case's.
    pub name: &'a str,
    pub origin: Origin<'a>,
    pub case: &'a Case,
    pub attempt: &'a Attempt,
    pub program: &'a Program,
    pub limits: Limits,
}

/// What is shown of an input of over 20 lines.
#[derive(Clone, Copy, PartialEq)]
pub enum LongInput {
    Start,
    /// Where many cases fail at once.
    NameOnly,
}

/// The parts that matter most come last, where a short terminal still shows them.
pub struct Account {
    /// The input, and the expected and the actual lines around the first difference.
    pub texts: String,
    pub picture: Option<String>,
    /// The end of what the program wrote there, with a line end.
    pub stderr: String,
    pub cause: String,
    pub advice: Option<String>,
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.texts)?;
        if let Some(picture) = &self.picture {
            writeln!(f, "{}", picture.trim_end())?;
        }
        write!(f, "{}{}", self.stderr, self.cause)?;
        self.advice.iter().try_for_each(|advice| write!(f, "\n{advice}"))
    }
}

impl Referee {
    pub fn account(&self, failure: &Failure, long_input: LongInput) -> Result<Account> {
        let Failure { case, attempt: Attempt { run, output, is_exchange }, .. } = failure;
        let (mut texts, mut picture) = (self.show_input(failure, long_input)?, None);
        if *is_exchange {
            texts = format!("{texts}\n{}", start_of("End of the exchange", output));
        } else if outputs_say_more(failure) {
            texts = format!("{texts}\n{}", self.show_outputs(case, output));
            picture = self.problem.picture(case, output);
        }
        let has_crashed = run.ruling.verdict == Verdict::RuntimeError;
        let crash = crash::in_stderr(&run.stderr, &failure.program.name, &self.problem.root);
        let (stderr, cause) = match crash.filter(|_| has_crashed) {
            Some(crash) => (crash.own_stderr, crash.cause),
            None => (&*run.stderr, lines(&run.ruling.reason)),
        };
        let advice = self.advice(failure, &cause);
        Ok(Account { texts, picture, stderr: end_of_stderr(stderr), cause, advice })
    }

    /// Keeps an input under target/judge/failures, and returns the words that name its file.
    pub fn save_input(&self, case_name: &str, input: &[u8]) -> Result<String> {
        let file_name = format!("{}-{}.in", self.problem.id, fit_for_a_file(case_name));
        let path = self.builder.project.cache("failures")?.join(file_name);
        write(&path, input)?;
        Ok(format!("saved as {}", short_path(&path)))
    }

    fn show_input(&self, failure: &Failure, long_input: LongInput) -> Result<String> {
        let input = &failure.case.input;
        // The program got a file with CRLF or in UTF-16 tidied, so to feed it that file would differ.
        let is_the_input =
            |file: &&Path| std::fs::read(file).is_ok_and(|own| own == input.as_bytes());
        let input_file = match failure.origin {
            Origin::Files(stored) => stored.input.as_deref(),
            _ => None,
        };
        let mut files = match input_file.filter(is_the_input) {
            Some(own) => short_path(own),
            None => self.save_input(failure.name, input.as_bytes())?,
        };
        if let Some(source) = self.source_of_the_answer(failure.origin) {
            files += &format!(", with the answer {source}");
        }
        let (heading, count) = (format!("Input ({files})"), input.lines().count());
        if long_input == LongInput::NameOnly && count > MOST_LINES {
            return Ok(format!("{heading}: {count} lines"));
        }
        Ok(start_of(&heading, input))
    }

    /// Only where the answer may itself be what is wrong.
    fn source_of_the_answer(&self, origin: Origin) -> Option<String> {
        let problem = &self.problem;
        match origin {
            // Beside a solution, the answer may be what some program has printed long ago.
            Origin::Files(stored) => {
                let file = stored.answer.as_ref().filter(|it| !it.starts_with(&problem.folder))?;
                Some(format!("in {}", short_path(file)))
            }
            Origin::Generator { .. } => {
                let reference = problem.helpers.reference.as_ref()?;
                let is_shipped = problem.built_in.is_some()
                    && problem.plain_solution.as_ref() == Some(reference);
                let is_in_doubt = problem.needs_answers() && !is_shipped;
                is_in_doubt.then(|| format!("from {}", short_path(reference)))
            }
            Origin::Other => None,
        }
    }

    fn show_outputs(&self, Case { answer, .. }: &Case, output: &str) -> String {
        if self.problem.rules.answer() != Answer::Compared && answer.is_empty() {
            return start_of("Got", output);
        }
        let [got, expected] =
            self.problem.comparison().first_difference(output, answer).unwrap_or_default();
        let is_numbered = [output, answer].iter().any(|text| text.lines().nth(1).is_some());
        let expected = around("Expected", answer, expected, is_numbered);
        format!("{expected}\n{}", around("Got", output, got, is_numbered))
    }
}

/// They do not if the program was stopped while it was right, or if the cause quotes both whole.
fn outputs_say_more(Failure { case, attempt: Attempt { run, output, .. }, .. }: &Failure) -> bool {
    let (output, answer) = (output.replace("\r\n", "\n"), &case.answer);
    let has_finished = run.ending == Ending::Exit(0);
    let both = format!("expected {:?}, got {:?}", answer.trim_end(), output.trim_end());
    (has_finished || !answer.starts_with(output.trim_end())) && !run.ruling.reason.contains(&both)
}

/// Another tool's file may give a case any name. If some of it is lost, a hash takes its place.
fn fit_for_a_file(case_name: &str) -> String {
    let whole = case_name.replace('/', "-");
    let mut name = String::new();
    for c in whole.chars().filter(|&c| c.is_alphanumeric() || "-_.+".contains(c)) {
        if name.len() < MOST_NAME_BYTES {
            name.push(c);
        }
    }
    if name == whole {
        name
    } else {
        format!("{name}-{}", hash_name(case_name))
    }
}

fn start_of(heading: &str, text: &str) -> String {
    around(heading, text, 0, false)
}

/// The lines of `text` around the one of this index, indented under a heading.
fn around(heading: &str, text: &str, index: usize, is_numbered: bool) -> String {
    let count = text.lines().count();
    let first = if index < MOST_LINES { 0 } else { index - MOST_LINES / 2 };
    let width = count.min(first + MOST_LINES).to_string().len();
    let mut shown = vec![format!("{heading}:{}", if count == 0 { " (empty)" } else { "" })];
    for (number, line) in (1..).zip(text.lines()).skip(first).take(MOST_LINES) {
        let margin = if is_numbered { format!("{number:width$} | ") } else { String::new() };
        shown.push(format!("  {margin}{}", visible(line)));
    }
    if count > MOST_LINES {
        shown.push(format!("  ... ({count} lines in all)"));
    }
    shown.join("\n")
}
