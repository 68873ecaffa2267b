//! `cargo bench -p boj-launcher --bench edit_to_verdict`: the time from a saved edit to its
//! verdict, over its floor, which is bare rustc on the submitted file and one run of it.
//!
//! It works in a copy of the checkout under target/. The ways take turns, so that a change in
//! the machine's load meets them all alike.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use support::{build_the_judge, checkout, median, seconds_of, succeed, write, Result, Watcher};

const ROUNDS: usize = 11;

/// Gives what takes the place of the template's `a + b` in the edit of this number.
type Edit = fn(usize) -> String;

fn new_variable(number: usize) -> String {
    format!("{{ let offset_{number} = {number}; a + b + offset_{number} - {number} }}")
}

/// Each differs from the one before in what it reaches of itertools.
fn other_method(number: usize) -> String {
    let call = ["sorted()", "unique()", "dedup()"][number % 3];
    format!("[{}].into_iter().{call}.sum::<i64>()", new_variable(number))
}

struct Problem {
    root: PathBuf,
    id: String,
    template: String,
    edit: Edit,
    edits: usize,
}

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("edit-to-verdict");
    for part in ["Cargo.toml", "Cargo.lock", ".cargo", "crates", "tests"] {
        copy(&checkout()?.join(part), &root.join(part))?;
    }
    let _ = fs::remove_dir_all(root.join("src"));
    fs::create_dir_all(root.join("testdata"))?;
    fs::create_dir_all(root.join("src/bin"))?;
    fs::write(root.join("src/bin/first.rs"), "fn main() {}")?;
    eprintln!("Building the judge in a copy of the checkout.");
    let judge = build_the_judge(&root, "tools")?;

    println!(
        "{:28}{:>9}{:>9}{:>7}{:>9}{:>7}",
        "Medians", "floor", "test", "ratio", "--watch", "ratio"
    );
    let rows: [(&str, &[&str], Edit); 3] = [
        ("std", &[], new_variable),
        ("--crates", &["--crates"], new_variable),
        ("--crates, another method", &["--crates"], other_method),
    ];
    for (id, (label, options, edit)) in (1000..).zip(rows) {
        let mut problem = Problem::start(&root, id, options, edit)?;
        let mut times = [const { Vec::new() }; 3];
        for _ in 0..ROUNDS {
            times[1].push(problem.time_of_test()?);
            times[0].push(problem.time_of_the_floor()?);
            times[2].push(problem.time_under_watch(&judge)?);
        }
        let [floor, test, watch] = times.map(median);
        println!(
            "{label:28}{floor:7.2} s{test:7.2} s{:7.2}{watch:7.2} s{:7.2}",
            test / floor,
            watch / floor
        );
    }
    Ok(())
}

impl Problem {
    fn start(root: &Path, id: u32, options: &[&str], edit: Edit) -> Result<Self> {
        let mut problem =
            Self { root: root.into(), id: id.to_string(), template: String::new(), edit, edits: 0 };
        succeed(problem.judge("new").args(options))?;
        problem.template = fs::read_to_string(problem.file())?;
        fs::write(root.join(format!("testdata/{id}/1.in")), "1 2\n")?;
        fs::write(root.join(format!("testdata/{id}/1.out")), "3\n")?;
        succeed(&mut problem.judge("test"))?;
        Ok(problem)
    }

    fn file(&self) -> PathBuf {
        self.root.join(format!("src/bin/p{}.rs", self.id))
    }

    fn judge(&self, command: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args(["judge", command, &self.id]).current_dir(&self.root);
        cargo
    }

    fn next_edit(&mut self) -> String {
        self.edits += 1;
        self.template.replace("a + b", &(self.edit)(self.edits))
    }

    fn time_of_test(&mut self) -> Result<f64> {
        fs::write(self.file(), self.next_edit())?;
        seconds_of(&mut self.judge("test"))
    }

    fn time_of_the_floor(&self) -> Result<f64> {
        fs::write(self.root.join("Main.rs"), succeed(&mut self.judge("export"))?)?;
        let input = fs::File::open(self.root.join(format!("testdata/{}/1.in", self.id)))?;
        let mut rustc = Command::new("rustc");
        let to_build =
            seconds_of(rustc.args(["--edition", "2021", "-O", "Main.rs"]).current_dir(&self.root))?;
        Ok(to_build + seconds_of(Command::new(self.root.join("Main")).stdin(input))?)
    }

    fn time_under_watch(&mut self, judge: &Path) -> Result<f64> {
        let mut judge = Command::new(judge);
        let mut watcher = Watcher::start(judge.args(["test", &self.id]).current_dir(&self.root))?;
        watcher.seconds_to_judge(&self.file(), &self.next_edit())
    }
}

/// Leaves a file alone that is the same already, so that cargo has nothing to build again.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        for entry in from.read_dir()? {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))?;
        }
    } else if fs::read(to).ok() != Some(fs::read(from)?) {
        write(to, fs::read(from)?)?;
    }
    Ok(())
}
