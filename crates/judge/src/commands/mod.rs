//! One module for each subcommand.

pub mod add;
pub mod bench;
pub mod export;
pub mod judge;
pub mod list;
pub mod listen;
pub mod new;
pub mod run;
pub mod stress;
pub mod watch;
