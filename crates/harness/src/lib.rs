//! What `cargo test` and `cargo judge` share: finding problems and cases, generating inputs,
//! running a program under limits, and checking its output. Internal to this workspace.

pub mod blocks;
pub mod cases;
mod check_5213;
pub mod compare;
pub mod generators;
pub mod problem;
pub mod run;
pub mod text;
pub mod verdict;

/// How the judge calls rustc, apart from the file names.
pub const JUDGE_RUSTC_FLAGS: [&str; 3] = ["--edition", "2021", "-O"];
