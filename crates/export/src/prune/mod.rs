//! Keeps what the solution reaches of each crate.

pub mod crate_graph;
pub mod cut;
pub mod imports;
pub mod library;
pub mod mentions;
pub mod parse;
pub mod parsed_crate;
pub mod reach;
pub mod traits;
pub mod tree;
