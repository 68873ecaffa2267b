//! Makes one text of a crate's files.

pub mod attributes;
pub mod config;
pub mod flatten;
pub mod text;
pub mod tokens;
