// stdin: 5
use proconio::input;
use proconio::source::{auto::AutoSource, line::LineSource, once::OnceSource};

fn main() {
    let mut line = LineSource::new(std::io::stdin().lock());
    input! { from &mut line, a: u8 }
    input! { from OnceSource::from("6 7"), b: [u8; 2] }
    input! { from AutoSource::from("8"), c: u8 }
    println!("{a} {b:?} {c}");
}
