//! What `cargo test` and `cargo judge` share. Internal to this workspace.
//!
//! The folders, from the lowest up. Each imports only from those before it:
//! [`files`], [`verdict`], [`store`], [`language`], [`built_in`], [`site`], [`problem`],
//! [`other_tools`], [`collection`], [`compile`], [`run`], [`referee`], [`checkout`].

pub mod checkout;
pub mod collection;
pub mod compile;
pub mod files;
pub mod language;
pub mod other_tools;
pub mod problem;
pub mod referee;
pub mod run;
pub mod site;
pub mod store;

pub use boj_checking::{built_in, verdict};
