// stdin: 3 2 1 3
#![forbid(unsafe_code)]
use itertools::Itertools;
use proconio::input;
fn main() {
    input! {n: usize, a:[i32;n]}
    println!("{}", a.iter().sorted().join(" "));
}
