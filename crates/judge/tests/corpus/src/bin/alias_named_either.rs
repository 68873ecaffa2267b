// stdin: 3 2 1 3
use std::cmp::Ordering as either;
fn main() {
    println!("{:?}", either::Less);
}
