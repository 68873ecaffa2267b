//! A program that is ready to run.

use super::cache::Build;
use super::source::Relabel;
use crate::files::text::short_path;
use crate::language::Language;
use crate::store::hash::hash_name;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub struct Program {
    pub name: String,
    pub language: &'static Language,
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    /// Variables to set for it.
    pub environment: Vec<(String, OsString)>,
    pub relabel: Relabel,
    /// In bytes. With none, the stack may grow to the memory limit.
    pub stack: Option<u64>,
    /// The user's own file, with no crate or library in it.
    pub as_written: Arc<[u8]>,
    /// The very text that was compiled, which is what to submit.
    pub submitted: Arc<[u8]>,
    /// Nobody is shown its figures.
    pub is_helper: bool,
    /// Keeps its files from being deleted.
    pub(super) build: Option<Build>,
}

impl Program {
    /// A failure of a program whose files have changed under it says nothing of its source.
    pub fn is_intact(&self) -> bool {
        self.build.as_ref().is_none_or(|build| build.products.is_untouched())
    }

    /// Sums up its text, with the library that went into it, and all that its compiler has read.
    pub fn state(&self) -> String {
        let inputs = self.build.as_ref().map(|build| build.inputs.state());
        hash_name((&self.command, &self.submitted, inputs))
    }

    pub fn is_built_by_cargo(&self) -> bool {
        self.build.is_none()
    }

    pub fn built_by_cargo(executable: &Path) -> Self {
        Self {
            name: short_path(executable),
            language: Language::RUST,
            command: vec![executable.into()],
            environment: Vec::new(),
            stack: None,
            as_written: Arc::default(),
            submitted: Arc::default(),
            is_helper: false,
            build: None,
            relabel: Arc::new(str::to_string),
        }
    }
}
