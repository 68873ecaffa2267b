//! The part of the harness that goes through large cases byte by byte. It is a crate of its own so
//! that cargo can optimise this part alone, which keeps the first build short.
//!
//! [`verdict`] compares an output with its answer, and [`built_in`] makes and checks the cases of
//! the five shipped problems.

pub mod built_in;
pub mod verdict;
