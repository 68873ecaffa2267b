//! Draws a small board as bricks, with the printed path and a shortest one.

use super::tiles::parse_tiles;
use itertools::Itertools;

const MOST_ROWS: usize = 8;
/// The columns that half a tile takes.
const HALF: usize = 4;

pub fn draw(input: &str, output: &str, answer: &str) -> Option<String> {
    let rows: usize =
        input.split_whitespace().next()?.parse().ok().filter(|&rows| rows <= MOST_ROWS)?;
    let numbers = |text: &str| -> Vec<usize> {
        text.split_whitespace().skip(1).filter_map(|token| token.parse().ok()).collect()
    };
    let (printed, shortest) = (numbers(output), numbers(answer));

    let mut canvas = vec![vec![' '; 2 * HALF * rows + 1]; 3 * rows + 1];
    for (number, tile) in (1..).zip(parse_tiles(input)?) {
        let mark = |path: &[usize], mark| if path.contains(&number) { mark } else { ' ' };
        let [left, right] = tile.values.map(|value| value.min(9));
        let brick = [
            "+-------+".to_string(),
            format!("| {left}   {right} |"),
            format!("|{}{:^5}{}|", mark(&printed, '*'), format!("#{number}"), mark(&shortest, 'o')),
            "+-------+".to_string(),
        ];
        for (line, text) in canvas[3 * tile.row..].iter_mut().zip(brick) {
            for (cell, c) in line[HALF * tile.column..].iter_mut().zip(text.chars()) {
                // The corner of a brick in the row above stays.
                if *cell != '+' {
                    *cell = c;
                }
            }
        }
    }
    let lines = canvas.iter().map(|line| format!("  {}", String::from_iter(line).trim_end()));
    Some(format!("Board (* the printed path, o a shortest one):\n{}", lines.format("\n")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_show_without_colour() {
        let picture = draw("2\n1 2\n2 3\n2 4\n", "3\n1 2 99 x", "2\n1 3").unwrap();
        let expected = [
            "  +-------+-------+",
            "  | 1   2 | 2   3 |",
            "  |* #1  o|* #2   |",
            "  +---+---+---+---+",
            "      | 2   4 |",
            "      |  #3  o|",
            "      +-------+",
        ];
        assert_eq!(picture.lines().skip(1).collect_vec(), expected);
    }

    #[test]
    fn a_large_or_broken_board_is_not_drawn() {
        let board = |rows: usize| format!("{rows}\n{}", "1 1\n".repeat(rows * rows));
        assert!(draw(&board(8), "", "").is_some_and(|picture| picture.contains("#60")));
        assert_eq!(
            [board(9), "2\n1 1".into(), "0".into()].map(|input| draw(&input, "", "")),
            [None, None, None]
        );
    }
}
