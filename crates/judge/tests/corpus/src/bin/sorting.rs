// stdin: 7 3 1 4 1 1 5 9
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", v.iter().sorted().dedup().collect_vec());
    println!("{:?}", v.iter().sorted_by_key(|&&x| -x).join(" "));
    println!("{:?}", v.iter().sorted_unstable_by(|a, b| b.cmp(a)).collect_vec());
    println!("{:?}", v.iter().k_smallest(3).collect_vec());
    println!("{:?}", v.iter().dedup_with_count().collect_vec());
}
