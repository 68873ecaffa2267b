//! BOJ 11650, 좌표 정렬하기 (point sort): tuples already compare by x and then y.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, points: [(i32, i32); n] }
    let mut lines = points.iter().sorted().map(|(x, y)| format!("{x} {y}"));
    println!("{}", lines.join("\n"));
}
