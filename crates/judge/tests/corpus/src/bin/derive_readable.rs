// stdin: 2|1 ab 5 1 2|2 c 6 3 4
use proconio::marker::{Chars, Usize1};
use proconio::{derive_readable, input};

#[derive_readable]
#[derive(Debug)]
struct Unit;

#[derive_readable]
#[derive(Debug)]
pub struct Pair(pub Usize1, i8);

#[derive_readable]
#[derive(Debug)]
struct Named {
    index: Usize1, // from 1
    letters: Chars,
    r#type: u8,
    pair: Pair,
    unit: Unit,
}

fn main() {
    input! { all: [Named] }
    for Named { index, letters, r#type, pair: Pair(a, b), unit } in all {
        println!("{index} {letters:?} {} {a} {b} {unit:?}", r#type);
    }
}
