// stdin: 5|1 2 2 2 7
use proconio::input;
use superslice::*;

fn main() {
    input! { mut all: [u8] }
    println!("{:?} {}", all.equal_range(&2), all.upper_bound(&7));
    all.next_permutation();
    println!("{all:?}");
}
