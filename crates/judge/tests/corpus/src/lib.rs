//! A library such as users write.
#![deny(unsafe_code)]

pub mod dsu;
pub mod graph;
#[cfg_attr(feature = "chosen", path = "elsewhere/numbers.rs")]
#[cfg_attr(not(feature = "chosen"), path = "nowhere.rs")]
pub mod math;
mod shortcuts;
pub mod unseen;

pub mod prelude {
    pub use crate::dsu::Dsu;
    pub use crate::math::{gcd, lcm, Digits as _};
    pub use crate::{chmin, graph::paths::distances};
}

/// Reached by nothing, so neither its crates nor its procedural macro matter.
pub fn unreached() -> num::BigUint {
    macros::same!(num::one())
}
