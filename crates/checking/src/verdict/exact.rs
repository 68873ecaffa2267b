//! The judge's rules for comparing output with the expected answer.

use crate::verdict::{Ruling, Verdict};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

/// How many characters of a line are shown.
const WIDTH: usize = 60;
pub(super) const END: &str = "the end of the output";

/// Blanks at the end of a line or of the text do not count. The right tokens with any other
/// difference in whitespace are a presentation error.
pub fn compare(output: &str, answer: &str) -> Ruling {
    if output == answer {
        return Ruling::ACCEPTED;
    }
    let Some((index, (got, expected))) = first_difference(output, answer) else {
        return Ruling::ACCEPTED;
    };
    let same_tokens = output.split_ascii_whitespace().eq(answer.split_ascii_whitespace());
    let verdict = if same_tokens { Verdict::Presentation } else { Verdict::WrongAnswer };

    let columns = got.unwrap_or("").chars().zip(expected.unwrap_or("").chars());
    let column = columns.take_while(|(a, b)| a == b).count();
    let show = |line: Option<&str>| line.map_or(END.into(), excerpt);
    let (line, is_long) = (index + 1, [got, expected].into_iter().flatten().any(is_cut));
    if !is_long {
        let (expected, got) = (show(expected), show(got));
        return verdict.because(format!("line {line}: expected {expected}, got {got}"));
    }
    // Both excerpts start at one column, so a mark below them fits both.
    let start = column.saturating_sub(WIDTH / 2);
    let alike: String = got.unwrap_or("").chars().take(column).collect();
    let indent = part_from(&alike, start).width() - 1;
    let [expected, got] =
        [expected, got].map(|line| line.map_or(END.into(), |line| part_from(line, start)));
    verdict.because(format!(
        "line {line}, column {}:\n  expected {expected}\n  got      {got}\n{:11}{:indent$}^",
        column + 1,
        "",
        ""
    ))
}

/// A line of the output and one of the answer, or `None` past the end.
type Lines<'a> = (Option<&'a str>, Option<&'a str>);

pub(super) fn first_difference<'a>(output: &'a str, answer: &'a str) -> Option<(usize, Lines<'a>)> {
    let pairs = lines(output).zip_longest(lines(answer)).map(|pair| pair.left_and_right());
    pairs.enumerate().find(|(_, (got, expected))| got != expected)
}

/// How many blanks more than the answer's a site allows at the end of a line.
#[derive(Clone, Copy)]
pub struct Padding {
    pub site: &'static str,
    pub spare_blanks: usize,
}

impl Padding {
    /// For output that is otherwise right.
    pub(super) fn ruling(self, output: &str, answer: &str) -> Ruling {
        let Some((index, found, allowed)) = self.first_excess(output, answer) else {
            return Ruling::ACCEPTED;
        };
        let (line, site) = (index + 1, self.site);
        let reason = format!("line {line} ends in {found} blanks, and {site} allows {allowed}");
        Verdict::Presentation.because(reason)
    }

    /// The line's index, its blanks, and how many are allowed.
    pub(super) fn first_excess(self, output: &str, answer: &str) -> Option<(usize, usize, usize)> {
        let blanks = |line: &str| line.len() - line.trim_ascii_end().len();
        let lines = output.lines().zip(answer.lines()).enumerate();
        lines
            .map(|(index, (got, expected))| {
                (index, blanks(got), blanks(expected) + self.spare_blanks)
            })
            .find(|(_, found, allowed)| found > allowed)
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn is_cut(line: &str) -> bool {
    line.chars().nth(WIDTH).is_some()
}

/// The start of `line`, quoted, with invisible characters escaped.
pub(crate) fn excerpt(line: &str) -> String {
    part_from(line, 0)
}

fn part_from(line: &str, start: usize) -> String {
    let part: String = line.chars().skip(start).take(WIDTH).collect();
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}{part:?}{}", dots(start > 0), dots(line.chars().nth(start + WIDTH).is_some()))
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
        assert!(reason.contains("éXé") && reason.contains("éYé") && reason.len() < 500, "{reason}");
        let columns =
            reason.lines().skip(1).map(|line| line.chars().position(|c| "XY^".contains(c)));
        assert_eq!(columns.collect_vec(), [Some(45); 3], "{reason}");
        assert!(reason.contains("line 1, column 5001"), "{reason}");
    }
}
