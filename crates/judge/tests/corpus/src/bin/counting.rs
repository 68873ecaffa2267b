// stdin: 7 3 1 4 1 1 5 9
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", v.iter().counts()[&1]);
    println!("{:?}", v.iter().unique().collect_vec());
    println!("{:?}", v.iter().duplicates().collect_vec());
    println!("{:?}", (v.iter().all_equal(), v.iter().all_unique(), v.iter().contains(&4)));
}
