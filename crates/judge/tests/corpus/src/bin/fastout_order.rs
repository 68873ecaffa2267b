// stdin: 3
use proconio::{fastout as buffered, input};

struct Loud(&'static str);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("dropped {}", self.0);
    }
}

#[buffered]
fn leaves_early(n: u8, _parameter: Loud) -> Result<u8, std::num::ParseIntError> {
    let _local = Loud("local");
    print!("early ");
    println!();
    if n > 2 {
        return "7".parse();
    }
    Ok(n)
}

#[proconio::fastout]
fn never_returns() {
    println!("lost in the buffer");
    std::process::exit(0)
}

#[buffered]
fn main() {
    input! { n: u8 }
    println!("buffered {n}");
    let result = leaves_early(n, Loud("parameter"));
    for i in 0..n {
        println!("{i} {result:?}");
    }
    std::println!("{}", "straight");
    if n == 0 {
        never_returns();
    }
}
