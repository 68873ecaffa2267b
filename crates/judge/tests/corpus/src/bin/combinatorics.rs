// stdin: 3 1 2 3
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", v.iter().permutations(2).collect_vec());
    println!("{:?}", v.iter().combinations(2).collect_vec());
    println!("{:?}", v.iter().combinations_with_replacement(2).collect_vec());
    println!("{:?}", v.iter().powerset().collect_vec());
    println!("{:?}", v.iter().array_combinations::<2>().collect_vec());
}
