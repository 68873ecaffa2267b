//! A throwaway checkout, and assertions on what the judge says in it.

use boj_harness::checkout::cargo_env;
use boj_harness::language::toolchain;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

pub struct TempCheckout(TempDir);

pub struct Output {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn tests_folder() -> PathBuf {
    cargo_env::package_folder().unwrap().join("tests")
}

/// The target folder of every throwaway checkout. They share the builds of their dependencies,
/// and of the tools, which cargo knows by their names, versions and dates.
pub fn shared_target() -> PathBuf {
    cargo_env::binary("boj-judge").unwrap().parent().unwrap().with_file_name("tmp")
}

pub fn fixture(name: &str) -> String {
    tests_folder().join("fixtures").join(name).display().to_string()
}

/// Keeps the times of the files, as `cp -a` does, so that cargo sees nothing new in them.
pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
        let modified = from.metadata().unwrap().modified().unwrap();
        fs::File::options().write(true).open(to).unwrap().set_modified(modified).unwrap();
    }
}

impl TempCheckout {
    /// Holds the five shipped problems, whatever else has been added to the real checkout.
    pub fn new() -> Self {
        Self::empty().filled()
    }

    pub fn filled(self) -> Self {
        let checkout = self;
        let shared =
            "Cargo.toml Cargo.lock src/input.rs src/output.rs .cargo examples baselines tests";
        let own = boj_harness::built_in::BUILT_IN.iter().flat_map(|problem| {
            [format!("src/bin/p{}.rs", problem.id), format!("testdata/{}", problem.id)]
        });
        for part in shared.split(' ').map(String::from).chain(own) {
            copy(&tests_folder().join("../../..").join(&part), &checkout.path(&part));
        }
        for member in tests_folder().join("../..").read_dir().unwrap().map(Result::unwrap) {
            let parts =
                ["Cargo.toml", "src", "templates", "benches"].map(|part| member.path().join(part));
            for part in parts.iter().filter(|part| part.exists()) {
                copy(
                    part,
                    &checkout
                        .path("crates")
                        .join(member.file_name())
                        .join(part.file_name().unwrap()),
                );
            }
        }
        checkout.make_the_package_unique("version.workspace = true");
        checkout
    }

    /// Removes the other shipped solutions, which `cargo test` would build whatever its filter.
    pub fn keeping_only(self, ids: &[&str]) -> Self {
        for problem in boj_harness::built_in::BUILT_IN.iter().filter(|one| !ids.contains(&one.id)) {
            fs::remove_file(self.path(&format!("src/bin/p{}.rs", problem.id))).unwrap();
        }
        self
    }

    /// Has `cargo judge` build, in a second, a program that hands over to the judge under test.
    pub fn spare_a_second_judge(&self) {
        fs::remove_dir_all(self.path("crates/judge")).unwrap();
        let version = format!("0.0.{}", fastrand::u32(..));
        let package =
            format!("[package]\nname = 'boj-judge'\nversion = '{version}'\nedition = '2021'");
        self.write("crates/judge/Cargo.toml", package);
        let judge = cargo_env::binary("boj-judge").unwrap();
        let main = format!(
            "fn main() {{
                let status = std::process::Command::new({judge:?}).args(std::env::args_os().skip(1)).status();
                std::process::exit(status.unwrap().code().unwrap());
            }}"
        );
        self.write("crates/judge/src/main.rs", main);
    }

    /// Cargo takes packages of one name and version for the same, wherever they lie. With a
    /// version of its own, this one shares only its dependencies' builds.
    pub fn make_the_package_unique(&self, version_line: &str) {
        let version = format!("version = \"0.0.{}\"", fastrand::u32(..));
        self.write("Cargo.toml", self.read("Cargo.toml").replacen(version_line, &version, 1));
    }

    /// A folder of a user's own, with nothing in it.
    pub fn empty() -> Self {
        // The space catches any path that is split as a shell would split it.
        Self(tempfile::Builder::new().prefix("boj 채점 ").tempdir().unwrap())
    }

    /// For a path that goes into a variable of MinGW's GCC, which reads those in the ANSI code page.
    pub fn named_in_ascii() -> Self {
        Self(tempfile::Builder::new().prefix("boj ").tempdir().unwrap())
    }

    /// An empty folder for a static, which is never dropped: it lies where `cargo clean` removes it.
    pub fn lasting() -> Self {
        fs::create_dir_all(shared_target()).unwrap();
        let folder = Self(tempfile::tempdir_in(shared_target()).unwrap());
        // Or the real checkout would be taken for its root.
        fs::create_dir(folder.path("testdata")).unwrap();
        folder
    }

    /// One with problem 1, and its one case `1 2` with the answer `3`.
    pub fn with_a_plus_b() -> Self {
        let checkout = Self::new();
        checkout.case("basic", "1 2\n", "3\n");
        checkout
    }

    /// The same problem, in a folder of a user's own.
    pub fn only_a_plus_b() -> Self {
        let folder = Self::empty();
        folder.case("basic", "1 2\n", "3\n");
        folder
    }

    pub fn put_fixture(&self, name: &str, relative: &str) {
        self.write(relative, fs::read(fixture(name)).unwrap());
    }

    /// Replaces the sum in a file that `new` has made with `body`.
    pub fn solve(&self, relative: &str, body: &str) {
        let template = self.read(relative);
        let start = template.find("    // A sum").or(template.find("    // Solution")).unwrap();
        let end = template.find("    output.flush()\n}").unwrap();
        self.write(
            relative,
            format!("{}    // Solution\n{body}\n{}", &template[..start], &template[end..]),
        );
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), content).unwrap();
    }

    /// With yesterday's date, as `cp -p`, `mv` or an archive leaves a file.
    pub fn write_old(&self, relative: &str, content: impl AsRef<[u8]>) {
        self.write(relative, content);
        let yesterday = SystemTime::now() - Duration::from_secs(24 * 60 * 60);
        fs::File::options()
            .write(true)
            .open(self.path(relative))
            .unwrap()
            .set_modified(yesterday)
            .unwrap();
    }

    pub fn git(&self, args: &[&str]) -> Output {
        Output::of(&mut self.inside(Command::new("git"), args), "").exits(0)
    }

    /// Runs the judge from a folder inside.
    pub fn judge_in(&self, folder: &str, args: &[&str]) -> Output {
        Output::of(self.command(args).current_dir(self.path(folder)), "")
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// Stores a case for problem 1, which has no generator.
    pub fn case(&self, name: &str, input: &str, answer: &str) {
        self.write(&format!("testdata/1/{name}.in"), input);
        self.write(&format!("testdata/1/{name}.out"), answer);
    }

    pub fn inside(&self, mut command: Command, args: &[&str]) -> Command {
        command.args(args).current_dir(self.0.path());
        command.env("CARGO_TARGET_DIR", shared_target()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn cargo(&self, args: &[&str]) -> Command {
        self.inside(toolchain::cargo(), args)
    }

    /// The root's `cargo test`. They take turns, since cargo puts the binaries of every
    /// checkout in one folder.
    pub fn cargo_test(&self, filter: &str) -> Output {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        Output::of(&mut self.cargo(&["test", "--offline", "--test", "solutions", filter]), "")
    }

    pub fn command(&self, args: &[&str]) -> Command {
        self.inside(Command::new(cargo_env::binary("boj-judge").unwrap()), args)
    }

    /// Has another program, such as `taskset 1`, start the judge.
    #[cfg(target_os = "linux")]
    pub fn judge_under(&self, wrapper: &[&str], args: &[&str]) -> Output {
        let mut command = self.inside(Command::new(wrapper[0]), &wrapper[1..]);
        Output::of(command.arg(cargo_env::binary("boj-judge").unwrap()).args(args), "")
    }

    pub fn judge(&self, args: &[&str]) -> Output {
        Output::of(&mut self.command(args), "")
    }
}

impl Output {
    pub fn of(command: &mut Command, stdin: impl AsRef<[u8]>) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        // The tests share cargo's locks, so any of them may have to wait for another.
        let stderr = text(output.stderr);
        let lines = stderr.split_inclusive('\n');
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: lines.filter(|line| !line.starts_with("Waiting for another cargo")).collect(),
        }
    }

    fn all(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.all());
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.all().contains(text), "no {text:?} in:\n{}", self.all());
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.all().contains(text), "{text:?} in:\n{}", self.all());
        self
    }

    /// The last line gives this verdict, and the exit code agrees.
    #[track_caller]
    pub fn verdict(self, code: &str) -> Self {
        let last = self.stdout.lines().last().unwrap_or_default();
        assert!(last.starts_with(&format!("{code} (")), "not {code}:\n{}", self.all());
        self.exits(i32::from(code != "AC"))
    }

    /// Could not judge, and output why in one line.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        assert_eq!(self.all().lines().count(), 1, "{}", self.all());
        self.exits(2).says("error: ").says(cause);
    }

    /// The first text in backticks that starts so, such as a command that the user is told to type.
    #[track_caller]
    pub fn quoted(&self, start: &str) -> String {
        let all = self.all();
        let found = all.split('`').skip(1).find(|text| text.starts_with(start));
        found.unwrap_or_else(|| panic!("no `{start}...` in:\n{all}")).into()
    }

    /// The lines shown under the heading "Input".
    pub fn failing_input(&self) -> Vec<&str> {
        let lines = self.stdout.lines().skip_while(|line| !line.starts_with("Input (")).skip(1);
        lines.map_while(|line| line.strip_prefix("  ")).collect()
    }
}
