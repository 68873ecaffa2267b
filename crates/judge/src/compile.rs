//! Compiles one source text alone, as the judge does, and caches the result.

use crate::checkout::Checkout;
use crate::report::short_path;
use anyhow::{anyhow, bail, Context, Result};
use boj_harness::cases::visible_entries;
use boj_harness::verdict::Verdict;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
}

impl Language {
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(match extension.as_str() {
            "rs" => Self::Rust,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "py" => Self::Python,
            _ => bail!("{} is not Rust, C, C++ or Python (.rs, .c, .cpp, .py)", short_path(path)),
        })
    }

    /// What the copy that is compiled is called.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Rust => "Main.rs",
            Self::C => "Main.c",
            Self::Cpp => "Main.cpp",
            Self::Python => "Main.py",
        }
    }

    fn compiler(self) -> Result<Command> {
        let gnu = |name: &str, standard: &str| {
            let mut compiler = Command::new(name);
            compiler.args(["-O2", standard, "-DONLINE_JUDGE"]);
            compiler
        };
        let mut compiler = match self {
            Self::Rust => boj_harness::judge_rustc(),
            Self::C => gnu("gcc", "-std=gnu11"),
            Self::Cpp => gnu("g++", "-std=gnu++17"),
            Self::Python => Command::new(python()?),
        };
        match self {
            Self::Python => compiler.args(["-m", "py_compile", self.file_name()]),
            Self::C => compiler.args(["-o", EXECUTABLE, self.file_name(), "-lm"]),
            Self::Rust | Self::Cpp => compiler.args(["-o", EXECUTABLE, self.file_name()]),
        };
        Ok(compiler)
    }
}

/// Returns the executable, or for Python the checked copy of the script.
///
/// A compile error is a [`boj_harness::verdict::Failure`] whose messages name `origin`.
/// C and C++ may include the headers in the folder `headers`.
pub fn compile(
    checkout: &Checkout,
    language: Language,
    source: &str,
    origin: &Path,
    headers: Option<&Path>,
) -> Result<PathBuf> {
    let mut compiler = language.compiler()?;
    let mut header_texts = Vec::new();
    if let (Some(folder), Language::C | Language::Cpp) = (headers, language) {
        compiler.arg("-iquote").arg(folder);
        let is_header = |path: &PathBuf| path.extension().is_some_and(|e| e == "h" || e == "hpp");
        let files = visible_entries(folder)?.into_iter().filter(is_header);
        header_texts.extend(files.filter_map(|path| std::fs::read(path).ok()));
    }
    let version = call(Command::new(compiler.get_program()).arg("--version"))?;
    if !version.status.success() {
        let message = String::from_utf8_lossy(&version.stderr);
        let name = compiler.get_program().to_string_lossy();
        bail!("{name} does not work: {}", message.lines().next().unwrap_or_default());
    }
    let key = (format!("{compiler:?}"), version.stdout, source, header_texts);
    let folder = checkout.cache_entry("builds", key)?;
    let built = folder.join(if language == Language::Python { "Main.py" } else { EXECUTABLE });
    if built.exists() {
        return Ok(built);
    }

    let scratch = checkout.scratch()?;
    std::fs::write(scratch.path().join(language.file_name()), source)?;
    let output = call(compiler.current_dir(&scratch))?;
    if !output.status.success() {
        let messages = String::from_utf8_lossy(&output.stderr);
        let messages = messages.trim_end().replace(language.file_name(), &short_path(origin));
        return Err(Verdict::CompileError.because(messages).into());
    }
    // A rename is all or nothing, so a build that was interrupted is never taken for done.
    std::fs::create_dir_all(&folder)?;
    match std::fs::rename(scratch.path().join(built.file_name().unwrap_or_default()), &built) {
        Err(error) if !built.exists() => Err(error).context("cannot store the build"),
        _ => Ok(built),
    }
}

/// The interpreter itself, so that no launcher's or shim's time is charged to a solution.
pub fn python() -> Result<PathBuf> {
    let interpreter = ["python3", "python", "py"].into_iter().find_map(|name| {
        let ask = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
        let answer = Command::new(name).args(["-I", "-c", ask]).output().ok()?;
        String::from_utf8(answer.stdout).ok().filter(|_| answer.status.success())
    });
    Ok(interpreter.context("python3 is not installed, or not on the PATH")?.into())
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
