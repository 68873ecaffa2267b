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
pub mod comparison;
mod disk;
pub mod fingerprint;
pub mod folder;
pub mod id;
mod interactor;
pub mod language;
mod lease;
pub mod limits;
mod making;
pub mod memory;
pub mod natural;
pub mod package;
pub mod pairing;
pub mod per_command;
pub mod problem;
pub mod project;
pub mod referee;
pub mod rules;
pub mod run;
pub mod settings;
pub mod shelf;
pub mod site;
mod testlib;
pub mod text;
pub mod toolchain;
pub mod unused;
pub mod verdict;
