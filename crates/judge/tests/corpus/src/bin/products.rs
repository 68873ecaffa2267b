// stdin: 2 1 2
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", v.iter().cartesian_product("ab".chars()).collect_vec());
    println!("{:?}", (0..3).map(|_| v.iter()).multi_cartesian_product().collect_vec());
    println!("{:?}", itertools::repeat_n(0..2, 2).multi_cartesian_product().count());
}
