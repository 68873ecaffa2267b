// stdin: 0
#[allow(unused_imports)]
use std::io::Write;

fn main() {
    let mut output = boj::unseen::flushing();
    writeln!(output, "! 5");
    std::process::exit(0)
}
