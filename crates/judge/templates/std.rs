//! BOJ PROBLEM_ID: <https://www.acmicpc.net/problem/PROBLEM_ID>

use std::io::Write;

fn main() {
    input::run(|input, output| {
        // A sum of two numbers, to show reading and writing: put your solution in its place.
        let a: i64 = input.number("a number", -1_000_000_000..=1_000_000_000);
        let b: i64 = input.number("a number", -1_000_000_000..=1_000_000_000);
        writeln!(output, "{}", a + b)
    });
}
