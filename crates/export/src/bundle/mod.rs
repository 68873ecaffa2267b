//! Makes one file of what is kept of the crates.

pub mod adapt;
pub mod assemble;
pub mod compact;
pub mod scopes;
