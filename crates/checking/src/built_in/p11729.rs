//! 11729 하노이 탑 이동 순서 (Tower of Hanoi)

use super::knowledge::{BlockTests, BuiltIn, Largest, Shape, Smaller};
use proconio::input;
use proconio::source::once::OnceSource;

const MOST: usize = 20;

pub const TOWERS: BuiltIn = BuiltIn {
    id: "11729",
    title: "하노이 탑 이동 순서",
    seconds: 1,
    megabytes: 256,
    solve,
    pitfalls: &[
        Shape("over-a-thousand-moves", |_| text(10)),
        Shape("odd-tower", |_| text(11)),
        Shape("even-tower", |_| text(16)),
    ],
    worst: &[Shape("tallest", |_| text(MOST))],
    random: |_, size| text(1 + (size - 1) % MOST),
    smaller,
    check: None,
    picture: None,
    block_tests: BlockTests {
        refused: &[
            ("0\n", r#"1: expected a disc count from 1 to 30, found "0""#),
            ("31\n", r#"1: expected a disc count from 1 to 30, found "31""#),
            ("\n\n-3\n", r#"3: expected a disc count from 1 to 30, found "-3""#),
        ],
        tolerated: &[],
        largest,
        long_input: None,
    },
    #[cfg(test)]
    is_valid: |input| matches!(input.heading[..], [1..=20]) && input.lines.is_empty(),
};

fn solve(input: &str) -> String {
    input! { from OnceSource::from(input), discs: usize }
    let mut answer = format!("{}\n", (1 << discs) - 1);
    move_tower(discs, ['1', '2', '3'], &mut answer);
    answer
}

fn move_tower(discs: usize, [from, spare, to]: [char; 3], moves: &mut String) {
    if discs > 0 {
        move_tower(discs - 1, [from, to, spare], moves);
        moves.extend([from, ' ', to, '\n']);
        move_tower(discs - 1, [spare, from, to], moves);
    }
}

fn text(discs: usize) -> String {
    format!("{discs}\n")
}

fn smaller(input: &str) -> Smaller {
    input! { from OnceSource::from(input), discs: usize }
    Box::new((1..discs).map(text))
}

/// The whole answer is 4 GiB. It starts with the moves of 20 discs, between the same pegs.
fn largest() -> Largest {
    let mut answer = "1073741823\n".to_string();
    add_moves(20, ['1', '2', '3'], &mut answer);
    Largest { input: text(30), answer, is_whole: false }
}

fn add_moves(discs: usize, [from, spare, to]: [char; 3], moves: &mut String) {
    if discs > 0 {
        add_moves(discs - 1, [from, to, spare], moves);
        moves.extend([from, ' ', to, '\n']);
        add_moves(discs - 1, [spare, from, to], moves);
    }
}
