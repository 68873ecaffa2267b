//! Asks cargo which crates a solution is built with.

pub mod inputs;
pub mod notice;
pub mod own_builds;
pub mod report;
pub mod stand_in;
