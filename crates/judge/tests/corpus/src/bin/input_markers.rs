// stdin: abc xyz 1 -4 q
use proconio::input;
use proconio::marker::{Bytes, Chars, Isize1, Usize1};

fn main() {
    input! { s: Chars, t: Bytes, u: Usize1, i: Isize1, c: char }
    println!("{s:?} {t:?} {u} {i} {c}");
}
