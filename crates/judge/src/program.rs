//! A source file, built and ready to run.

use crate::checkout::Checkout;
use crate::compile::{compile, python, Language};
use crate::export::export;
use crate::report::short_path;
use anyhow::{anyhow, Context, Result};
use boj_harness::verdict::Failure;
use std::ffi::OsString;
use std::path::Path;

#[derive(Clone)]
pub struct Program {
    pub name: String,
    pub language: Language,
    /// The executable and its arguments.
    pub command: Vec<OsString>,
}

impl Program {
    /// Built alone, as the judge would get it. A compile error is a [`Failure`].
    pub fn solution(checkout: &Checkout, path: &Path) -> Result<Self> {
        Self::build(checkout, path, None)
    }

    /// A checker, generator or reference. It may use the files beside it, such as testlib.h,
    /// and its compile error is no verdict on the solution.
    pub fn helper(checkout: &Checkout, path: &Path) -> Result<Self> {
        let path = std::path::absolute(path)?;
        Self::build(checkout, &path, path.parent()).map_err(|error| match error.downcast() {
            Ok(Failure { reason, .. }) => {
                anyhow!("{} does not compile:\n{reason}", short_path(&path))
            }
            Err(error) => error,
        })
    }

    /// A program that does nothing, to measure the start of a process.
    pub fn empty(checkout: &Checkout, language: Language) -> Result<Self> {
        let source = match language {
            Language::Rust => "fn main() {}",
            Language::C | Language::Cpp => "int main(void) {}",
            Language::Python => "",
        };
        let name = Path::new(language.file_name());
        Self::new(name, language, &compile(checkout, language, source, name, None)?)
    }

    fn build(checkout: &Checkout, path: &Path, beside: Option<&Path>) -> Result<Self> {
        let language = Language::of(path)?;
        let source = read_source(path, language)?;
        let built = match language {
            Language::Rust => export(checkout, path, &source)?.executable,
            _ => compile(checkout, language, &source, path, beside)?,
        };
        let in_place = language == Language::Python && beside.is_some();
        Self::new(path, language, if in_place { path } else { &built })
    }

    fn new(origin: &Path, language: Language, built: &Path) -> Result<Self> {
        let command = match language {
            Language::Python => vec![python()?.into(), "-BXutf8".into(), built.into()],
            _ => vec![built.into()],
        };
        Ok(Self { name: short_path(origin), language, command })
    }

    /// Makes a panic message or a traceback name the user's file, not the copy that was built.
    pub fn relabel(&self, message: &str) -> String {
        match (self.language, self.command.last()) {
            (Language::Python, Some(script)) => {
                message.replace(&*script.to_string_lossy(), &self.name)
            }
            _ => message.replace(self.language.file_name(), &self.name),
        }
    }
}

/// Decodes UTF-16. C compilers take comments in any legacy encoding, so those are let through.
pub fn read_source(path: &Path, language: Language) -> Result<String> {
    let context = || format!("cannot read {}", short_path(path));
    let bytes = std::fs::read(path).with_context(context)?;
    match boj_harness::text::decode(bytes.clone()) {
        Err(_) if matches!(language, Language::C | Language::Cpp) => {
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        }
        decoded => decoded.with_context(context),
    }
}
