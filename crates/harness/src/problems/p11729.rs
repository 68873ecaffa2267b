//! 11729 하노이 탑 이동 순서 (Tower of Hanoi)

use super::{BuiltIn, Shape, Smaller};
use proconio::{input, source::once::OnceSource};

const MOST: usize = 20;

pub const TOWERS: BuiltIn = BuiltIn {
    id: "11729",
    pitfalls: &[
        Shape("over-a-thousand-moves", |_| text(10)),
        Shape("odd-tower", |_| text(11)),
        Shape("even-tower", |_| text(16)),
    ],
    worst: &[Shape("tallest", |_| text(MOST))],
    random: |_, size| text(1 + (size - 1) % MOST),
    smaller,
    check: super::same_text,
    picture: None,
    #[cfg(test)]
    is_valid: |input| matches!(input.heading[..], [1..=20]) && input.lines.is_empty(),
};

fn text(discs: usize) -> String {
    format!("{discs}\n")
}

fn smaller(input: &str) -> Smaller {
    input! { from OnceSource::from(input), discs: usize }
    Box::new((1..discs).map(text))
}
