// stdin: 3 2 1 3 hi
use itertools::*;
use proconio::{marker::*, *};

fn main() {
    input! { v: [Usize1], s: Chars }
    println!("{}", izip!(v.iter().sorted(), s).map(|(a, b)| format!("{a}{b}")).join(" "));
}
