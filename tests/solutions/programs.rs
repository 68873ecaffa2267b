//! Finding, building and running the programs under test.

use crate::subject::Subject;
use anyhow::{anyhow, bail, ensure, Context, Result};
use boj_harness::build::{Builder, Built, Compiler, Program, Source, Submission};
use boj_harness::checkout::cargo_env;
use boj_harness::files::text;
use boj_harness::language::limits::Limits;
use boj_harness::problem::cases::{Case, Recipe};
use boj_harness::referee::Attempt;
use boj_harness::run::{Run, Runner};
use boj_harness::store::project::Project;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

/// Far above any problem's limits, because these are debug builds: they only catch a hang.
pub const LIMITS: Limits = Limits::new(Duration::from_secs(10), 2 << 30);

/// The debug build of the solution, which also catches arithmetic overflow.
pub fn tuned(subject: &Subject) -> Result<Program> {
    let name = subject.file.binary.as_ref().context("it is no binary")?;
    Ok(Program::built_by_cargo(&cargo_env::binary(name)?))
}

/// Builds examples/p<id>.rs, which a filtered `cargo test` leaves stale or missing.
pub fn plain(subject: &Subject) -> Result<Program> {
    // Cargo replaces the file on each build, so it must not run again while tests use it.
    static BUILT: Mutex<Vec<(String, PathBuf)>> = Mutex::new(Vec::new());
    let mut built = BUILT.lock().map_err(|_| anyhow!("an earlier build panicked"))?;
    if let Some((_, path)) = built.iter().find(|(id, _)| *id == subject.problem().id) {
        return Ok(Program::built_by_cargo(path));
    }
    let example = subject.problem().plain_solution.as_ref().and_then(|path| path.file_stem());
    let mut cargo = cargo_env::cargo();
    cargo.args(["build", "--message-format=json", "--example"]).args(example);
    let path: PathBuf = text::lossy(succeed(cargo.current_dir(&subject.problem().root))?)
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("cargo did not name the example's executable")?;
    built.push((subject.problem().id.clone(), path.clone()));
    Ok(Program::built_by_cargo(&path))
}

/// Only a file that bare rustc refuses goes to the exporter, and only then is that built.
pub fn export(
    builder: &Builder,
    source: &Source,
    compiler: &Compiler,
) -> Result<Built<Submission>> {
    let project = &builder.project;
    let mut submission = source.alone();
    if let Built::CompileError(_) = compiler.compile(&source.bytes)? {
        let mut cargo = cargo_env::cargo();
        cargo.args(["judge", "export"]).arg(&source.path).current_dir(&project.root);
        submission.bytes = succeed(&mut cargo)?;
    }
    Ok(Built::Ready(submission))
}

/// The stdout of a tool, or its stderr as the error.
pub fn succeed(tool: &mut Command) -> Result<Vec<u8>> {
    let output = tool.output().with_context(|| format!("cannot run {tool:?}"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

/// How the run went, and its stdout.
pub fn feed(program: &Program, input: impl AsRef<[u8]>) -> Result<(Run, String)> {
    let mut runner = Runner::new(&Project::at(&cargo_env::package_folder()?)?)?;
    let (run, output) = runner.run(program, &[], input.as_ref(), LIMITS)?;
    Ok((run, text::lossy(output)))
}

/// The stdout of a run that must succeed.
pub fn answer(program: &Program, input: impl AsRef<[u8]>) -> Result<String> {
    let (run, output) = feed(program, input)?;
    ensure!(run.ruling.is_accepted(), "{}\n{}", run.ruling, run.stderr);
    Ok(output)
}

/// Fails unless the judge would accept what `program` prints.
pub fn accept(
    subject: &Subject,
    runner: &mut Runner,
    program: &Program,
    case: &Case,
) -> Result<()> {
    let Attempt { run, output, is_exchange } =
        subject.referee.judge(runner, program, case, LIMITS)?;
    if !run.ruling.is_accepted() {
        let picture = subject.problem().picture(case, &output).unwrap_or_default();
        let exchange = if is_exchange { &output } else { "" };
        bail!("{}\n{exchange}{}{picture}", run.ruling, run.stderr);
    }
    Ok(())
}

pub fn passes(subject: &Subject, program: &Program, recipe: &Recipe) -> Result<()> {
    let mut runner = subject.referee.runner()?;
    let case = subject.referee.make(&mut runner, recipe)?;
    let result = accept(subject, &mut runner, program, &case);
    match recipe {
        Recipe::Stored(_) => result,
        _ => result.with_context(|| format!("on the input\n{:.300}", case.input)),
    }
}

/// The input of the `basic` case, and exactly what the tuned solution prints for it.
pub fn basic(subject: &Subject) -> Result<(String, String)> {
    let input = text::read_tidy(&subject.problem().folder.join("basic.in"))?;
    let output = answer(&tuned(subject)?, &input)?;
    Ok((input, output))
}
