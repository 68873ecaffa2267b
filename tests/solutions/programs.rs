//! Finding, building and running the programs under test.

use crate::subject::Subject;
use anyhow::{bail, ensure, Context, Result};
use boj_harness::build::{externs, Builder, Built, Compiler, Host, Program, Source, Submission};
use boj_harness::checkout::cargo_env;
use boj_harness::files::text;
use boj_harness::language::limits::Limits;
use boj_harness::language::{package, toolchain, Language};
use boj_harness::problem::cases::{Case, Recipe};
use boj_harness::referee::{Attempt, Referee};
use boj_harness::run::{Run, Runner};
use boj_harness::store::project::Project;
use std::process::Command;
use std::time::Duration;

/// Far above any problem's limits, because a debug build is slow: they only catch a hang.
pub const LIMITS: Limits = Limits::new(Duration::from_secs(10), 2 << 30);

const OVERFLOW_CHECKS: &str = "-Coverflow-checks=on";

/// The solution as the judge would build it. A binary also gets overflow checks, as under cargo.
pub fn tuned(subject: &Subject) -> Result<Program> {
    let Subject { file, referee, .. } = subject;
    referee.builder.project.try_once(("tuned", &file.path), || {
        let language = package::language_of(&file.path, &referee.builder.project)?;
        let mut source = Source::solving(&referee.problem, &file.path, language)?;
        if file.binary.is_some() {
            source.options.push(OVERFLOW_CHECKS.into());
        }
        build(&referee.builder, &source)
    })
}

/// What `cargo run` runs.
pub fn built_by_cargo(subject: &Subject) -> Result<Program> {
    let name = subject.file.binary.as_ref().context("it is no binary")?;
    Ok(Program::built_by_cargo(&cargo_env::binary(name)?))
}

/// examples/p<id>.rs, built with the real proconio and itertools. Cargo's own debug build of it
/// would take ten times as long on the worst cases.
pub fn plain(subject: &Subject) -> Result<Program> {
    let Referee { problem, builder, .. } = &subject.referee;
    let path = problem.plain_solution.as_ref().context("there is no plain solution")?;
    builder.project.try_once(("plain", path), || {
        let mut source = Source::solving(problem, path, Language::RUST)?;
        source.options = builder.project.try_once("externs", || {
            let mut cargo = toolchain::cargo();
            cargo.current_dir(&problem.root);
            externs(cargo, &["itertools", "proconio"])
        })?;
        source.options.push(OVERFLOW_CHECKS.into());
        build(builder, &source)
    })
}

fn build(builder: &Builder, source: &Source) -> Result<Program> {
    match builder.solution(source)? {
        Built::Ready(program) => Ok(program),
        Built::CompileError(messages) => bail!(messages),
    }
}

pub struct CargoTest;

impl Host for CargoTest {
    /// Only a file that bare rustc refuses goes to the exporter, and only then is that built.
    fn export(
        &self,
        builder: &Builder,
        source: &Source,
        compiler: &Compiler,
    ) -> Result<Built<Submission>> {
        let mut submission = source.alone();
        if let Built::CompileError(_) = compiler.compile(&source.bytes)? {
            let mut cargo = toolchain::cargo();
            cargo.args(["judge", "export"]).arg(&source.path).current_dir(&builder.project.root);
            submission.bytes = succeed(&mut cargo)?;
        }
        Ok(Built::Ready(submission))
    }

    fn warn(&self, warning: &str) {
        eprintln!("warning: {warning}");
    }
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
