//! Compiles one source text alone, as the judge does.

use super::cache::{Build, Cache, Key};
use super::dependencies::Dependencies;
use super::externs::Externs;
use super::site_crates;
use super::source::{Built, Checks, Source};
use crate::files::{disk, text};
use crate::language::toolchain::{call_until, Toolchain};
use crate::language::{CheckOptions, Family};
use crate::store::hash::hash_name;
use crate::store::project::Project;
use crate::store::shelf::Shelf;
use crate::store::snapshot::Snapshot;
use anyhow::{bail, ensure, Result};
use std::borrow::Cow;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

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

#[derive(Clone)]
pub struct Compiler<'a> {
    project: &'a Project,
    shelf: Shelf<'a>,
    /// The folder whose headers the source may include.
    headers: Option<PathBuf>,
    source: Source,
    /// What takes the place of `Main` in the family's names.
    stem: String,
    toolchain: Toolchain,
    options: Vec<OsString>,
    pub has_sanitizers: bool,
    /// Gets all that a compiler reads, whether it succeeds or not.
    snapshot: &'a Snapshot,
}

impl<'a> Compiler<'a> {
    pub fn new(project: &'a Project, source: &Source, snapshot: &'a Snapshot) -> Result<Self> {
        let (language, shelf) = (source.language, Shelf::of(project, &source.path));
        let toolchain = language.toolchain(project)?;
        // More would not fit in a 32-bit program.
        let stack = source.site.stack.unwrap_or(source.memory).min(1 << 30);
        let mut options: Vec<OsString> = Vec::new();
        if source.checks == Checks::Overflow {
            options.push("-Coverflow-checks=on".into());
        }
        if source.has_debug_assertions() {
            options.push("-Cdebug-assertions=on".into());
        }
        let has_a_standard =
            toolchain.arguments.iter().any(|one| one.to_string_lossy().contains("-std="));
        if source.has_a_chosen_language || !has_a_standard {
            options.extend(language.version.iter().map(OsString::from));
        }
        options.extend(source.site.compiler_options(language).into_iter().map(OsString::from));
        options.extend(toolchain.stack_option.map(|option| format!("{option}{stack}").into()));
        let (stem, source) = (source.stem(), source.clone());
        let compiler = Self {
            project,
            shelf,
            headers: None,
            source,
            stem,
            toolchain,
            options,
            has_sanitizers: false,
            snapshot,
        };
        match &language.family.checks {
            Some(checks) if compiler.source.checks >= Checks::Traced => {
                compiler.with_checks(checks)
            }
            _ => Ok(compiler),
        }
    }

    fn with_checks(mut self, checks: &CheckOptions) -> Result<Self> {
        if let Some(options) = checks.build {
            self.options.extend(options.split(' ').map(OsString::from));
        }
        let Some(sanitizers) = checks.sanitizers else { return Ok(self) };
        let mut sanitizing = Self { has_sanitizers: true, ..self.clone() };
        sanitizing.options.extend(sanitizers.split(' ').map(OsString::from));
        // They are shared libraries.
        sanitizing.toolchain.links_statically = false;
        let can_link =
            self.project.once.try_get("sanitizers", self.source.language.name, || {
                Ok(sanitizing.errors_in_an_empty_program()?.is_none())
            })?;
        Ok(if can_link { sanitizing } else { self })
    }

    /// The crates that `text` is linked with: the site's, or those that the source was given.
    pub fn externs(&self, text: &str) -> Result<Externs> {
        let mut externs = self.source.externs.clone();
        if self.source.language.is_rust() {
            externs.extend(site_crates::named_in(self.project, self.source.site, text)?);
        }
        Ok(externs)
    }

    /// Lets the source include the headers in `folder`.
    pub fn including(mut self, folder: &Path) -> Self {
        if let Some(option) = self.toolchain.include_option {
            self.options.extend([option.into(), ".".into()]);
            self.headers = Some(folder.into());
        }
        self
    }

    /// The build may come from the cache.
    pub fn compile(&self, source: &[u8]) -> Result<Built<Build>> {
        let externs = self.externs(&String::from_utf8_lossy(source))?;
        let mut linking = self.clone();
        linking.options.extend(externs.options.iter().map(OsString::from));
        linking.compile_with(source, &externs)
    }

    fn compile_with(&self, source: &[u8], externs: &Externs) -> Result<Built<Build>> {
        let call = format!("{:?}", self.command(self.source.language.family.build, Path::new("")));
        let command = hash_name((call, &self.toolchain, &self.headers, externs.state()));
        let cache = Cache::open(&self.shelf, Key { source: hash_name(source), command })?;
        if let Some(build) = cache.current() {
            self.snapshot.include(&build.inputs);
            return Ok(Built::Ready(build));
        }

        let folder = cache.new_folder()?;
        text::write(
            &folder.path().join(self.named(self.source.language.family.file_name)),
            source,
        )?;
        let inputs = self.inputs(folder.path())?;
        let errors = self.errors(folder.path())?;
        self.dependencies(folder.path()).add_afterwards(&inputs);
        self.snapshot.include(&inputs);
        if let Some(messages) = errors {
            disk::require_room(folder.path())?;
            self.blame_the_machine_if_due(&messages)?;
            return Ok(Built::CompileError(messages));
        }
        Ok(Built::Ready(cache.keep(folder, inputs)?))
    }

    /// What the build in `folder` is going to read.
    fn inputs(&self, folder: &Path) -> Result<Snapshot> {
        let inputs = Snapshot::default();
        if let Some(arguments) = self.source.language.family.list_headers {
            let (has_succeeded, log) = self.run(arguments, folder)?;
            self.dependencies(folder).add_headers(&log, &inputs);
            if !has_succeeded {
                inputs.doubt();
            }
        }
        Ok(inputs)
    }

    fn dependencies(&self, folder: &Path) -> Dependencies {
        let copy = self.named(self.source.language.family.file_name);
        Dependencies::listed_in(folder, &copy, self.headers.as_deref().unwrap_or(folder))
    }

    /// `way` leads from where the compiler runs to the folder of the build.
    fn command(&self, arguments: &str, way: &Path) -> Command {
        let mut command = Command::new(&self.toolchain.compiler);
        command.args(&self.toolchain.arguments);
        for argument in arguments.split(' ') {
            if argument.starts_with("Main") {
                command.arg(way.join(self.named(argument)));
            } else {
                command.arg(argument);
            }
        }
        command.args(&self.options);
        command.args(self.toolchain.links_statically.then_some("-static"));
        command
    }

    /// Runs the compiler on the source in `folder`. Returns whether it succeeded, and its messages.
    fn run(&self, arguments: &str, folder: &Path) -> Result<(bool, String)> {
        // On Windows, GCC cannot take an argument that is not in the system's code page. So it
        // runs beside the headers, and is told the way from there, which skips the folders above.
        let ran_in = self.headers.as_deref().unwrap_or(folder);
        let way = way_between(ran_in, folder)?;
        let mut command = self.command(arguments, &way);
        for (name, _) in std::env::vars_os() {
            // What cargo tells this program must not reach an `env!` in the solution.
            if name.to_str().is_some_and(|name| name.starts_with("CARGO_") && name != "CARGO_HOME")
            {
                command.env_remove(name);
            }
        }
        // In English, so that the machine's own failures can be told.
        let output =
            call_until(&self.project.stop, command.env("LANGUAGE", "C").current_dir(ran_in))?;
        let (messages, copy) =
            (text::lossy(output.stderr), &self.named(self.source.language.family.file_name));
        let messages = messages.trim_end().replace(&*way.join(copy).to_string_lossy(), copy);
        let status = output.status;
        ensure!(status.code().is_some(), "{} ended with {status}\n{messages}", self.name());
        Ok((status.success(), messages))
    }

    /// Compiles the source in `folder`, and returns the messages if that fails.
    fn errors(&self, folder: &Path) -> Result<Option<String>> {
        let Family { build, product, .. } = self.source.language.family;
        let (has_succeeded, messages) = self.run(build, folder)?;
        if !has_succeeded {
            return Ok(Some(messages));
        }
        let product = &self.named(product);
        let is_built = folder.join(product).exists();
        Ok((!is_built).then(|| {
            format!(
                "error: the build made no {product}: in Java, the class must be {}, in no package",
                self.stem
            )
        }))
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
        require_sound_crates(messages)?;
        // rustc gives any other code only to a mistake in the source.
        if messages.contains("error[E") && !messages.contains("crate for `std`") {
            return Ok(());
        }
        // A missing linker or library, or an option that is too new, fails any program.
        if let Some(messages) = self.errors_in_an_empty_program()? {
            bail!("{} cannot build even an empty program:\n{messages}", self.name());
        }
        Ok(())
    }

    fn errors_in_an_empty_program(&self) -> Result<Option<String>> {
        let Family { file_name, empty_program, .. } = self.source.language.family;
        let scratch = self.project.scratch()?;
        text::write(&scratch.path().join(file_name), empty_program)?;
        Self { stem: "Main".into(), ..self.clone() }.errors(scratch.path())
    }

    fn name(&self) -> Cow<'_, str> {
        self.toolchain.compiler.to_string_lossy()
    }

    fn named(&self, usual_name: &str) -> String {
        usual_name.replace("Main", &self.stem)
    }

    /// The executable and arguments that run the build in `folder`.
    pub fn command_to_run(&self, folder: &Path) -> Vec<OsString> {
        let Source { language, site, memory, .. } = self.source;
        let product = folder.join(language.family.product);
        let Some(interpreter) = &self.toolchain.interpreter else { return vec![product.into()] };
        let mut command = vec![interpreter.clone()];
        command.extend(site.interpreter_options(language, memory).into_iter().map(OsString::from));
        command.extend(language.family.run.split(' ').map(|argument| match argument {
            "{product}" => product.clone().into(),
            "{folder}" => folder.into(),
            _ => OsString::from(self.named(argument)),
        }));
        command
    }
}

/// Fails if rustc's `messages` are about what cargo has built, and so not about the source.
pub fn require_sound_crates(messages: &str) -> Result<()> {
    ensure!(
        !messages.contains("[E0514]"),
        "`rustc` is not the compiler that cargo uses: set RUSTC"
    );
    let is_damage =
        |line: &&str| line.starts_with("error[E0786]") || line.starts_with("error[E0460]");
    match messages.lines().find(is_damage) {
        Some(line) => bail!("a built crate is damaged, so delete the `target` folder: {line}"),
        None => Ok(()),
    }
}

/// A relative path, unless the two are on different drives.
fn way_between(from: &Path, to: &Path) -> Result<PathBuf> {
    let (real_from, real_to) = (from.canonicalize()?, to.canonicalize()?);
    for (steps_up, shared) in real_from.ancestors().enumerate() {
        if let Ok(down) = real_to.strip_prefix(shared) {
            return Ok(PathBuf::from_iter(vec![".."; steps_up]).join(down));
        }
    }
    Ok(to.into())
}
