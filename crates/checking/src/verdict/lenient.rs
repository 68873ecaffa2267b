//! What a problem's settings and its site change in [`compare`].

use crate::verdict::exact::{compare, excerpt, Padding};
use crate::verdict::{exact, tokens, Ruling, Verdict};
use itertools::Itertools;
use std::borrow::Cow;

#[derive(Clone, Copy, Default)]
pub struct Comparison {
    pub tolerance: Option<Tolerance>,
    pub ignores_case: bool,
    /// Whether all whitespace is alike.
    pub by_tokens: bool,
    /// With none, any blanks may end a line.
    pub padding: Option<Padding>,
}

/// How far a number may be from the answer's. It need only keep to one of the two.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl From<f64> for Tolerance {
    fn from(error: f64) -> Self {
        Self { absolute: error, relative: error }
    }
}

impl Comparison {
    pub fn ruling(&self, output: &str, answer: &str) -> Ruling {
        if self.tolerance.is_some() {
            if let Some(token) = output.split_ascii_whitespace().find(|token| is_nan(token)) {
                let reason = format!("the output has {}, which is never right", excerpt(token));
                return Verdict::WrongAnswer.because(reason);
            }
        }
        let adjusted = self.adjusted(output, answer);
        let mut ruling = if self.by_tokens {
            tokens::compare(&adjusted, answer)
        } else {
            compare(&adjusted, answer)
        };
        if let Some(padding) = self.padding.filter(|_| ruling.is_accepted() && !self.by_tokens) {
            ruling = padding.ruling(output, answer);
        }
        if let (Verdict::WrongAnswer, Some(tolerance)) = (ruling.verdict, self.tolerance) {
            let tolerance = tolerance.absolute.max(tolerance.relative);
            ruling.reason +=
                &format!("\n(numbers within {tolerance:e} of the answer's are shown as equal)");
        }
        ruling
    }

    /// The line of the output and that of the answer, counted from 0.
    pub fn first_difference(&self, output: &str, answer: &str) -> Option<[usize; 2]> {
        let adjusted = self.adjusted(output, answer);
        if self.by_tokens {
            return tokens::first_difference(&adjusted, answer).map(|both| both.map(|one| one.0));
        }
        let line = exact::first_difference(&adjusted, answer).map(|(line, _)| line);
        let padded = || self.padding?.first_excess(output, answer).map(|(line, ..)| line);
        line.or_else(padded).map(|line| [line; 2])
    }

    /// The output, with each token that will do replaced by the answer's.
    fn adjusted<'a>(&self, output: &'a str, answer: &str) -> Cow<'a, str> {
        if self.tolerance.is_none() && !self.ignores_case {
            return output.into();
        }
        let mut adjusted = String::new();
        let mut expected = answer.split_ascii_whitespace();
        for piece in output.split_inclusive(|c: char| c.is_ascii_whitespace()) {
            let token = piece.trim_ascii_end();
            let wanted = if token.is_empty() { None } else { expected.next() };
            adjusted += wanted.filter(|wanted| self.will_do(token, wanted)).unwrap_or(token);
            adjusted += &piece[token.len()..];
        }
        adjusted.into()
    }

    fn will_do(&self, got: &str, wanted: &str) -> bool {
        (self.ignores_case && got.eq_ignore_ascii_case(wanted))
            || self.tolerance.is_some_and(|tolerance| is_near(got, wanted, tolerance))
    }

    /// For a wrong output that shows which setting may be missing.
    pub fn near_miss(&self, output: &str, answer: &str) -> Option<NearMiss> {
        let [got, wanted] =
            [output, answer].map(|text| text.split_ascii_whitespace().sorted_unstable());
        if self.tolerance.is_none() && only_decimals_differ(output, answer) {
            Some(NearMiss::Decimals { wanted: wanted_decimals(output, answer) })
        } else if output.trim_ascii_end().eq_ignore_ascii_case(answer.trim_ascii_end()) {
            Some(NearMiss::LetterCase)
        } else if got.eq(wanted) {
            Some(NearMiss::Order)
        } else {
            None
        }
    }
}

/// All that differs between an output and the answer.
#[derive(Debug, PartialEq)]
pub enum NearMiss {
    /// With the answer's number of decimals, where the output has another.
    Decimals {
        wanted: Option<usize>,
    },
    LetterCase,
    Order,
}

/// The output's token and the answer's, wherever they differ.
fn unlike_tokens<'a>(output: &'a str, answer: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let pairs = output.split_ascii_whitespace().zip(answer.split_ascii_whitespace());
    pairs.filter(|(got, wanted)| got != wanted)
}

fn only_decimals_differ(output: &str, answer: &str) -> bool {
    let is_rounded = |(got, wanted): (&str, &str)| {
        (got.contains('.') || wanted.contains('.'))
            && is_near(got, wanted, Tolerance { absolute: 0.005, relative: 1e-6 })
    };
    // `5.0` for `5` is a fault of format, and no sign that an error is allowed.
    let may_be_allowed =
        |(got, wanted): (&str, &str)| wanted.contains('.') || number(got) != number(wanted);
    output.split_ascii_whitespace().count() == answer.split_ascii_whitespace().count()
        && unlike_tokens(output, answer).all(is_rounded)
        && unlike_tokens(output, answer).any(may_be_allowed)
}

fn wanted_decimals(output: &str, answer: &str) -> Option<usize> {
    let decimals = |token: &str| {
        let (_, after_the_point) = token.split_once('.')?;
        Some(after_the_point.bytes().take_while(u8::is_ascii_digit).count())
    };
    unlike_tokens(output, answer)
        .find_map(|(got, wanted)| decimals(wanted).filter(|&count| decimals(got) != Some(count)))
}

fn is_near(got: &str, wanted: &str, tolerance: Tolerance) -> bool {
    let Some((got, wanted)) = number(got).zip(number(wanted)) else { return false };
    let allowed = tolerance.absolute.max(tolerance.relative * wanted.abs());
    // An error of exactly the tolerance must pass, however the subtraction rounds.
    (got - wanted).abs() <= allowed * (1.0 + 1e-6)
}

fn number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_nan(token: &str) -> bool {
    // Microsoft's C library prints `-nan(ind)`.
    token.split('(').next().is_some_and(|start| start.parse().is_ok_and(f64::is_nan))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE_BLANK: Option<Padding> = Some(Padding { site: "BOJ", spare_blanks: 1 });
    use Verdict::{Accepted, Presentation, WrongAnswer};

    #[test]
    fn numbers_may_be_near_and_all_else_must_be_equal() {
        for (output, answer, verdict) in [
            ("0.500001", "0.5\n", Accepted),
            ("0.5000011", "0.5", WrongAnswer),
            ("-0.0000001", "0", Accepted),
            ("2000001.9", "2000000", Accepted),
            ("2000002.1", "2000000", WrongAnswer),
            ("x 3e0 \r\n1", "x 3.0000001\n1.0", Accepted),
            ("X 3", "x 3", WrongAnswer),
            ("1 2", "1", WrongAnswer),
            ("1", "1 2", WrongAnswer),
            ("", "0", WrongAnswer),
            ("1\n2", "1.0 2.0", Presentation),
            ("nan", "1", WrongAnswer),
            ("NaN", "NaN", WrongAnswer),
            ("-nan(ind)", "-nan(ind)", WrongAnswer),
            ("1", "nan", WrongAnswer),
            ("1", "inf", WrongAnswer),
            ("2e999", "1e999", WrongAnswer),
            ("INF", "INF", Accepted),
        ] {
            let within = Comparison { tolerance: Some(1e-6.into()), ..Comparison::default() };
            assert_eq!(within.ruling(output, answer).verdict, verdict, "{output:?}");
        }
    }

    #[test]
    fn by_tokens_all_whitespace_is_alike() {
        let by_tokens = Comparison { by_tokens: true, padding: ONE_BLANK, ..Comparison::default() };
        assert!(by_tokens.ruling("\n1   \n\n 2\t3", "1 2\n3\n").is_accepted());
        assert!(["1 2", "1 23", "1 2 3 4", ""]
            .iter()
            .all(|output| !by_tokens.ruling(output, "1 2\n3\n").is_accepted()));
        assert_eq!(
            by_tokens.ruling("1\n2\n4", "1 2\n3").reason,
            r#"line 3: expected "3", got "4""#
        );
        assert_eq!(by_tokens.first_difference("1\n2\n4", "1 2\n3"), Some([2, 1]));
    }

    #[test]
    fn a_tolerance_may_be_of_one_kind() {
        let accepts = |absolute, relative, output, answer| {
            let tolerance = Some(Tolerance { absolute, relative });
            Comparison { tolerance, ..Comparison::default() }.ruling(output, answer).is_accepted()
        };
        assert!(accepts(0.01, 0.0, "0.005", "0") && !accepts(0.01, 0.0, "1001", "1000"));
        assert!(!accepts(0.0, 0.01, "0.005", "0") && accepts(0.0, 0.01, "1001", "1000"));
    }

    #[test]
    fn letter_case_counts_unless_it_is_ignored() {
        let any_case = Comparison { ignores_case: true, ..Comparison::default() };
        let verdicts = ["Yes\nno", "YES NO", "YES\nN0"]
            .map(|output| any_case.ruling(output, "YES\nNO").verdict);
        assert_eq!(verdicts, [Accepted, Presentation, WrongAnswer]);
        assert_eq!(Comparison::default().near_miss("Yes", "YES\n"), Some(NearMiss::LetterCase));
    }

    #[test]
    fn on_boj_a_line_may_end_in_one_blank_more() {
        let on_boj = Comparison { padding: ONE_BLANK, ..Comparison::default() };
        for (output, answer, verdict) in [
            ("1 \r\n2 ", "1\n2\n", Accepted),
            ("1\n2\n\n\n", "1   \n2\n", Accepted),
            ("1   \n", "1  \n", Accepted),
            ("1  \n2\n", "1\n2\n", Presentation),
            ("1\n2 \t", "1\n2\n", Presentation),
            ("1  \n3\n", "1\n2\n", WrongAnswer),
        ] {
            assert_eq!(on_boj.ruling(output, answer).verdict, verdict, "{output:?}");
        }
        assert!(Comparison::default().ruling("1    \n", "1\n").is_accepted());
    }

    #[test]
    fn the_key_is_mentioned_where_only_decimals_differ() {
        let third = format!("0.{}", "3".repeat(32));
        for (output, answer, wanted) in [
            ("a 0.33", "a 0.3333", Some(4)),
            ("3 0.33", "3.0 0.3333", Some(1)),
            ("5", "5.000000", Some(6)),
            ("100", "100.0", Some(1)),
            ("0.3333333333333333", &third, Some(32)),
            ("-0.000", "0.000", None),
            ("0.334", "0.333", None),
            ("2.9999", "3", None),
        ] {
            let near_miss = Comparison::default().near_miss(output, answer);
            assert_eq!(near_miss, Some(NearMiss::Decimals { wanted }), "{output}");
        }
        for (output, answer) in [("5.0", "5"), ("b 0.33", "a 0.3333"), ("3", "4"), ("1.25", "1.5")]
        {
            assert_eq!(Comparison::default().near_miss(output, answer), None, "{output}");
        }
    }
}
