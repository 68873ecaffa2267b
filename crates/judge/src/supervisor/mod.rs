//! Every run goes through a fresh copy of this program, the supervisor, for two reasons.
//!
//! A child's peak memory starts at its parent's size on Linux: the judge holds large cases,
//! and the supervisor holds nothing. And the supervisor outlives the judge, however that
//! ends, just long enough to stop everything that the solution started.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod descendants;

use anyhow::{anyhow, bail, Context, Result};
use boj_harness::run::{self, Limits, Run};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

const FLAG: &str = "--internal-supervise";

/// Runs `command` in `folder`, from the file `input` into the file `output`.
pub fn run(
    command: &[OsString],
    folder: &Path,
    [input, output]: [&Path; 2],
    limits: Limits,
) -> Result<Run> {
    let mut supervisor = Command::new(std::env::current_exe()?)
        .args([FLAG, &serde_json::to_string(&limits)?])
        .args([input, output])
        .args(command)
        .current_dir(folder)
        // A backtrace would push the panic message out of the stderr that is shown.
        .env_remove("RUST_BACKTRACE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start the supervisor")?;
    // Nothing is sent through this pipe: its closing tells the supervisor that we are gone.
    let _lifeline = supervisor.stdin.take();
    let report = supervisor.wait_with_output()?.stdout;
    let report: Result<Run, String> =
        serde_json::from_slice(&report).ok().context("the supervisor was stopped")?;
    report.map_err(|message| anyhow!(message))
}

/// Does not return if this process was started as a supervisor.
pub fn serve_if_asked() {
    let args: Vec<OsString> = std::env::args_os().skip(1).collect();
    if args.first().is_some_and(|first| first == FLAG) {
        let report = supervise(&args[1..]).map_err(|error| format!("{error:#}"));
        let _ = serde_json::to_writer(io::stdout(), &report);
        let _ = io::stdout().flush();
        descendants::end();
    }
}

fn supervise(args: &[OsString]) -> Result<Run> {
    descendants::adopt()?;
    let [limits, input, output, program, arguments @ ..] = args else {
        bail!("{FLAG} is not for use by hand");
    };
    std::thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        descendants::end();
    });
    let limits = serde_json::from_slice(limits.as_encoded_bytes())?;
    let mut command = Command::new(program);
    command.args(arguments);
    run::run(command, input.as_ref(), output.as_ref(), limits)
        .with_context(|| format!("cannot run {}", program.to_string_lossy()))
}
