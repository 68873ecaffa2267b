//! One module for each subcommand, and one for `--watch`. That of `test` is [`judge`], since many
//! tools skip a folder called `test`.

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
