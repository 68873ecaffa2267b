// stdin: 3 1 2.5 a 4 0.5 bc -7 1e2 d
use proconio::input;

fn main() {
    input! { n: usize, rows: [(i64, f64, String); n] }
    println!("{rows:?}");
}
