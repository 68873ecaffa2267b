//! Keeps what the solution reaches of each crate.
//!
//! [`crate_graph`] reads a [`library`] once kept code names it. [`parse`] makes a [`tree`] of a
//! crate's parts, [`reach`] marks the parts that are needed, [`imports`] unmarks the imports that
//! then lead nowhere, and [`cut`] takes all that is unmarked out of the text.

pub mod crate_graph;
mod cut;
mod imports;
mod library;
mod mentions;
mod parse;
pub mod parsed_crate;
mod reach;
mod traits;
mod tree;
