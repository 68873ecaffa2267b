//! What `cargo test` and `cargo judge` share: finding problems and cases, building programs,
//! running them under limits, and checking their output. Internal to this workspace.

pub mod blocks;
pub mod build;
pub mod built_in;
pub mod cargo_env;
pub mod cases;
mod checker;
pub mod collection;
pub mod compare;
mod disk;
pub mod folder;
pub mod id;
pub mod language;
pub mod limits;
pub mod problem;
pub mod project;
pub mod referee;
pub mod rules;
pub mod run;
pub mod settings;
pub mod text;
mod tolerance;
pub mod toolchain;
pub mod verdict;
