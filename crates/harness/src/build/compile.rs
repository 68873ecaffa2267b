//! Compiles one source text alone, as the judge does.

use super::cache::Entry;
use super::Built;
use crate::language::Language;
use crate::project::Project;
use crate::toolchain::{call, Toolchain};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

pub struct Compiler<'a> {
    project: &'a Project,
    language: &'static Language,
    toolchain: Toolchain,
    options: Vec<OsString>,
}

impl<'a> Compiler<'a> {
    pub fn new(project: &'a Project, language: &'static Language) -> Result<Self> {
        // Asking a tool for its version can take longer than the rest of a cached build.
        static LOCATED: Mutex<BTreeMap<&str, Toolchain>> = Mutex::new(BTreeMap::new());
        let mut located = LOCATED.lock().unwrap_or_else(PoisonError::into_inner);
        if !located.contains_key(language.name) {
            located.insert(language.name, (language.family.locate)()?);
        }
        let toolchain = located[language.name].clone();
        Ok(Self { project, language, toolchain, options: Vec::new() })
    }

    /// Lets the source include the headers in `folder`.
    pub fn including(mut self, folder: &Path) -> Self {
        if let Some(option) = self.toolchain.include_option {
            self.options.extend([option.into(), folder.into()]);
        }
        self
    }

    pub fn with_checks(mut self) -> Self {
        if let Some(checks) = &self.language.family.checks {
            self.options.extend(checks.build.split(' ').map(OsString::from));
        }
        self
    }

    /// The compiler's call, for a folder that holds the source under its usual name.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.toolchain.compiler);
        command.args(self.language.version).args(&self.options);
        command.args(self.language.family.build.split(' '));
        command
    }

    /// Returns the folder that holds the build, which may come from the cache.
    pub fn compile(&self, source: &[u8]) -> Result<Built<PathBuf>> {
        let key = (format!("{:?}", self.command()), &self.toolchain, source);
        let entry = Entry::new(self.project, key)?;
        if let Some(folder) = entry.current(self.language.family.product) {
            return Ok(Built::Ready(folder));
        }
        let (scratch, started) = (self.project.scratch()?, SystemTime::now());
        match self.errors(scratch.path(), source)? {
            None => Ok(Built::Ready(entry.store(scratch.path(), started)?)),
            Some(messages) => Ok(Built::CompileError(messages)),
        }
    }

    /// Compiles in `folder`, and returns the messages if that fails.
    fn errors(&self, folder: &Path, source: &[u8]) -> Result<Option<String>> {
        let copy = folder.join(self.language.family.file_name);
        std::fs::write(&copy, source)
            .with_context(|| format!("cannot write {}", copy.display()))?;
        let output = call(self.command().current_dir(folder))?;
        let messages = String::from_utf8_lossy(&output.stderr).trim_end().to_string();
        Ok((!output.status.success()).then_some(messages))
    }

    /// The executable and arguments that run the build in `folder`.
    pub fn command_to_run(&self, folder: &Path) -> Vec<OsString> {
        let product = folder.join(self.language.family.product);
        let Some(interpreter) = &self.toolchain.interpreter else { return vec![product.into()] };
        let arguments = self.language.family.run.split(' ').map(|argument| match argument {
            "{product}" => product.clone().into(),
            "{folder}" => folder.into(),
            _ => argument.into(),
        });
        std::iter::once(interpreter.clone()).chain(arguments).collect()
    }
}
