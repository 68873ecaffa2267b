//! What the tests stand on. It is a thin layer over `crates/harness`, which the judge uses too, so
//! that the two never disagree.

mod host;
mod listing;
mod programs;
mod solution;
mod suite;

pub use host::succeed;
pub use listing::test_each_binary;
pub use solution::{Ignored, NamedCase, Solution, LIMITS};
pub use suite::Suite;
