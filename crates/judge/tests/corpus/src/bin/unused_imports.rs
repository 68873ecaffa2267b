// stdin: -3 4
#![allow(unused_imports)]
use ac_library::*;
use itertools::{iproduct, Itertools};
use macros::same;
use num::*;
use num::{traits::*, Signed as _};
use proconio::{fastout, input, marker::*};
use superslice::Ext;

fn main() {
    input! { a: i64, b: i64 }
    let num = a.abs().pow(2).max(b).min(99);
    println!("{num}");
}
