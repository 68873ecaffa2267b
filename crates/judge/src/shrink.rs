//! Makes a failing input as small as it can be while it still fails in the same way.

use anyhow::Result;
use boj_harness::problems::Smaller;
use std::collections::HashSet;
use std::time::Instant;

/// Moves to the first of the `smaller` inputs that `still_fails`, and starts over from there,
/// until none does. Returns `false` if the deadline came first.
pub fn shrink(
    mut input: String,
    smaller: impl Fn(&str) -> Smaller,
    mut still_fails: impl FnMut(&str) -> Result<bool>,
    deadline: Instant,
) -> Result<bool> {
    let mut tried = HashSet::new();
    'shrunk: loop {
        for candidate in smaller(&input) {
            if Instant::now() > deadline {
                return Ok(false);
            }
            if tried.insert(candidate.clone()) && still_fails(&candidate)? {
                input = candidate;
                continue 'shrunk;
            }
        }
        return Ok(true);
    }
}
