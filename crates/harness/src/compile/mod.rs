//! Turns source files into programs that are ready to run.

mod artifacts;
mod builder;
mod cache;
mod compiler;
mod dependencies;
mod externs;
mod program;
mod site_crates;
mod source;
pub mod stand_in;

pub use artifacts::binaries_built_by;
pub use builder::{Builder, Host};
pub use compiler::{require_sound_crates, Compiler};
pub use externs::Externs;
pub use program::Program;
pub use source::{Built, Checks, SiteCheck, Source, Submission};
