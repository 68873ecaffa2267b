// stdin: 3 2 1 3
#[allow(unused_imports)]
use proconio::{fastout, input};
fn main() {
    input! { a: i64, b: i64 }
    println!("{}", a + b);
}
