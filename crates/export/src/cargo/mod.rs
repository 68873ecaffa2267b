//! Asks cargo which crates a solution is built with.
//!
//! [`report`] is cargo's answer for the user's package or, on a site that has crates, for a
//! [`stand_in`]. [`own_builds`] runs cargo, and [`inputs`] lists the files that the answer rests on.

pub mod inputs;
pub mod notice;
mod own_builds;
pub mod packages;
pub mod report;
pub mod stand_in;
