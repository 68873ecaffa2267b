// stdin: 3 1 4 9
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{:?}", v.iter().merge(&[2, 5]).collect_vec());
    println!("{:?}", [&v, &v].into_iter().kmerge().collect_vec());
    println!("{:?}", v.iter().interleave(&[0]).collect_vec());
    println!("{:?}", v.iter().zip_eq(&v).collect_vec());
    println!("{:?}", v.iter().zip_longest(0..4).map(|pair| pair.left()).collect_vec());
}
