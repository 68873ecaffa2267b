//! PROBLEM_HEADING
//!
//! The judge has no crates: submit what `cargo judge export PROBLEM_ID` prints.

use itertools::Itertools;
use proconio::input;

fn main() {
    // A sum of two numbers, to show reading and writing: put your solution in its place.
    input! { a: i64, b: i64 }
    let answers = [a + b];
    println!("{}", answers.iter().join("\n"));
}
