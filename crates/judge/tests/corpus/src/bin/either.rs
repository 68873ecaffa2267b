// stdin: 7 3 1 4 1 1 5 9
use itertools::{Either, Itertools};
use proconio::input;

fn main() {
    input! { v: [i32] }
    let side = |&x: &i32| if x < 4 { Either::Left(x) } else { Either::Right(x) };
    let (low, high): (Vec<_>, Vec<_>) = v.iter().partition_map(side);
    let order = if low.len() > 2 { Either::Left(0..3) } else { Either::Right((0..3).rev()) };
    println!("{low:?} {high:?} {}", order.format("-"));
}
