// stdin: 7 3 1 4 1 1 5 9
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", v.iter().minmax().into_option());
    println!("{:?}", (v.iter().position_max(), v.iter().position_min()));
    println!("{:?}", v.iter().positions(|&x| x == 1).collect_vec());
    println!("{:?}", v.iter().find_position(|&&x| x > 3));
    println!("{:?}", v.iter().min_set());
    println!("{:?}", v.iter().filter(|&&x| x == 9).exactly_one().ok());
}
