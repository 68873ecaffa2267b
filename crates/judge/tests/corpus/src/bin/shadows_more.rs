// stdin: 2 1
//! Its own macros bear the names of std's and of the crates'.
#![deny(unused_must_use)]

macro_rules! panic {
    ($($anything:tt)*) => {
        print!("no panic ")
    };
}
macro_rules! debug_fmt_fields {
    () => {
        "mine"
    };
}
struct Vec;
type Option = u8;

fn main() {
    proconio::input! { a: Option, b: u8 }
    panic!();
    let _ = Vec;
    println!("{} {:?}", debug_fmt_fields!(), itertools::put_back([a, b]));
}
