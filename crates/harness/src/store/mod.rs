//! The root folder, and all that the judge remembers under its target/judge.

pub mod answers;
pub mod memo;
pub mod project;
pub mod shelf;
pub mod snapshot;
