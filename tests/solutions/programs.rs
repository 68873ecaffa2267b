//! Finding, building and running the programs under test.

use crate::subject::Subject;
use anyhow::{bail, ensure, Context, Result};
use boj_harness::checkout::cargo_env;
use boj_harness::compile::{Builder, Built, Compiler, Externs, Host, Program, Source, Submission};
use boj_harness::files::text;
use boj_harness::language::limits::Limits;
use boj_harness::language::package::Package;
use boj_harness::language::{toolchain, Language};
use boj_harness::problem::cases::{Case, Recipe};
use boj_harness::referee::{Attempt, Referee};
use boj_harness::run::{Ending, Run, Runner};
use std::process::Command;
use std::time::Duration;

/// Far above any problem's limits, because a debug build is slow: they only catch a hang.
pub const LIMITS: Limits = Limits::new(Duration::from_secs(10), 2 << 30);

const OVERFLOW_CHECKS: &str = "-Coverflow-checks=on";

/// The solution as the judge would build it. A binary also gets overflow checks, as under cargo.
pub fn tuned(subject: &Subject) -> Result<Program> {
    let Subject { file, referee, .. } = subject;
    referee.builder.project.answers.try_once(("tuned", &file.path), || {
        let language =
            referee.problem.site.rust.language_of(&file.path, &referee.builder.project)?;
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
    builder.project.answers.try_once(("plain", path), || {
        let mut source = Source::solving(problem, path, Language::RUST)?;
        source.externs = builder.project.answers.try_once("externs", || {
            let mut cargo = toolchain::cargo();
            cargo
                .args(["build", "--package=itertools", "--package=proconio"])
                .current_dir(&problem.root);
            Externs::built_by(&mut cargo, &["itertools", "proconio"])
        })?;
        source.options.push(OVERFLOW_CHECKS.into());
        build(builder, &source)
    })
}

fn build(builder: &Builder, source: &Source) -> Result<Program> {
    builder.solution(source)?.or_error(&text::short_path(&source.path))
}

pub struct CargoTest;

impl Host for CargoTest {
    /// A file goes to the exporter only if it may not stand alone, and only then is that built.
    fn export(
        &self,
        builder: &Builder,
        source: &Source,
        compiler: &Compiler,
    ) -> Result<Built<Submission>> {
        let mut submission = source.alone();
        let package = Package::of(&source.path, &builder.project);
        let code = String::from_utf8_lossy(&source.bytes);
        // The package may ask for another version than the site has.
        let names_a_sites_crate = !source.site.rust.crates_named_in(&code).is_empty();
        if package.is_some_and(|package| package.may_configure(&code) || names_a_sites_crate)
            || matches!(compiler.compile(&source.bytes)?, Built::CompileError(_))
        {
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

/// Runs the tuned solution on one input after another.
pub struct Feeder {
    program: Program,
    runner: Runner,
}

impl Feeder {
    pub fn of(subject: &Subject) -> Result<Self> {
        Ok(Self { program: tuned(subject)?, runner: subject.referee.runner()? })
    }

    /// How the run went, and its stdout.
    pub fn feed(&mut self, input: impl AsRef<[u8]>) -> Result<(Run, String)> {
        let (run, output) = self.runner.run(&self.program, &[], input.as_ref(), LIMITS)?;
        Ok((run, text::lossy(output)))
    }

    /// The stdout of a run that must succeed.
    pub fn answer(&mut self, input: impl AsRef<[u8]>) -> Result<String> {
        let (run, output) = self.feed(input)?;
        ensure!(run.ruling.is_accepted(), "{}\n{}", run.ruling, run.stderr);
        Ok(output)
    }

    /// The one line on stderr, without its `error: line `, of a run that must be refused.
    pub fn refusal(&mut self, input: impl AsRef<[u8]>) -> Result<String> {
        let (run, output) = self.feed(input)?;
        let line = run.stderr.strip_prefix("error: line ").unwrap_or_default().trim_end();
        let short = line.lines().count() == 1 && line.len() < 200;
        let is_refused = run.ending == Ending::Exit(1) && output.is_empty() && short;
        ensure!(is_refused, "not refused: {}", run.stderr);
        Ok(line.to_string())
    }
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

pub fn passes(
    subject: &Subject,
    runner: &mut Runner,
    program: &Program,
    recipe: &Recipe,
) -> Result<()> {
    let case = subject.referee.make(runner, recipe)?;
    let result = accept(subject, runner, program, &case);
    match recipe {
        Recipe::Stored(_) | Recipe::Sample { .. } => result,
        _ => result.with_context(|| format!("on the input\n{:.300}", case.input)),
    }
}

/// The input of the `basic` case, and exactly what the tuned solution prints for it.
pub fn basic(subject: &Subject) -> Result<(String, String)> {
    let Referee { problem, builder, .. } = &subject.referee;
    builder.project.answers.try_once(("basic", &subject.file.path), || {
        let input = text::read_tidy(&problem.folder.join("basic.in"))?;
        let output = Feeder::of(subject)?.answer(&input)?;
        Ok((input, output))
    })
}
