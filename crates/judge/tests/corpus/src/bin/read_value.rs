// stdin: 2 10 20 x 3
use proconio::{is_stdin_empty, read_value};

fn main() {
    let n = read_value!(usize);
    println!("{:?}", read_value!([u32; n]));
    while !is_stdin_empty() {
        println!("{:?}", read_value!((char, u8)));
    }
}
