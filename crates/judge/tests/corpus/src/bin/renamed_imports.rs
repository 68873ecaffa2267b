// stdin: 3 2 1 3
use itertools::{self as it, iproduct as pairs, Itertools as _};
use proconio::{input as read, marker::Usize1 as Index};

fn main() {
    read! { v: [Index] }
    println!("{:?}", pairs!(it::sorted(&v), 0..1).collect_vec());
}
