//! The root folder, and all that the judge remembers under its target/judge.

pub mod hash;
pub mod memo;
pub mod once;
pub mod project;
pub mod shelf;
pub mod snapshot;
pub mod stop;
