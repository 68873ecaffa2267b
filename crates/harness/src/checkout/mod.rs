//! What only a checkout of this repository needs.

pub mod blocks;
pub mod cargo_env;
