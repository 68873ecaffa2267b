//! A source file, and what is submitted for it.

use super::externs::Externs;
use crate::files::text::{self, short_path};
use crate::language::Language;
use crate::problem::site::Site;
use crate::problem::Problem;
use anyhow::{bail, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a program gets where no problem's limit applies.
const USUAL_STACK: u64 = 256 << 20;

/// A mistake in the source is a result like any other. An error means that the judge failed.
pub enum Built<T> {
    Ready(T),
    /// The compiler's messages.
    CompileError(String),
}

impl<T> Built<T> {
    /// For a source that is not being judged.
    pub fn or_error(self, name: &str) -> Result<T> {
        match self {
            Self::Ready(built) => Ok(built),
            Self::CompileError(messages) => bail!("{name} does not compile:\n{messages}"),
        }
    }
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// As in the file, whatever their encoding, except that UTF-16 has become UTF-8.
    pub bytes: Vec<u8>,
    /// Whether to warn of what BOJ's compiler would refuse.
    pub is_for_boj: bool,
    /// In bytes. On Windows it is fixed when a program is linked.
    pub stack: u64,
    /// Whether it gets overflow checks or sanitizers, where its language has any.
    pub has_checks: bool,
    /// More arguments for the compiler.
    pub options: Vec<OsString>,
    /// Crates to link, where it is not exported.
    pub externs: Externs,
    pub(super) was_utf16: bool,
}

/// Makes a message about the copy that was built name the user's own files and lines.
pub type Relabel = Arc<dyn Fn(&str) -> String + Send + Sync>;

/// The one file that would be pasted into the judge.
pub struct Submission {
    pub bytes: Vec<u8>,
    pub relabel: Relabel,
}

impl Source {
    pub fn solving(problem: &Problem, path: &Path, language: &'static Language) -> Result<Self> {
        let stack = problem.settings.limits_for(language).memory;
        Ok(Self { stack, is_for_boj: problem.site == Site::Boj, ..Self::read(path, language)? })
    }

    /// For a file that solves no problem, such as a checker.
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let (bytes, was_utf16) = text::read(path, |bytes| match text::is_utf16(&bytes) {
            true => Ok((text::decode(bytes)?.into(), true)),
            false => Ok((bytes, false)),
        })?;
        Ok(Self { path: path.to_path_buf(), bytes, was_utf16, ..Self::empty(language) })
    }

    /// A program that does nothing.
    pub(super) fn empty(language: &'static Language) -> Self {
        Self {
            path: language.name.into(),
            language,
            bytes: language.family.empty_program.into(),
            is_for_boj: false,
            stack: USUAL_STACK,
            has_checks: false,
            options: Vec::new(),
            externs: Externs::default(),
            was_utf16: false,
        }
    }

    /// The source as it is.
    pub fn alone(&self) -> Submission {
        let (copy, name) = (self.language.family.file_name, short_path(&self.path));
        let relabel = Arc::new(move |message: &str| message.replace(copy, &name));
        Submission { bytes: self.bytes.clone(), relabel }
    }
}
