//! Turns source files into programs that are ready to run.

mod builder;
mod cache;
mod compile;
mod program;
mod source;

pub use builder::Builder;
pub use compile::Compiler;
pub use program::Program;
pub use source::{Built, Source, Submission};
