//! Compiles one source text alone, as the judge does.

use super::cache::Entry;
use super::Built;
use crate::disk;
use crate::language::{Family, Language};
use crate::per_command::PerCommand;
use crate::project::Project;
use crate::toolchain::{call, Toolchain};
use anyhow::{bail, ensure, Context, Result};
use std::borrow::Cow;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

const MACHINE_FAILURES: [&str; 8] = [
    "No space left on device",
    "not enough space on the disk",
    "Disk quota exceeded",
    "File too large",
    "File size limit exceeded",
    "Input/output error",
    "signal terminated program",
    "internal compiler error",
];

pub struct Compiler<'a> {
    project: &'a Project,
    language: &'static Language,
    toolchain: Toolchain,
    options: Vec<OsString>,
}

impl<'a> Compiler<'a> {
    pub fn new(project: &'a Project, language: &'static Language) -> Result<Self> {
        // Asking a tool for its version can take longer than the rest of a cached build.
        static LOCATED: PerCommand<&str, Result<Toolchain, String>> = PerCommand::new();
        let locate = || (language.family.locate)().map_err(|error| format!("{error:#}"));
        let toolchain = LOCATED.get(language.name, locate).map_err(anyhow::Error::msg)?;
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
            // The sanitizers are shared libraries.
            self.toolchain.links_statically = false;
        }
        self
    }

    /// The compiler's call, for a folder that holds the source under its usual name.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.toolchain.compiler);
        command.args(&self.toolchain.arguments).args(self.language.version);
        command.args(self.language.family.build.split(' ')).args(&self.options);
        command.args(self.toolchain.links_statically.then_some("-static"));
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
        let Some(messages) = self.errors(scratch.path(), source)? else {
            return Ok(Built::Ready(entry.store(scratch.path(), started)?));
        };
        disk::require_room(scratch.path())?;
        self.blame_the_machine_if_due(&messages)?;
        Ok(Built::CompileError(messages))
    }

    /// Compiles in `folder`, and returns the messages if that fails.
    fn errors(&self, folder: &Path, source: &[u8]) -> Result<Option<String>> {
        let Family { file_name, product, .. } = self.language.family;
        // Pasting drops a byte order mark, which javac would refuse.
        let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
        let copy = folder.join(file_name);
        std::fs::write(&copy, source)
            .with_context(|| format!("cannot write {}", copy.display()))?;

        let mut command = self.command();
        for (name, _) in std::env::vars_os() {
            // What cargo tells this program must not reach an `env!` in the solution.
            if name.to_str().is_some_and(|name| name.starts_with("CARGO_") && name != "CARGO_HOME")
            {
                command.env_remove(name);
            }
        }
        // In English, so that the machine's own failures can be told.
        let output = call(command.env("LANGUAGE", "C").current_dir(folder))?;
        let messages = String::from_utf8_lossy(&output.stderr).trim_end().to_string();
        ensure!(
            output.status.code().is_some(),
            "{} ended with {}\n{messages}",
            self.name(),
            output.status
        );
        if !output.status.success() {
            return Ok(Some(messages));
        }
        let is_built = folder.join(product).exists();
        Ok((!is_built).then(|| format!("error: the build made no {product}: in Java, the class must be Main, in no package")))
    }

    /// A failure of the compiler is no verdict on the source.
    fn blame_the_machine_if_due(&self, messages: &str) -> Result<()> {
        let is_cause = |line: &&str| {
            !line.contains(" | ") && MACHINE_FAILURES.iter().any(|cause| line.contains(cause))
        };
        if let Some(line) = messages.lines().find(is_cause) {
            bail!("{} failed: {}", self.name(), line.trim());
        }
        ensure!(
            !messages.contains("'bits/stdc++.h' file not found"),
            "{} is Clang, which has no bits/stdc++.h: install GCC, and set CXX to its g++",
            self.name()
        );
        // rustc gives a code only to a mistake in the source.
        if messages.contains("error[E") && !messages.contains("crate for `std`") {
            return Ok(());
        }
        // A missing linker or library, or an option that is too new, fails any program.
        let empty = self.language.family.empty_program.as_bytes();
        if let Some(messages) = self.errors(self.project.scratch()?.path(), empty)? {
            bail!("{} cannot build even an empty program:\n{messages}", self.name());
        }
        Ok(())
    }

    fn name(&self) -> Cow<'_, str> {
        self.toolchain.compiler.to_string_lossy()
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
