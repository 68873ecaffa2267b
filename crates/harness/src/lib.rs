//! What `cargo test` and `cargo judge` share: finding problems and cases, generating inputs,
//! running a program under limits, and checking its output. Internal to this workspace.

pub mod blocks;
pub mod cargo_env;
pub mod cases;
pub mod compare;
pub mod problem;
pub mod problems;
pub mod run;
pub mod text;
pub mod verdict;

use std::process::Command;

/// The judge's call of rustc, less the file names. `BOJ_RUSTC` can name another compiler.
pub fn judge_rustc() -> Command {
    let chosen = std::env::var_os("BOJ_RUSTC").filter(|path| !path.is_empty());
    let mut rustc = Command::new(chosen.unwrap_or("rustc".into()));
    rustc.args(["--edition", "2021", "-O"]);
    rustc
}
