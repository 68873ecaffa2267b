//! Makes one file of what is kept of the crates.
//!
//! [`assemble`] lays the file out. For each crate, [`adapt`] redirects its paths, [`scopes`] gives
//! its modules the names that a real crate has, and [`compact`] shortens it unless it is the user's.

mod adapt;
pub mod assemble;
mod compact;
mod scopes;
