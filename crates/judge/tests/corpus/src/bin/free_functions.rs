// stdin: 7 3 1 4 1 1 5 9
use itertools::{concat, enumerate, join, max, multizip, rev, sorted};
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", join(rev(sorted(&v)), "+"));
    println!("{:?}", max(enumerate(&v)));
    println!("{:?}", concat([v.clone(), vec![0]]));
    println!("{:?}", multizip((&v, &v, 0..2)).last());
}
