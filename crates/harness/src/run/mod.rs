//! Runs programs, and stops them at their limits.
//!
//! A [`Runner`] has a scratch folder and a [`supervisor`] process, which starts each program
//! as a [`process`] and watches it.

mod environment;
mod interaction;
mod line_by_line;
mod outcome;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod process;
mod relay;
mod runner;
mod stderr_tail;
mod supervisor;

pub use interaction::Interaction;
pub use outcome::{end_of_stderr, Ending, Run, Usage};
pub use runner::Runner;
pub use supervisor::{serve_if_asked, Typed};
