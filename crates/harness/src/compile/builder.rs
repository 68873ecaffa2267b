//! Builds solutions and helpers.

use super::compiler::Compiler;
use super::program::Program;
use super::source::{Built, Checks, SiteCheck, Source, Submission};
use crate::files::text::{read_lossy, replace_file, short_path};
use crate::language::package::Package;
use crate::language::path_roots::path_roots_in;
use crate::language::Language;
use crate::store::project::Project;
use crate::store::snapshot::Snapshot;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::Arc;
use std::time::Duration;

/// A build that takes longer is announced.
const A_MOMENT: Duration = Duration::from_millis(700);

/// A leak is no mistake in a solution, and a report has to lead to a line of it.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=16"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// What `cargo test` and the judge do in ways of their own.
pub trait Host: Sync {
    /// Makes one file of a Rust source. The exporter is too large for `cargo test` to build.
    fn export(
        &self,
        builder: &Builder,
        source: &Source,
        compiler: &Compiler,
    ) -> Result<Built<Submission>>;

    fn warn(&self, warning: &str);

    /// Several solutions, of several problems, may have the same warning.
    fn warn_once(&self, project: &Project, warning: &str) {
        project.once.get("warning", warning, || self.warn(warning));
    }

    /// From now on `warn_once` passes over it.
    fn silence(&self, project: &Project, warning: &str) {
        project.once.get("warning", warning, || ());
    }

    /// Tells the user what they are waiting for.
    fn announce(&self, _work: &str) {}
}

pub struct Builder {
    pub project: Project,
    pub host: &'static dyn Host,
    /// What the builds so far rest on, apart from a solution's own source.
    pub snapshot: Snapshot,
}

impl Builder {
    pub fn new(project: &Project, host: &'static dyn Host) -> Self {
        Self { project: project.clone(), host, snapshot: Snapshot::default() }
    }

    pub fn warn_once(&self, warning: &str) {
        self.host.warn_once(&self.project, warning);
    }

    /// Built alone, as the judge would get it.
    pub fn solution(&self, source: &Source) -> Result<Built<Program>> {
        self.build(source, self.compiler(source)?)
    }

    pub fn compiler(&self, source: &Source) -> Result<Compiler<'_>> {
        Compiler::new(&self.project, source, &self.snapshot)
    }

    /// A checker, generator, reference or interactor. It may use the files beside it, such as
    /// testlib.h, and its compile error is no verdict on the solution.
    pub fn helper(&self, path: &Path) -> Result<Program> {
        self.snapshot.add(path);
        let source = Source::read(&std::path::absolute(path)?, Language::of(path)?)?;
        let folder = source.path.parent().context("a file has no folder")?;
        let compiler = self.compiler(&source)?.including(folder);
        let mut program = self.build(&source, compiler)?.or_error(&short_path(path))?;
        program.is_helper = true;
        // Java ignores an `assert` unless it is told otherwise, and a checker may reject with one.
        if source.language.is_java() {
            program.command.insert(1, "-enableassertions".into());
        }
        if source.language.is_python() {
            program.environment.push(("PYTHONPATH".into(), folder.into()));
            // In its own place, it finds its data files. But Python cannot read UTF-16.
            if std::fs::read(path)?.ends_with(&source.bytes) {
                program.command.pop();
                program.command.push(source.path.clone().into());
                program.relabel = Arc::new(str::to_string);
            }
        }
        Ok(program)
    }

    /// A program that does nothing, to measure the start of a process.
    pub fn empty(&self, language: &'static Language) -> Result<Program> {
        self.solution(&Source::empty(language))?.or_error("an empty program")
    }

    fn build(&self, source: &Source, compiler: Compiler) -> Result<Built<Program>> {
        std::thread::scope(|scope| {
            let (_ends_with_the_build, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                if ended.recv_timeout(A_MOMENT) == Err(RecvTimeoutError::Timeout) {
                    self.host.announce(&self.describe(source));
                }
            });
            self.build_quietly(source, compiler)
        })
    }

    /// The first use of a crate is what takes longest.
    fn describe(&self, source: &Source) -> String {
        let name = short_path(&source.path);
        let roots = path_roots_in(&String::from_utf8_lossy(&source.bytes));
        let declared = Package::of(&source.path, &self.project).map(|package| package.crates);
        let is_a_crate = |root: &&String| {
            source.site.rust.has_crate(root) || declared.iter().flatten().any(|one| one == *root)
        };
        let crates = roots.iter().filter(is_a_crate).sorted().join(", ");
        if crates.is_empty() || !source.language.is_rust() {
            return format!("Building {name}...");
        }
        format!("Building {name} with {crates} (slow at first use)...")
    }

    /// A folder that hides the installed packages, once it is on Python's path.
    fn without_python_packages(&self) -> Result<PathBuf> {
        self.project.once.try_get("folder of sitecustomize.py", (), || {
            let (folder, text) = (self.project.cache("python")?, include_str!("sitecustomize.py"));
            let file = folder.join("sitecustomize.py");
            if read_lossy(&file) != text {
                replace_file(&file, text.as_bytes())?;
            }
            Ok(folder)
        })
    }

    fn build_quietly(&self, source: &Source, compiler: Compiler) -> Result<Built<Program>> {
        let submission = if source.language.is_rust() {
            match self.host.export(self, source, &compiler)? {
                Built::Ready(submission) => submission,
                Built::CompileError(messages) => return Ok(Built::CompileError(messages)),
            }
        } else {
            source.alone()
        };
        let Submission { bytes, relabel } = submission;
        let build = match compiler.compile(&bytes)? {
            Built::Ready(build) => build,
            Built::CompileError(messages) => return Ok(Built::CompileError(relabel(&messages))),
        };
        if let Some(fault) = source.fault_of_size(bytes.len()) {
            let name = short_path(&source.path);
            if source.site_check == SiteCheck::Refuses {
                let help = "help: cut unused code and tables, or use less of a crate";
                return Ok(Built::CompileError(format!("{name}: error: {fault}\n{help}")));
            }
            self.warn_once(&format!("{name}: {fault}"));
        }
        let mut environment = Vec::new();
        if source.language.is_python() && !source.site.has_python_packages {
            environment.push(("PYTHONPATH".into(), self.without_python_packages()?.into()));
        }
        if source.checks >= Checks::Traced {
            environment.extend(SANITIZER_OPTIONS.map(|(name, value)| (name.into(), value.into())));
        }
        // An interpreter names the copy by its whole path.
        let prefix = build.folder.join("").display().to_string();
        Ok(Built::Ready(Program {
            name: short_path(&source.path),
            language: source.language,
            command: compiler.command_to_run(&build.folder),
            environment,
            stack: source.site.stack,
            as_written: source.bytes.as_slice().into(),
            submitted: bytes.into(),
            is_helper: false,
            build: Some(build),
            relabel: Arc::new(move |message| relabel(&message.replace(&prefix, ""))),
        }))
    }
}
