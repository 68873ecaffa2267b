// stdin: 3 9 2 5 4 6
use proconio::input;

fn main() {
    input! { n: usize, mut values: [i32; n], (a, b): (i32, i32) }
    values.push(a * b);
    println!("{values:?}");
}
