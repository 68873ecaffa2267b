//! A scratch folder in which programs run, one at a time.

use super::interaction::Interaction;
use super::outcome::Run;
use super::process::Launch;
use super::supervisor::{fresh_file, Request, Supervisor, Typed, STDIN, STDOUT};
use crate::compile::Program;
use crate::files::{disk, text};
use crate::language::limits::{Limits, GENEROUS};
use crate::store::project::{Project, Scratch};
use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::PathBuf;

pub struct Runner {
    supervisor: Supervisor,
    folder: Scratch,
}

impl Runner {
    pub fn new(project: &Project) -> Result<Self> {
        let folder = project.scratch()?;
        Ok(Self { supervisor: Supervisor::start(folder.path(), &project.stop)?, folder })
    }

    /// Returns the path by which a program that runs here finds the file.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        let written = fresh_file(&path)?.write_all(bytes.as_ref());
        written.with_context(|| format!("cannot write {}", path.display()))?;
        // On Windows, a C program's arguments lose what is not in the system's code page.
        if cfg!(windows) && !path.as_os_str().is_ascii() {
            return Ok(PathBuf::from("..").join(name));
        }
        Ok(path)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        text::read(&self.folder.path().join(name), Ok)
    }

    /// Runs on `input`, and also returns stdout, of which no more than the limit is read.
    pub fn run(
        &mut self,
        program: &Program,
        arguments: &[OsString],
        input: &[u8],
        limits: Limits,
    ) -> Result<(Run, Vec<u8>)> {
        self.set_input(input)?;
        let run = self.rerun(program, arguments, limits)?;
        let mut output = Vec::new();
        let file = std::fs::File::open(self.folder.path().join(STDOUT))?;
        file.take(limits.output).read_to_end(&mut output)?;
        Ok((run, output))
    }

    pub fn set_input(&self, input: &[u8]) -> Result<()> {
        self.write(STDIN, input).map(drop)
    }

    /// Runs on the input that was set last, and ignores stdout.
    pub fn rerun(
        &mut self,
        program: &Program,
        arguments: &[OsString],
        limits: Limits,
    ) -> Result<Run> {
        let mut run: Run =
            self.supervisor.ask(&Request::Run(launch(program, arguments, limits)))?;
        self.require_sound_files(program)?;
        run.stderr = (program.relabel)(&run.stderr);
        Ok(run)
    }

    /// Runs on what a person types. `next` waits a moment for that, and `show` gets the output as
    /// it comes.
    pub fn converse(
        &mut self,
        program: &Program,
        limits: Limits,
        mut next: impl FnMut() -> Result<Option<Typed>>,
        mut show: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<Run> {
        self.write(STDOUT, "")?;
        let mut output = std::fs::File::open(self.folder.path().join(STDOUT))?.take(limits.output);
        let mut show_what_is_new = || {
            let mut bytes = Vec::new();
            output.read_to_end(&mut bytes)?;
            show(&bytes)
        };
        let meanwhile = || show_what_is_new().and_then(|()| next());
        let mut run = self.supervisor.converse(launch(program, &[], limits), meanwhile)?;
        show_what_is_new()?;
        self.require_sound_files(program)?;
        run.stderr = (program.relabel)(&run.stderr);
        Ok(run)
    }

    /// Runs the two against each other. `arguments` are the interactor's.
    pub fn interact(
        &mut self,
        solution: &Program,
        interactor: &Program,
        arguments: &[OsString],
        limits: Limits,
    ) -> Result<Interaction> {
        let mut interaction: Interaction = self.supervisor.ask(&Request::Interact {
            solution: launch(solution, &[], limits),
            interactor: launch(interactor, arguments, GENEROUS),
        })?;
        self.require_sound_files(solution)?;
        self.require_sound_files(interactor)?;
        interaction.solution.stderr = (solution.relabel)(&interaction.solution.stderr);
        if let Some(run) = &mut interaction.interactor {
            run.stderr = (interactor.relabel)(&run.stderr);
        }
        Ok(interaction)
    }

    /// A failure of the judge's own files is never a verdict.
    fn require_sound_files(&self, program: &Program) -> Result<()> {
        ensure!(
            program.is_intact(),
            "the build of {} was changed or removed while in use: try again",
            program.name
        );
        disk::require_room(self.folder.path())
    }

    /// The tidied stdout of a helper, which has to succeed.
    pub fn ask(&mut self, helper: &Program, arguments: &[OsString], input: &str) -> Result<String> {
        let (run, output) = self.run(helper, arguments, input.as_bytes(), GENEROUS)?;
        let mut call = helper.name.clone();
        for argument in arguments {
            call += &format!(" {}", argument.to_string_lossy());
        }
        run.printed(&call, output)
    }
}

fn launch(program: &Program, arguments: &[OsString], limits: Limits) -> Launch {
    Launch {
        command: [&program.command, arguments].concat(),
        environment: program.environment.clone(),
        limits,
        stack: program.stack.unwrap_or(limits.memory),
        is_helper: program.is_helper,
        background_threads: program.language.family.background_threads.map(String::from),
    }
}
