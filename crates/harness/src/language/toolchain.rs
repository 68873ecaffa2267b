//! Finds the compilers and interpreters on this machine.

use crate::files::stamp::stamp;
use crate::files::text::lossy;
use crate::store::hash::hash_name;
use crate::store::stop::Stop;
use anyhow::{anyhow, ensure, Context, Result};
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver};

const WAITING_FOR_CARGO: &str =
    "Waiting for another cargo, such as rust-analyzer's, to release its lock...";

#[derive(Clone, Default, Hash)]
pub struct Toolchain {
    pub compiler: OsString,
    /// What follows the compiler's name in `CC` or `CXX`.
    pub arguments: Vec<OsString>,
    /// Whether it can link with `-static`, as the judge does.
    pub links_statically: bool,
    /// The interpreter itself, so that no launcher's or shim's time is charged to a solution.
    pub interpreter: Option<OsString>,
    /// Changes when the compiler, or where it looks for headers, does.
    pub version: String,
    /// The option that adds a folder to search for `#include "..."`.
    pub include_option: Option<&'static str>,
    /// On Windows, the option that sets the size of the stack, less the number at its end.
    pub stack_option: Option<&'static str>,
}

/// `BOJ_RUSTC` can name another compiler.
pub fn rustc(folder: &Path) -> Result<Toolchain> {
    let compiler = chosen("BOJ_RUSTC", "rustc");
    let version = rustc_version(&compiler, folder)?;
    let stack_option = stack_option(&version, "-Clink-arg=/STACK:", "-Clink-arg=-Wl,--stack,");
    Ok(Toolchain { compiler, version, stack_option, ..Toolchain::default() })
}

pub fn rustc_version(compiler: &OsStr, folder: &Path) -> Result<String> {
    let version = ask(Command::new(compiler).arg("-vV").current_dir(folder))?;
    Ok(version + &identity(compiler, &["RUSTC_BOOTSTRAP"]))
}

/// What tells two compilers of one version apart: the file, and the variables that it reads.
fn identity(program: &OsStr, variables: &[&str]) -> String {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut places = std::env::split_paths(&path).map(|folder| folder.join(program));
    let file = places.find_map(|file| stamp(&file).or(stamp(&file.with_extension(EXE_EXTENSION))));
    hash_name((file, Vec::from_iter(variables.iter().map(std::env::var_os))))
}

pub fn cargo() -> Command {
    Command::new(chosen("CARGO", "cargo"))
}

/// MinGW has no libc of its own, and uses Windows's.
const C_LIBRARIES: &[&str] = if cfg!(windows) { &["libmingw32.a"] } else { &["libc.a", "libm.a"] };

pub fn c(_: &Path) -> Result<Toolchain> {
    gnu(chosen("CC", "gcc"), C_LIBRARIES)
}

pub fn cpp(_: &Path) -> Result<Toolchain> {
    gnu(chosen("CXX", "g++"), &[C_LIBRARIES, &["libstdc++.a"]].concat())
}

pub fn python(_: &Path) -> Result<Toolchain> {
    interpreter(&["python3", "python", "py"])
}

pub fn pypy(_: &Path) -> Result<Toolchain> {
    interpreter(&["pypy3", "pypy"])
}

pub fn java(folder: &Path) -> Result<Toolchain> {
    let version = ask(Command::new("javac").arg("-version").current_dir(folder))?;
    let settings = ask(Command::new("java")
        .args(["-XshowSettings:properties", "-version"])
        .current_dir(folder))?;
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let home = home.map(Path::new).filter(|home| home.exists());
    let interpreter = home.map_or("java".into(), |home| home.join("bin").join("java").into());
    Ok(Toolchain {
        compiler: "javac".into(),
        interpreter: Some(interpreter),
        version: version + &identity("javac".as_ref(), &["JDK_JAVAC_OPTIONS"]),
        ..Default::default()
    })
}

/// The program that `variable` names. A relative path is fixed now, as builds run elsewhere.
pub fn chosen(variable: &str, default: &str) -> OsString {
    let name = std::env::var_os(variable).filter(|name| !name.is_empty()).unwrap_or(default.into());
    let path = Path::new(&name);
    if path.components().count() > 1 && path.is_file() {
        return std::path::absolute(path).map_or(name.clone(), OsString::from);
    }
    name
}

/// `call` is a program, or as make allows, a program and arguments, such as `ccache gcc`.
fn gnu(call: OsString, static_libraries: &[&str]) -> Result<Toolchain> {
    let mut words = vec![call.clone()];
    if !Path::new(&call).is_file() {
        words = call.to_string_lossy().split_whitespace().map(OsString::from).collect();
    }
    let (compiler, arguments) = words.split_first().context("CC or CXX is blank")?;
    let ask_for = |option: &str| ask(Command::new(compiler).args(arguments).arg(option));
    // A library that the compiler does not have is named without a folder.
    let has = |library: &&str| {
        ask_for(&format!("-print-file-name={library}"))
            .is_ok_and(|path| Path::new(path.trim()).is_absolute())
    };
    let search_paths = [
        "CPATH",
        "C_INCLUDE_PATH",
        "CPLUS_INCLUDE_PATH",
        "LIBRARY_PATH",
        "COMPILER_PATH",
        "GCC_EXEC_PREFIX",
    ];
    let version = ask_for("--version")? + &identity(compiler, &search_paths);
    Ok(Toolchain {
        stack_option: stack_option(&version, "-Wl,/STACK:", "-Wl,--stack,"),
        version,
        links_statically: static_libraries.iter().all(has),
        compiler: compiler.clone(),
        arguments: arguments.to_vec(),
        interpreter: None,
        include_option: Some("-iquote"),
    })
}

/// Clang, like rustc, may use Microsoft's linker.
fn stack_option(version: &str, microsoft: &'static str, gnu: &'static str) -> Option<&'static str> {
    cfg!(windows).then_some(if version.contains("-windows-msvc") { microsoft } else { gnu })
}

fn interpreter(names: &[&str]) -> Result<Toolchain> {
    let question = "import sys; print(sys.executable); print(sys.version)";
    let answer = names
        .iter()
        .find_map(|name| ask(Command::new(name).args(["-I", "-X", "utf8", "-c", question])).ok());
    let version =
        answer.with_context(|| format!("{} is not installed, or not on the PATH", names[0]))?;
    let path = OsString::from(version.lines().next().unwrap_or_default());
    let version = version + &identity(&path, &[]);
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
    tool.output().map_err(|error| cannot_run(tool, &error))
}

/// The same for a build by cargo, which always gets to finish, since the next build needs its crates
/// too. Its lines of progress are dropped, but the user is told if it waits for another cargo.
pub fn call_cargo(cargo: &mut Command) -> Result<Output> {
    cargo.arg("--color=never").env("CARGO_TERM_QUIET", "false");
    cargo.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = cargo.spawn().map_err(|error| cannot_run(cargo, &error))?;
    let (stdout, mut stderr) = (read_in_a_thread(child.stdout.take()), Vec::new());
    let mut has_told = false;
    for line in BufReader::new(child.stderr.take().context("cargo has no pipe")?).split(b'\n') {
        let line = lossy(line?);
        if line.contains("Blocking waiting for file lock") && !has_told {
            has_told = true;
            // The padding covers a line of progress.
            let _ = writeln!(io::stderr(), "{WAITING_FOR_CARGO:79}");
        }
        if !is_progress(&line) {
            writeln!(stderr, "{line}")?;
        }
    }
    Ok(Output { status: child.wait()?, stdout: stdout.recv().unwrap_or_default(), stderr })
}

/// Such a line has its verb in the first twelve columns, as in `   Compiling itertools`.
fn is_progress(line: &str) -> bool {
    let verb = line.get(..13).unwrap_or_default().trim_start();
    [
        "Blocking ",
        "Checking ",
        "Compiling ",
        "Downloaded ",
        "Downloading ",
        "Finished ",
        "Locking ",
        "Adding ",
        "Updating ",
    ]
    .contains(&verb)
}

/// The same for a compiler, which is killed if the work is stopped.
pub fn call_until(stop: &Stop, tool: &mut Command) -> Result<Output> {
    tool.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = tool.spawn().map_err(|error| cannot_run(tool, &error))?;
    let (stdout, stderr) =
        (read_in_a_thread(child.stdout.take()), read_in_a_thread(child.stderr.take()));
    let printed = stop.wait_for(&stdout).and_then(|stdout| Ok((stdout, stop.wait_for(&stderr)?)));
    if printed.is_err() {
        let _ = child.kill();
    }
    let status = child.wait()?;
    let (stdout, stderr) = printed?;
    Ok(Output { status, stdout: stdout.unwrap_or_default(), stderr: stderr.unwrap_or_default() })
}

fn read_in_a_thread(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        pipe?.read_to_end(&mut bytes).ok()?;
        sender.send(bytes).ok()
    });
    receiver
}

fn cannot_run(tool: &Command, error: &io::Error) -> anyhow::Error {
    let name = tool.get_program().to_string_lossy();
    match error.kind() {
        io::ErrorKind::NotFound => anyhow!("{name} is not installed, or not on the PATH"),
        _ => anyhow!("cannot run {name}: {error}"),
    }
}
