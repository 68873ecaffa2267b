//! The checker for 5213, where any shortest path is right.

use super::tiles::{parse_tiles, touching_values, Tile};
use crate::verdict::exact::{excerpt, Padding};
use crate::verdict::lenient::Comparison;
use crate::verdict::{Ruling, Verdict};
use anyhow::{bail, Context, Result};
use itertools::Itertools;

/// Walks both paths. An error means that the case is at fault, not the solution.
pub fn check(input: &str, output: &str, answer: &str, padding: Option<Padding>) -> Result<Ruling> {
    let tiles = parse_tiles(input).context("the input is not a valid board of tiles")?;
    let best = match walk(&tiles, answer) {
        Ok(path) => path,
        Err(reason) => bail!("the expected answer is not a valid path: {reason}"),
    };
    let path = match walk(&tiles, output) {
        Ok(path) => path,
        Err(reason) => return Ok(Verdict::WrongAnswer.because(reason)),
    };
    let (end, best_end) = (path[path.len() - 1], best[best.len() - 1]);
    let (length, best_length) = (path.len(), best.len());
    let reason = if end < best_end {
        format!("the path ends at tile {end}, but tile {best_end} can be reached")
    } else if end > best_end || length < best_length {
        bail!("the output ({length} tiles, to tile {end}) is better than the expected answer");
    } else if length > best_length {
        format!("the path has {length} tiles, but the shortest has {best_length}")
    } else {
        let laid_out = format!("{length}\n{}\n", path.iter().format(" "));
        return Ok(Comparison { padding, ..Comparison::default() }.ruling(output, &laid_out));
    };
    Ok(Verdict::WrongAnswer.because(reason))
}

/// The tile numbers in `text` if they form a path from tile 1, or the first thing wrong.
fn walk(tiles: &[Tile], text: &str) -> Result<Vec<usize>, String> {
    let mut numbers = text.split_ascii_whitespace().map(|token| {
        token.parse::<usize>().map_err(|_| format!("expected a number, got {}", excerpt(token)))
    });
    let length = numbers.next().ok_or("the output is empty")??;
    let path: Vec<usize> = numbers.try_collect()?;
    if path.len() != length {
        return Err(format!("the length is given as {length}, but {} tiles follow", path.len()));
    }
    if let Some(number) = path.iter().find(|&&number| number == 0 || number > tiles.len()) {
        return Err(format!("there is no tile {number}: the last is {}", tiles.len()));
    }
    if path.first() != Some(&1) {
        return Err("the path does not start at tile 1".to_string());
    }
    for (step, (&from, &to)) in (1..).zip(path.iter().tuple_windows()) {
        let fault = match touching_values(&tiles[from - 1], &tiles[to - 1]) {
            Some((here, there)) if here == there => continue,
            Some((here, there)) => format!("the touching halves show {here} and {there}"),
            None => "they do not share an edge".to_string(),
        };
        return Err(format!("step {step}, from tile {from} to tile {to}: {fault}"));
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Everything matches, except the left half of tile 3.
    const BOARD: &str = "3\n1 1\n1 1\n2 1\n1 1\n1 1\n1 1\n1 1\n1 1\n";
    const ANSWER: &str = "4\n1 2 5 8\n";

    #[test]
    fn any_shortest_path_passes() {
        for output in [ANSWER, "4\n1 4 5 8 \n", "4\r\n1 4 7 8"] {
            assert_eq!(check(BOARD, output, ANSWER, None).unwrap(), Ruling::ACCEPTED, "{output:?}");
        }
    }

    #[test]
    fn a_wrong_path_is_told_what_is_wrong() {
        for (output, reason) in [
            ("", "the output is empty"),
            ("0", "does not start at tile 1"),
            ("3\n2 5 8", "does not start at tile 1"),
            ("4\n1 2 x 8", r#"expected a number, got "x""#),
            ("4\n1 2 5", "given as 4, but 3 tiles follow"),
            ("4\n1 2 5 9", "no tile 9"),
            ("4\n1 0 5 8", "no tile 0"),
            ("3\n1 5 8", "step 1, from tile 1 to tile 5: they do not share an edge"),
            ("5\n1 1 2 5 8", "step 1, from tile 1 to tile 1: they do not share an edge"),
            ("5\n1 4 3 5 8", "step 2, from tile 4 to tile 3: they do not share an edge"),
            ("5\n1 2 3 5 8", "step 2, from tile 2 to tile 3: the touching halves show 1 and 2"),
            ("3\n1 4 7", "ends at tile 7, but tile 8 can be reached"),
            ("5\n1 2 4 5 8", "has 5 tiles, but the shortest has 4"),
            ("4\n1 2 5 08", r#"got "1 2 5 08""#),
        ] {
            let ruling = check(BOARD, output, ANSWER, None).unwrap();
            assert_eq!(ruling.verdict, Verdict::WrongAnswer, "{output:?}");
            assert!(ruling.reason.contains(reason), "{output:?}: {ruling}");
        }
    }

    #[test]
    fn a_right_path_in_the_wrong_layout_is_a_presentation_error() {
        let ruling = check(BOARD, "4\n1\n4\n7\n8\n", ANSWER, None).unwrap();
        assert_eq!(ruling.verdict, Verdict::Presentation);
    }

    #[test]
    fn a_faulty_case_blames_the_judge() {
        for answer in ["5\n1 2 4 5 8", "3\n1 4 7", "3\n1 5 8"] {
            assert!(check(BOARD, ANSWER, answer, None).is_err(), "{answer:?}");
        }
        for input in ["", "0", "3\n1 1", "99999999999 1 1"] {
            assert!(check(input, ANSWER, ANSWER, None).is_err(), "{input:?}");
        }
    }
}
