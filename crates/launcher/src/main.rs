//! What `cargo judge` runs. An alias is either always quiet or never: quiet, the first build
//! looks like a hang, and otherwise cargo adds its own lines to every verdict. This program is
//! built in a second, and calls cargo a second time only if the judge may have to be built.

use std::path::{Path, PathBuf};
use std::process::{exit, Command};
use std::{env, fs, io};

fn main() {
    exit(launch().unwrap_or_else(|error| {
        eprintln!("error: cannot start the judge: {error}");
        2
    }))
}

fn launch() -> io::Result<i32> {
    let launcher = env::current_exe()?;
    let judge = launcher.with_file_name(format!("boj-judge{}", env::consts::EXE_SUFFIX));
    let receipt = launcher.with_file_name("boj-judge.receipt");
    let manifest =
        env::var_os("CARGO_MANIFEST_DIR").ok_or(io::Error::other("run it as `cargo judge`"))?;
    let sources = state_of_the_sources(&Path::new(&manifest).join("../.."));
    // Cargo builds this program anew for another compiler or other flags, so it stands for those.
    let state = || format!("{sources}{}{}", stamp(&launcher), stamp(&judge));

    if fs::read_to_string(&receipt).ok() != Some(state()) {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--profile", "tools", "--package", "boj-judge"]);
        if judge.exists() {
            cargo.arg("--quiet");
        } else {
            eprintln!("Building the judge. This happens once, and takes about a minute.");
        }
        let built = cargo.status()?;
        if !built.success() {
            return Ok(built.code().unwrap_or(2));
        }
        fs::write(&receipt, state())?;
    }

    let mut run = Command::new(judge);
    run.args(env::args_os().skip(1));
    // The judge takes this process's place, and so gets its signals.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut run));
    #[cfg(not(unix))]
    return Ok(run.status()?.code().unwrap_or(2));
}

fn state_of_the_sources(root: &Path) -> String {
    let mut pending = vec![root.join("Cargo.toml"), root.join("Cargo.lock"), root.join("crates")];
    let mut state = String::new();
    while let Some(path) = pending.pop() {
        if !path.is_dir() {
            state += &stamp(&path);
        } else if !path.ends_with("tests") && !path.ends_with("target") {
            let mut inside: Vec<PathBuf> =
                path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
            inside.sort();
            pending.extend(inside);
        }
    }
    state
}

fn stamp(file: &Path) -> String {
    let metadata = file.metadata().ok();
    format!("{file:?} {:?}\n", metadata.map(|metadata| (metadata.len(), metadata.modified().ok())))
}
