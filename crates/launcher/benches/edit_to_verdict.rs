//! `cargo bench -p boj-launcher`: the time from a saved edit to its verdict, over its floor,
//! which is bare rustc on the file that is submitted and one run of it.
//!
//! It works in a copy of the checkout under target/. The ways take turns, so that a change in
//! the machine's load meets them all alike.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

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
    let checkout = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("edit-to-verdict");
    for part in ["Cargo.toml", "Cargo.lock", ".cargo", "crates", "tests"] {
        copy(&checkout.join(part), &root.join(part))?;
    }
    let _ = fs::remove_dir_all(root.join("src"));
    fs::create_dir_all(root.join("testdata"))?;
    fs::create_dir_all(root.join("src/bin"))?;
    fs::write(root.join("src/bin/first.rs"), "fn main() {}")?;
    eprintln!("Building the judge in a copy of the checkout.");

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
            times[2].push(problem.time_under_watch()?);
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
        cargo
            .args(["judge", command, &self.id])
            .current_dir(&self.root)
            .env_remove("CARGO_TARGET_DIR");
        cargo
    }

    fn save_an_edit(&mut self) -> Result<Instant> {
        self.edits += 1;
        fs::write(self.file(), self.template.replace("a + b", &(self.edit)(self.edits)))?;
        Ok(Instant::now())
    }

    fn time_of_test(&mut self) -> Result<f64> {
        let saved = self.save_an_edit()?;
        succeed(&mut self.judge("test"))?;
        Ok(saved.elapsed().as_secs_f64())
    }

    fn time_of_the_floor(&self) -> Result<f64> {
        fs::write(self.root.join("Main.rs"), succeed(&mut self.judge("export"))?)?;
        let input = fs::File::open(self.root.join(format!("testdata/{}/1.in", self.id)))?;
        let started = Instant::now();
        succeed(
            Command::new("rustc")
                .args(["--edition", "2021", "-O", "Main.rs"])
                .current_dir(&self.root),
        )?;
        succeed(Command::new(self.root.join("Main")).stdin(input))?;
        Ok(started.elapsed().as_secs_f64())
    }

    fn time_under_watch(&mut self) -> Result<f64> {
        // Not through cargo, which on Windows would not pass the kill on.
        let mut judge = Command::new(self.root.join("target/tools/boj-judge"));
        judge
            .args(["test", &self.id, "--watch"])
            .current_dir(&self.root)
            .env_remove("CARGO_TARGET_DIR");
        let mut watcher = judge.stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(watcher.stdout.take().ok_or("no pipe")?)
            .lines()
            .map_while(std::io::Result::ok);
        lines.find(|line| line.starts_with("Watching"));
        let saved = self.save_an_edit()?;
        let verdict = lines.find(|line| line.starts_with("AC (") || line.starts_with("Watching"));
        let seconds = saved.elapsed().as_secs_f64();
        watcher.kill()?;
        watcher.wait()?;
        verdict.filter(|line| line.starts_with("AC (")).ok_or("an edit was not accepted")?;
        Ok(seconds)
    }
}

fn succeed(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed: {output:?}").into());
    }
    Ok(output.stdout)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Leaves a file alone that is the same already, so that cargo has nothing to build again.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        for entry in from.read_dir()? {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))?;
        }
    } else if fs::read(to).ok() != Some(fs::read(from)?) {
        fs::create_dir_all(to.parent().ok_or("a file has no folder")?)?;
        fs::write(to, fs::read(from)?)?;
    }
    Ok(())
}
