//! Finding, building and running the programs under test.

use anyhow::{anyhow, bail, ensure, Context, Result};
use boj_harness::cargo_env;
use boj_harness::problem::Problem;
use boj_harness::run::{run, Limits, Run};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

/// Far above any problem's limit, because these are debug builds: it only catches a hang.
pub const TIMEOUT: Duration = Duration::from_secs(10);

pub fn cargo(problem: &Problem) -> Command {
    let mut command = cargo_env::cargo();
    command.current_dir(&problem.root);
    command
}

/// The debug build of the solution, which also catches arithmetic overflow.
pub fn tuned(problem: &Problem) -> Result<PathBuf> {
    cargo_env::binary(&format!("p{}", problem.id))
}

/// Builds examples/p<id>.rs, which a filtered `cargo test` leaves stale or missing.
pub fn plain(problem: &Problem) -> Result<PathBuf> {
    // Cargo replaces the file on each build, so it must not run again while tests use it.
    static BUILT: Mutex<Vec<(String, PathBuf)>> = Mutex::new(Vec::new());
    let mut built = BUILT.lock().map_err(|_| anyhow!("an earlier build panicked"))?;
    if let Some((_, path)) = built.iter().find(|(id, _)| *id == problem.id) {
        return Ok(path.clone());
    }
    let name = format!("p{}", problem.id);
    let messages =
        succeed(cargo(problem).args(["build", "--message-format=json", "--example", &name]))?;
    let path: PathBuf = String::from_utf8_lossy(&messages)
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("cargo did not name the example's executable")?;
    built.push((problem.id.clone(), path.clone()));
    Ok(path)
}

/// The stdout of a tool, or its stderr as the error.
pub fn succeed(tool: &mut Command) -> Result<Vec<u8>> {
    let output = tool.output().with_context(|| format!("cannot run {tool:?}"))?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

/// How the run went, and its stdout.
pub fn feed(program: &Path, input: impl AsRef<[u8]>) -> Result<(Run, String)> {
    let folder = tempfile::tempdir()?;
    let (input_file, output_file) = (folder.path().join("in"), folder.path().join("out"));
    std::fs::write(&input_file, input)?;
    let run = run(Command::new(program), &input_file, &output_file, Limits::new(TIMEOUT, 2 << 30))?;
    Ok((run, String::from_utf8_lossy(&std::fs::read(output_file)?).into_owned()))
}

/// The stdout of a run that must succeed.
pub fn answer(program: &Path, input: impl AsRef<[u8]>) -> Result<String> {
    match feed(program, input)? {
        (Run { failure: Some(failure), stderr, .. }, _) => bail!("{failure}\n{stderr}"),
        (_, output) => Ok(output),
    }
}

/// Fails unless the judge would accept what `program` prints.
pub fn accept(problem: &Problem, program: &Path, input: &str, expected: &str) -> Result<()> {
    let failure = problem.check(input, &answer(program, input)?, expected)?;
    failure.map_or(Ok(()), |failure| Err(failure.into()))
}

/// The input of the `basic` case, and exactly what the tuned solution prints for it.
pub fn basic(problem: &Problem) -> Result<(String, String)> {
    let input = boj_harness::text::read_tidy(&problem.folder.join("basic.in"))?;
    let output = answer(&tuned(problem)?, &input)?;
    Ok((input, output))
}
