//! The judge's rules for comparing output with the expected answer.

use crate::verdict::{Ruling, Verdict};
use itertools::Itertools;

/// Blanks at the end of a line or of the text do not count. The right tokens with any other
/// difference in whitespace are a presentation error.
pub fn compare(output: &str, answer: &str) -> Ruling {
    if output == answer {
        return Ruling::ACCEPTED;
    }
    let difference = lines(output)
        .zip_longest(lines(answer))
        .map(|pair| pair.left_and_right())
        .find_position(|(got, expected)| got != expected);
    let Some((index, (got, expected))) = difference else { return Ruling::ACCEPTED };
    let same_tokens = output.split_ascii_whitespace().eq(answer.split_ascii_whitespace());
    let verdict = if same_tokens { Verdict::Presentation } else { Verdict::WrongAnswer };

    let columns = got.unwrap_or("").chars().zip(expected.unwrap_or("").chars());
    let column = columns.take_while(|(a, b)| a == b).count();
    let show = |line: Option<&str>| match line {
        Some(line) => excerpt(line, column),
        None => "the end of the output".to_string(),
    };
    let (line, expected, got) = (index + 1, show(expected), show(got));
    verdict.because(format!("line {line}: expected {expected}, got {got}"))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The part of `line` around `column`, quoted, with invisible characters escaped.
pub(crate) fn excerpt(line: &str, column: usize) -> String {
    const WIDTH: usize = 60;
    let length = line.chars().count();
    let start = if length > WIDTH { column.saturating_sub(WIDTH / 2) } else { 0 };
    let part: String = line.chars().skip(start).take(WIDTH).collect();
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}{part:?}{}", dots(start > 0), dots(start + WIDTH < length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reason(output: &str, answer: &str) -> String {
        compare(output, answer).to_string()
    }

    #[test]
    fn blanks_at_the_ends_of_lines_pass() {
        for output in ["1 2\n3\n", "1 2\n3", "1 2 \n3 \n", "1 2\r\n3\r\n", "1 2\n3\n\n\n"] {
            assert_eq!(compare(output, "1 2\n3\n"), Ruling::ACCEPTED, "{output:?}");
        }
    }

    #[test]
    fn other_stray_whitespace_is_a_presentation_error() {
        for output in ["\n1 2\n3\n", " 1 2\n3\n", "1  2\n3\n", "1\t2\n3\n", "1 2 3\n", "1 2\n\n3"] {
            let ruling = compare(output, "1 2\n3\n");
            assert_eq!(ruling.verdict, Verdict::Presentation, "{output:?}");
        }
    }

    #[test]
    fn the_first_differing_line_is_shown() {
        assert_eq!(reason("a\nx\ny", "a\nb\nc"), r#"wrong answer: line 2: expected "b", got "x""#);
        assert!(reason("a", "a\nb").ends_with(r#"2: expected "b", got the end of the output"#));
        assert!(reason("a\nb", "a").ends_with(r#"2: expected the end of the output, got "b""#));
    }

    #[test]
    fn invisible_characters_are_escaped() {
        assert!(reason("\u{feff}a\u{a0}\0", "a").ends_with(r#"got "\u{feff}a\u{a0}\0""#));
    }

    #[test]
    fn a_long_line_is_cut_around_the_difference() {
        let filler = "é".repeat(5000);
        let reason = reason(&format!("{filler}X{filler}"), &format!("{filler}Y{filler}"));
        assert!(reason.contains("éXé") && reason.contains("éYé") && reason.len() < 400, "{reason}");
    }
}
