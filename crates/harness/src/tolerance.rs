//! Comparing output in which numbers may be a little off.

use crate::compare::{compare, excerpt};
use crate::verdict::{Ruling, Verdict};

/// As [`compare`], but a number may differ from the answer's by `tolerance`, absolutely or
/// relatively.
pub fn compare_within(output: &str, answer: &str, tolerance: f64) -> Ruling {
    // Each number that is near enough is replaced by the answer's, and the rest stays as it is.
    let mut adjusted = String::new();
    let mut expected = answer.split_ascii_whitespace();
    for piece in output.split_inclusive(|c: char| c.is_ascii_whitespace()) {
        let token = piece.trim_ascii_end();
        if is_nan(token) {
            let reason = format!("the output has {}, which is never right", excerpt(token));
            return Verdict::WrongAnswer.because(reason);
        }
        let wanted = if token.is_empty() { None } else { expected.next() };
        adjusted += wanted.filter(|wanted| is_near(token, wanted, tolerance)).unwrap_or(token);
        adjusted += &piece[token.len()..];
    }
    let mut ruling = compare(&adjusted, answer);
    if ruling.verdict == Verdict::WrongAnswer {
        ruling.reason +=
            &format!("\n(numbers within {tolerance:e} of the answer's are shown as equal)");
    }
    ruling
}

/// As [`compare`], with advice if the problem looks as if it should have a tolerance.
pub fn compare_exactly(output: &str, answer: &str) -> Ruling {
    let mut ruling = compare(output, answer);
    if ruling.verdict == Verdict::WrongAnswer && only_decimals_differ(output, answer) {
        ruling.reason += "\nOnly decimals differ. If the problem allows an error, \
                          put `tolerance = 1e-6` or the like in its problem.toml.";
    }
    ruling
}

fn only_decimals_differ(output: &str, answer: &str) -> bool {
    let (got, wanted) = (output.split_ascii_whitespace(), answer.split_ascii_whitespace());
    let same_units =
        |got, wanted| number(got).zip(number(wanted)).is_some_and(|(a, b)| (a - b).abs() < 1.0);
    got.clone().count() == wanted.clone().count()
        && got.zip(wanted).filter(|(got, wanted)| got != wanted).all(|(got, wanted)| {
            (got.contains('.') || wanted.contains('.')) && same_units(got, wanted)
        })
}

fn is_near(got: &str, wanted: &str, tolerance: f64) -> bool {
    // An error of exactly the tolerance must pass, however the subtraction rounds.
    let allowed = tolerance * (1.0 + 1e-6);
    let numbers = number(got).zip(number(wanted));
    numbers.is_some_and(|(got, wanted)| (got - wanted).abs() <= allowed * wanted.abs().max(1.0))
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
            assert_eq!(compare_within(output, answer, 1e-6).verdict, verdict, "{output:?}");
        }
    }

    #[test]
    fn the_key_is_mentioned_where_only_decimals_differ() {
        let advises = |output, answer| compare_exactly(output, answer).reason.contains("tolerance");
        assert!(advises("a 0.33", "a 0.3333") && advises("3", "3.0"));
        assert!(!advises("b 0.33", "a 0.3333") && !advises("3", "4") && !advises("7.5", "1.5"));
    }
}
