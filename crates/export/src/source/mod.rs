//! Makes one text of a crate's files.
//!
//! [`flatten`] puts the modules in place under a crate's [`config`], and [`attributes`] expands
//! proconio's two procedural macros. Every later stage works on [`text`] and [`tokens`].

pub mod attributes;
pub mod config;
pub mod flatten;
pub mod text;
pub mod tokens;
