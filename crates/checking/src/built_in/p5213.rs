//! 5213 과외맨 (domino bridge)

mod check;
mod picture;
mod solve;
mod tiles;

use super::inputs::{pairs_text, with_one_simpler};
use super::knowledge::{BlockTests, BuiltIn, Largest, Shape, Smaller};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use proconio::input;
use proconio::source::once::OnceSource;

const MOST: usize = 500;

type Tile = (u8, u8);

pub const BOARDS: BuiltIn = BuiltIn {
    id: "5213",
    title: "과외맨",
    seconds: 1,
    megabytes: 256,
    solve: solve::solve,
    pitfalls: &[
        Shape("even-rows", |_| board(4, |_, _| (6, 6))),
        Shape("odd-rows", |_| board(7, |_, _| (2, 2))),
        Shape("last-row-cut-off", |_| board(6, |row, _| if row < 5 { (1, 1) } else { (2, 2) })),
        Shape("row-ends-do-not-meet", |_| {
            board(5, |row, index| if row == 0 || (row, index) == (1, 0) { (1, 1) } else { (2, 3) })
        }),
        Shape("winding", |_| corridors(9)),
    ],
    worst: &[
        Shape("all-equal", |_| board(MOST, |_, _| (1, 1))),
        Shape("maze", maze),
        Shape("corridors", |_| corridors(MOST)),
        Shape("longest-path", |_| longest_path(MOST)),
    ],
    random,
    smaller,
    check: Some(check::check),
    picture: Some(picture::draw),
    block_tests: BlockTests {
        refused: &[
            ("0\n", r#"1: expected a row count from 1 to 2000, found "0""#),
            ("2001\n", r#"1: expected a row count from 1 to 2000, found "2001""#),
            ("2\n1 1\n1 7\n1 1\n", r#"3: expected a tile value from 1 to 6, found "7""#),
            ("2\n0 1\n", r#"2: expected a tile value from 1 to 6, found "0""#),
            ("1\n1 12\n", r#"2: expected a tile value from 1 to 6, found "12""#),
        ],
        tolerated: &[],
        largest,
        long_input: Some(("500", "1 2\n")),
    },
    #[cfg(test)]
    is_valid: |input| matches!(input.heading[..], [n @ 1..=500] if input.has_pairs(n * n - n / 2, 1..=6)),
};

/// Makes each tile from its row and its index in that row, both counted from 0.
fn board(rows: usize, mut tile: impl FnMut(usize, usize) -> Tile) -> String {
    let places = (0..rows).flat_map(|row| (0..rows - row % 2).map(move |index| (row, index)));
    pairs_text(rows, &places.map(|(row, index)| tile(row, index)).collect_vec())
}

/// Two random values, with an open first row so that the search is not stuck at the start.
fn maze(rng: &mut Rng) -> String {
    board(MOST, |row, _| if row == 0 { (1, 1) } else { (rng.u8(1..=2), rng.u8(1..=2)) })
}

/// The long rows are open, and one tile joins them at alternate ends.
fn corridors(rows: usize) -> String {
    board(rows, |row, index| {
        let door = if row % 4 == 1 { rows - 2 } else { 0 };
        if row % 2 == 0 || index == door {
            (1, 1)
        } else {
            (2, 3)
        }
    })
}

/// Each row has a value of its own and meets the next at one end, so the path takes nearly
/// every tile. The outer halves of the short rows are the doors.
fn longest_path(rows: usize) -> String {
    let value = |row: usize| 1 + (row % 3) as u8;
    board(rows, |row, index| {
        let (mut left, mut right) = (value(row), value(row));
        if row % 2 == 1 && index == 0 {
            left = value(row + 1);
        }
        if row % 2 == 1 && index == rows - 2 {
            right = value(row - 1);
        }
        (left, right)
    })
}

fn random(rng: &mut Rng, size: usize) -> String {
    // The share of halves that show the common value decides how far the search gets.
    let (common, share) = (rng.u8(1..=6), [0.4, 0.6, 0.75, 0.9][rng.usize(..4)]);
    let lowest = [1, 5][rng.usize(..2)];
    let mut value = || if rng.f32() < share { common } else { rng.u8(lowest..=6) };
    board(size, |_, _| (value(), value()))
}

fn smaller(input: &str) -> Smaller {
    input! { from OnceSource::from(input), rows: usize, tiles: [(u8, u8); rows * rows - rows / 2] }
    let all = tiles.clone();
    // Windows from the top left and from the bottom right. They must start on a long row.
    let windows = iproduct!(1..rows, [false, true]).map(move |(size, from_end)| {
        let left = if from_end { rows - size } else { 0 };
        let top = left - left % 2;
        board(size, |row, index| all[(top + row) * rows - (top + row) / 2 + left + index])
    });
    let lower = |&(left, right): &Tile| {
        (1..left).map(|left| (left, right)).chain((1..right).map(|right| (left, right))).collect()
    };
    Box::new(windows.chain(with_one_simpler(tiles, lower).map(move |all| pairs_text(rows, &all))))
}

/// Only the diagonal from the first tile down to the right matches.
fn largest() -> Largest {
    let (mut input, mut path, mut before) = ("2000\n".to_string(), Vec::new(), 0);
    for row in 0..2000 {
        let (width, index) = (2000 - row % 2, row / 2);
        input +=
            &["2 3\n".repeat(index), "1 1\n".into(), "2 3\n".repeat(width - index - 1)].concat();
        path.push(before + index + 1);
        before += width;
    }
    Largest { input, answer: format!("2000\n{}\n", path.iter().join(" ")), is_whole: true }
}
