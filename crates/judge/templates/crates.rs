//! PROBLEM_HEADING
//!
//! WHEN_TO_EXPORT: submit what `cargo judge export PROBLEM_ID` prints.

use itertools::Itertools;
use proconio::input;
use std::io::{self, BufWriter, Write};

fn solve() -> io::Result<()> {
    // Another function takes this as `output: &mut impl Write`. A `println!` would overtake it.
    // To stop early, even in a recursion: `output.flush().unwrap(); std::process::exit(0);`
    let mut output = BufWriter::new(io::stdout().lock());
    // A sum of two numbers, to show reading and writing: put your solution in its place.
    input! { a: i64, b: i64 }
    let answers = [a + b];
    writeln!(output, "{}", answers.iter().join("\n"))?;
    output.flush()
}

/// The judge lets the stack grow large, and `cargo run` does not. So that deep recursion works
/// in both, `solve` gets a thread with a large stack. Only the part that is used takes memory.
fn main() -> io::Result<()> {
    let stack_bytes = 512 * 1024 * 1024;
    match std::thread::Builder::new().stack_size(stack_bytes).spawn(solve) {
        Ok(solver) => solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        // A limit on address space leaves no room for that stack.
        Err(_) => solve(),
    }
}
