//! PROBLEM_HEADING
//!
//! WHEN_TO_EXPORT: submit what `cargo judge export PROBLEM_ID` prints.

use itertools::Itertools;
use proconio::input;

// This buffers `println!` until `solve` ends. Remove it in an interactive problem, and where a
// closure or another function prints too.
#[proconio::fastout]
fn solve() {
    // A sum of two numbers, to show reading and writing: put your solution in its place.
    input! { a: i64, b: i64 }
    let answers = [a + b];
    println!("{}", answers.iter().join("\n"));
}

/// The judge lets the stack grow large, and `cargo run` does not. So that deep recursion works
/// in both, `solve` gets a thread with a large stack. Only the part that is used takes memory.
fn main() {
    let stack_bytes = 512 * 1024 * 1024;
    match std::thread::Builder::new().stack_size(stack_bytes).spawn(solve) {
        Ok(solver) => solver.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        // A limit on address space leaves no room for that stack.
        Err(_) => solve(),
    }
}
