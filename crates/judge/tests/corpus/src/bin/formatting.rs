// stdin: 7 3 1 4 1 1 5 9
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { v: [i32] }
    println!("{}", v.iter().format(" "));
    println!("{}", v.iter().format_with(",", |x, f| f(&format_args!("<{x}>"))));
    println!("{:?}", Itertools::intersperse(v.iter(), &0).collect_vec());
}
