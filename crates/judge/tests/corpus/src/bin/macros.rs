// stdin: 2 1 2
use itertools::{chain, iproduct, izip};
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", iproduct!(&v, 0..2, [true]).collect::<Vec<_>>());
    println!("{:?}", izip!(&v, 5.., "ab".chars()).collect::<Vec<_>>());
    println!("{:?}", chain!(&v, &[7], &v).collect::<Vec<_>>());
    println!("{:?}", chain(&v, &v).count());
}
