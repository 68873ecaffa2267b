//! Finds the compilers and interpreters on this machine.

use anyhow::{anyhow, ensure, Context, Result};
use std::ffi::OsString;
use std::process::{Command, Output};

#[derive(Clone, Default, Hash)]
pub struct Toolchain {
    pub compiler: OsString,
    /// The interpreter itself, so that no launcher's or shim's time is charged to a solution.
    pub interpreter: Option<OsString>,
    /// Changes when the compiler does.
    version: String,
    /// The option that adds a folder to search for `#include "..."`.
    pub include_option: Option<&'static str>,
}

/// `BOJ_RUSTC` can name another compiler.
pub fn rustc() -> Result<Toolchain> {
    named(chosen("BOJ_RUSTC", "rustc"))
}

pub fn c() -> Result<Toolchain> {
    gnu("gcc".into())
}

pub fn cpp() -> Result<Toolchain> {
    gnu("g++".into())
}

pub fn python() -> Result<Toolchain> {
    interpreter(&["python3", "python", "py"])
}

fn chosen(variable: &str, default: &str) -> OsString {
    std::env::var_os(variable).filter(|name| !name.is_empty()).unwrap_or(default.into())
}

fn named(compiler: OsString) -> Result<Toolchain> {
    let version = ask(Command::new(&compiler).arg("--version"))?;
    Ok(Toolchain { compiler, version, ..Toolchain::default() })
}

fn gnu(compiler: OsString) -> Result<Toolchain> {
    Ok(Toolchain { include_option: Some("-iquote"), ..named(compiler)? })
}

fn interpreter(names: &[&str]) -> Result<Toolchain> {
    let question = "import sys; print(sys.executable); print(sys.version)";
    let answer = names
        .iter()
        .find_map(|name| ask(Command::new(name).args(["-I", "-X", "utf8", "-c", question])).ok());
    let version =
        answer.with_context(|| format!("{} is not installed, or not on the PATH", names[0]))?;
    let path = OsString::from(version.lines().next().unwrap_or_default());
    Ok(Toolchain { compiler: path.clone(), interpreter: Some(path), version, ..Default::default() })
}

/// All that a tool prints, which has to succeed.
fn ask(tool: &mut Command) -> Result<String> {
    let output = call(tool)?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let (name, first_line) = (tool.get_program().to_string_lossy(), text.lines().next());
    ensure!(output.status.success(), "{name} does not work: {}", first_line.unwrap_or_default());
    Ok(text)
}

/// Runs a tool to its end.
pub fn call(tool: &mut Command) -> Result<Output> {
    tool.output().map_err(|error| {
        let name = tool.get_program().to_string_lossy();
        match error.kind() {
            std::io::ErrorKind::NotFound => anyhow!("{name} is not installed, or not on the PATH"),
            _ => anyhow!("cannot run {name}: {error}"),
        }
    })
}
