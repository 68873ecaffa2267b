// stdin: 2|3 4|5 6
use proconio::input_interactive;

fn main() {
    input_interactive!(rounds: usize);
    for _ in 0..rounds {
        input_interactive! { a: u32, b: u32 }
        println!("{}", a * b);
    }
}
