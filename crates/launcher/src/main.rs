//! What `cargo judge` runs. An alias is either always quiet or never: quiet, the first build
//! looks like a hang, and otherwise cargo adds its own lines to every verdict. This program is
//! built in a second, and lets cargo speak only while the judge does not exist yet.

use std::io;
use std::process::{exit, Command};

const JUDGE: [&str; 4] = ["--profile", "tools", "--package", "boj-judge"];

fn main() {
    exit(launch().unwrap_or_else(|error| {
        eprintln!("error: cannot run cargo: {error}");
        2
    }))
}

fn launch() -> io::Result<i32> {
    let cargo = || Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    let judge = format!("boj-judge{}", std::env::consts::EXE_SUFFIX);
    if !std::env::current_exe()?.with_file_name(judge).exists() {
        eprintln!("Building the judge. This happens once, and takes about a minute.");
        let built = cargo().arg("build").args(JUDGE).status()?;
        if !built.success() {
            return Ok(built.code().unwrap_or(2));
        }
    }
    let mut run = cargo();
    run.args(["run", "--quiet"]).args(JUDGE).arg("--").args(std::env::args_os().skip(1));
    // The judge takes this process's place, and so gets its signals.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut run));
    #[cfg(not(unix))]
    return Ok(run.status()?.code().unwrap_or(2));
}
