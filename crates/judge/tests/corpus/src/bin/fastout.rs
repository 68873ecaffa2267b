// stdin: 3 2 1 3
use proconio::{fastout, input};
#[fastout]
fn main() {
    input! { a: i64, b: i64 }
    println!("{}", a + b);
}
