//! Compares output with the answer token by token, so that all whitespace is alike.

use crate::verdict::exact::{excerpt, END};
use crate::verdict::{Ruling, Verdict};

/// Its line, counted from 0, and its text, or `None` at the end.
type Token<'a> = (usize, Option<&'a str>);

pub fn compare(output: &str, answer: &str) -> Ruling {
    let Some([(line, got), (_, expected)]) = first_difference(output, answer) else {
        return Ruling::ACCEPTED;
    };
    let [expected, got] = [expected, got].map(|token| token.map_or(END.into(), excerpt));
    Verdict::WrongAnswer.because(format!("line {}: expected {expected}, got {got}", line + 1))
}

/// The output's token and the answer's.
pub fn first_difference<'a>(output: &'a str, answer: &'a str) -> Option<[Token<'a>; 2]> {
    tokens(output).zip(tokens(answer)).find(|(got, expected)| got.1 != expected.1).map(Into::into)
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let in_lines = text.lines().enumerate().flat_map(|(index, line)| {
        line.split_ascii_whitespace().map(move |token| (index, Some(token)))
    });
    in_lines.chain(std::iter::once_with(|| (text.lines().count(), None)))
}
