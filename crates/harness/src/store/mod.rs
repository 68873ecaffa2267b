//! The root folder, and all that the judge remembers under its target/judge.

pub mod fingerprint;
pub mod memo;
pub mod per_command;
pub mod project;
pub mod shelf;
