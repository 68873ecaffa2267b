// stdin: 3 2 1 3
#![deny(
    warnings,
    unused,
    missing_debug_implementations,
    unreachable_pub,
    elided_lifetimes_in_paths
)]
use itertools::Itertools;
use proconio::input;
fn main() {
    input! {n: usize, a:[i32;n]}
    println!("{}", a.iter().sorted().join(" "));
}
