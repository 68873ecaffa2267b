// stdin: 0
use boj::unseen::*;
#[allow(unused_imports)]
use std::fmt::Write;

fn main() {
    println!("start");
    write!(String::new(), "quiet").unwrap();
}
