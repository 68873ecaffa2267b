// stdin: 3 2 1 3
use {itertools as it, proconio as pc};
fn main() {
    pc::input! {n:i32}
    println!("{}", it::join(0..n, " "));
}
