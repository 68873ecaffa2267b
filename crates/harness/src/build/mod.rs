//! Turns source files into programs that are ready to run.

mod builder;
mod cache;
mod compile;
mod externs;
mod program;
mod source;

pub use builder::{Builder, Host};
pub use compile::Compiler;
pub use externs::externs;
pub use program::Program;
pub use source::{Built, Source, Submission};
