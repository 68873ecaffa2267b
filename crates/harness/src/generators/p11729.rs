use super::{Generator, Shape, Smaller};
use proconio::{input, source::once::OnceSource};

const MOST: usize = 20;

pub const TOWERS: Generator = Generator {
    id: "11729",
    edges: &[
        Shape("over-a-thousand-moves", |_| text(10)),
        Shape("odd-tower", |_| text(11)),
        Shape("even-tower", |_| text(16)),
    ],
    worst: &[Shape("tallest", |_| text(MOST))],
    random: |_, size| text(1 + (size - 1) % MOST),
    smaller,
};

fn text(discs: usize) -> String {
    format!("{discs}\n")
}

fn smaller(input: &str) -> Smaller {
    input! { from OnceSource::from(input), discs: usize }
    Box::new((1..discs).map(text))
}
