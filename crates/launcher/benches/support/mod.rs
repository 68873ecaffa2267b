//! What the benchmarks share.

use boj_harness::compile::binaries_built_by;
use std::error::Error;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;
use std::{env, fs};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub fn checkout() -> Result<PathBuf> {
    Ok(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../.."))
}

/// Has cargo build the judge of the checkout at `root`, and returns its file.
pub fn build_the_judge(root: &Path, profile: &str) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--package=boj-judge", "--profile", profile]).current_dir(root);
    let mut binaries = binaries_built_by(cargo.env_remove("CARGO_TARGET_DIR"))?;
    Ok(binaries.remove("boj-judge").ok_or("cargo has built no judge")?)
}

/// Returns its stdout.
pub fn succeed(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.env_remove("CARGO_TARGET_DIR").output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed: {output:?}").into());
    }
    Ok(output.stdout)
}

pub fn seconds_of(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    succeed(command)?;
    Ok(started.elapsed().as_secs_f64())
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(file.parent().ok_or("a file has no folder")?)?;
    Ok(fs::write(file, content)?)
}

/// A `test --watch` that is waiting for a save.
pub struct Watcher {
    pub process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Watcher {
    /// `test` must not go through cargo, which on Windows would not pass the kill on.
    pub fn start(test: &mut Command) -> Result<Self> {
        test.arg("--watch").env_remove("CARGO_TARGET_DIR").stdout(Stdio::piped());
        // Its line about each build would break up the table.
        let mut process = test.stderr(Stdio::null()).spawn()?;
        let lines = BufReader::new(process.stdout.take().ok_or("no pipe")?).lines();
        let mut watcher = Self { process, lines };
        watcher.wait_for(&["Watching"])?;
        Ok(watcher)
    }

    /// From the save to its verdict, which has to be AC.
    pub fn seconds_to_judge(&mut self, file: &Path, code: &str) -> Result<f64> {
        fs::write(file, code)?;
        let saved = Instant::now();
        if self.wait_for(&["AC (", "Watching"])? != "AC (" {
            return Err("an edit was not accepted".into());
        }
        let seconds = saved.elapsed().as_secs_f64();
        self.wait_for(&["Watching"])?;
        Ok(seconds)
    }

    fn wait_for<'a>(&mut self, starts: &[&'a str]) -> Result<&'a str> {
        loop {
            let line = self.lines.next().ok_or("the judge has stopped")??;
            if let Some(start) = starts.iter().find(|start| line.starts_with(**start)) {
                return Ok(start);
            }
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
