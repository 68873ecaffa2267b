//! Turns source files into programs that are ready to run.

mod cache;
mod compile;

pub use compile::Compiler;

use crate::fingerprint::Used;
use crate::language::Language;
use crate::project::Project;
use crate::text::{self, short_path};
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A leak is no mistake in a solution, and a report has to lead to a line of it.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=16"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// A mistake in the source is a result like any other. An error means that the judge failed.
pub enum Built<T> {
    Ready(T),
    /// The compiler's messages.
    CompileError(String),
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// As in the file, whatever their encoding, except that UTF-16 has become UTF-8.
    pub bytes: Vec<u8>,
    /// Whether to warn of what BOJ's compiler would refuse.
    pub is_for_boj: bool,
    was_utf16: bool,
}

/// Makes a message about the copy that was built name the user's own files and lines.
pub type Relabel = Arc<dyn Fn(&str) -> String + Send + Sync>;

/// The one file that would be pasted into the judge.
pub struct Submission {
    pub bytes: Vec<u8>,
    pub relabel: Relabel,
}

#[derive(Clone)]
pub struct Program {
    pub name: String,
    pub language: &'static Language,
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    /// Variables to set for it.
    pub environment: Vec<(String, OsString)>,
    pub relabel: Relabel,
    /// Nobody is shown its figures.
    pub is_helper: bool,
}

#[derive(Clone)]
pub struct Builder {
    pub project: Project,
    /// Makes one file of a Rust source. It is passed in so that `cargo test` need not build it.
    pub export: fn(&Builder, &Source) -> Result<Built<Submission>>,
    /// The user's files that the builds so far have read, apart from the sources themselves.
    pub used: Used,
    /// Shows a warning to the user.
    pub warn: fn(&str),
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let context = || format!("cannot read {}", short_path(path));
        let mut bytes = std::fs::read(path).with_context(context)?;
        let was_utf16 = text::is_utf16(&bytes);
        if was_utf16 {
            bytes = text::decode(bytes).with_context(context)?.into();
        }
        Ok(Self { path: path.to_path_buf(), language, bytes, is_for_boj: false, was_utf16 })
    }

    /// The source as it is.
    pub fn alone(&self) -> Submission {
        let (copy, name) = (self.language.family.file_name, short_path(&self.path));
        let relabel = Arc::new(move |message: &str| message.replace(copy, &name));
        Submission { bytes: self.bytes.clone(), relabel }
    }
}

impl Program {
    pub fn built_by_cargo(executable: &Path) -> Self {
        Self {
            name: short_path(executable),
            language: Language::RUST,
            command: vec![executable.into()],
            environment: Vec::new(),
            is_helper: false,
            relabel: Arc::new(str::to_string),
        }
    }
}

impl Builder {
    /// Built alone, as the judge would get it.
    pub fn solution(&self, source: &Source) -> Result<Built<Program>> {
        self.build(source, Compiler::new(&self.project, source.language)?)
    }

    /// With overflow checks or sanitizers, where the language has any.
    pub fn checked_solution(&self, source: &Source) -> Result<Built<Program>> {
        let compiler = Compiler::new(&self.project, source.language)?.with_checks();
        let mut built = self.build(source, compiler)?;
        if let Built::Ready(program) = &mut built {
            program
                .environment
                .extend(SANITIZER_OPTIONS.map(|(name, value)| (name.into(), value.into())));
        }
        Ok(built)
    }

    /// A checker, generator, reference or interactor. It may use the files beside it, such as
    /// testlib.h, and its compile error is no verdict on the solution.
    pub fn helper(&self, path: &Path) -> Result<Program> {
        let source = Source::read(&std::path::absolute(path)?, Language::of(path)?)?;
        let folder = source.path.parent().context("a file has no folder")?;
        let compiler = Compiler::new(&self.project, source.language)?.including(folder);
        let mut program = match self.build(&source, compiler)? {
            Built::Ready(program) => program,
            Built::CompileError(messages) => {
                bail!("{} does not compile:\n{messages}", short_path(path))
            }
        };
        program.is_helper = true;
        if source.language.is_python() {
            program.environment.push(("PYTHONPATH".into(), folder.into()));
            // In its own place, it finds its data files. But Python cannot read UTF-16.
            if !source.was_utf16 {
                program.command.pop();
                program.command.push(source.path.clone().into());
                program.relabel = Arc::new(str::to_string);
            }
        }
        Ok(program)
    }

    /// A program that does nothing, to measure the start of a process.
    pub fn empty(&self, language: &'static Language) -> Result<Program> {
        let (path, bytes) =
            (language.family.file_name.into(), language.family.empty_program.into());
        match self.solution(&Source {
            path,
            language,
            bytes,
            is_for_boj: false,
            was_utf16: false,
        })? {
            Built::Ready(program) => Ok(program),
            Built::CompileError(messages) => bail!("an empty program does not compile: {messages}"),
        }
    }

    fn build(&self, source: &Source, compiler: Compiler) -> Result<Built<Program>> {
        let submission = if source.language.is_rust() {
            match (self.export)(self, source)? {
                Built::Ready(submission) => submission,
                Built::CompileError(messages) => return Ok(Built::CompileError(messages)),
            }
        } else {
            source.alone()
        };
        let Submission { bytes, relabel } = submission;
        let folder = match compiler.compile(&bytes)? {
            Built::Ready(folder) => folder,
            Built::CompileError(messages) => return Ok(Built::CompileError(relabel(&messages))),
        };
        for file in cache::files_read_for(&folder) {
            if file.starts_with(&self.project.root) {
                self.used.add(&file);
            }
        }
        // An interpreter names the copy by its whole path.
        let prefix = folder.join("").display().to_string();
        Ok(Built::Ready(Program {
            name: short_path(&source.path),
            language: source.language,
            command: compiler.command_to_run(&folder),
            environment: Vec::new(),
            is_helper: false,
            relabel: Arc::new(move |message| relabel(&message.replace(&prefix, ""))),
        }))
    }
}
