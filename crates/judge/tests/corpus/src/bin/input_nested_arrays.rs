// stdin: 2 3 1 2 3 4 5 6 2 1 7 2 8 9
use proconio::input;

fn main() {
    input! { h: usize, w: usize, grid: [[u8; w]; h], ragged: [[u8]] }
    println!("{grid:?} {ragged:?}");
}
