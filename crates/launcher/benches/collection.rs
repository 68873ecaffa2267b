//! `cargo bench -p boj-launcher --bench collection`: an installed judge among 6,000 solutions,
//! and in a second contest that has a package of its own.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use support::{build_the_judge, checkout, median, seconds_of, succeed, write, Result, Watcher};

const ROUNDS: usize = 11;
const SOLUTIONS: usize = 6000;
const TASKS: [char; 6] = ['a', 'b', 'c', 'd', 'e', 'f'];
const REST: Duration = Duration::from_secs(20);

const SUM_WITH_CRATES: &str = "use itertools::Itertools;
fn main() {
    proconio::input! { terms: [i64; 2] }
    println!(\"{}\", terms.iter().sorted().sum::<i64>());
}";

struct Folder {
    root: PathBuf,
    judge: PathBuf,
}

fn main() -> Result<()> {
    let place = Path::new(env!("CARGO_TARGET_TMPDIR")).join("collection");
    eprintln!("Building the judge as `cargo install` does.");
    let judge = build_the_judge(&checkout()?, "release")?;

    let plain = Folder::new(&judge, &place, "plain")?;
    (0..SOLUTIONS).try_for_each(|index| plain.add_problem(20_000 + index))?;
    succeed(&mut plain.judge(&["test", "tier0"]))?;
    let mixed = Folder::new(&judge, &place, "mixed")?;
    (0..SOLUTIONS / 2).try_for_each(|index| mixed.add_problem(20_000 + index))?;
    (0..SOLUTIONS / 2 / TASKS.len()).try_for_each(|index| mixed.add_contest(100 + index))?;

    println!("{:44}{:>9}{:>9}{:>7}", "Medians", "first", "second", "ratio");
    compare("list: no YAML, 3,000 with YAML", |_| {
        Ok([plain.seconds_to_list()?, mixed.seconds_to_list()?])
    })?;
    compare("a save: --watch with an ID, with none", |round| {
        let with_an_id = plain.seconds_under_watch(&["test", "20000"], 2 * round)?;
        Ok([with_an_id, plain.seconds_under_watch(&["test"], 2 * round + 1)?])
    })?;

    let nested = Folder::new(&judge, &place, "nested")?;
    let in_its_own_folder = |number: usize| nested.root.join(format!("{number}/main.py"));
    for number in 20_000..20_000 + SOLUTIONS {
        nested.add_cases(number)?;
        write(&in_its_own_folder(number), "print(3)\n")?;
    }
    compare("a first save: 4 folders, a folder for each", |round| {
        let (number, edit) = (22_000 + round, "print(1 + 2)\n");
        Ok([
            plain.seconds_after_a_first_save(&plain.solution(number), edit, round)?,
            nested.seconds_after_a_first_save(&in_its_own_folder(number), edit, round)?,
        ])
    })?;
    compare("a first save: a solution, a case", |round| {
        let case = plain.root.join(format!("testdata/{}/1.in", 23_000 + round));
        Ok([
            plain.seconds_after_a_first_save(
                &plain.solution(21_000 + round),
                "print(1 + 2)\n",
                round,
            )?,
            plain.seconds_after_a_first_save(&case, "2 1\n", round)?,
        ])
    })?;

    let contests = Folder::new(&judge, &place, "contests")?;
    contests.add_contest(100)?;
    succeed(&mut contests.judge(&["test", "abc100_a"]))?;
    compare("AtCoder: an edit, a new contest's verdict", |round| {
        let edit = format!("{SUM_WITH_CRATES}\n// {round}");
        write(&contests.root.join("abc100/src/bin/a.rs"), edit)?;
        let of_an_edit = seconds_of(&mut contests.judge(&["test", "abc100_a"]))?;
        contests.add_contest(101 + round)?;
        let id = format!("abc{}_a", 101 + round);
        Ok([of_an_edit, seconds_of(&mut contests.judge(&["test", &id]))?])
    })?;

    match plain.share_of_a_core_at_rest()? {
        Some(share) => println!("--watch at rest: {:.2}% of a core", 100.0 * share),
        None => println!("--watch at rest: not measured on this system"),
    }
    Ok(())
}

/// The two take turns, so that a change in the machine's load meets both alike.
fn compare(label: &str, both: impl FnMut(usize) -> Result<[f64; 2]>) -> Result<()> {
    let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(both).collect::<Result<_>>()?;
    let [first, second] = [0, 1].map(|side| median(rounds.iter().map(|pair| pair[side]).collect()));
    println!("{label:44}{first:7.2} s{second:7.2} s{:7.2}", second / first);
    Ok(())
}

impl Folder {
    fn new(judge: &Path, place: &Path, name: &str) -> Result<Self> {
        let root = place.join(name);
        let _ = fs::remove_dir_all(&root);
        fs::create_dir_all(root.join("testdata"))?;
        succeed(Command::new("git").arg("init").current_dir(&root))?;
        Ok(Self { root, judge: judge.into() })
    }

    fn judge(&self, arguments: &[&str]) -> Command {
        let mut judge = Command::new(&self.judge);
        judge.args(arguments).current_dir(&self.root);
        judge
    }

    fn solution(&self, number: usize) -> PathBuf {
        self.root.join(format!("tier{}/{number}.py", number % 4))
    }

    fn add_problem(&self, number: usize) -> Result<()> {
        self.add_cases(number)?;
        write(&self.solution(number), "print(3)\n")
    }

    fn add_cases(&self, number: usize) -> Result<()> {
        let cases = self.root.join(format!("testdata/{number}"));
        write(&cases.join("problem.toml"), "title = 'A+B'\ntime_limit_seconds = 1\n")?;
        write(&cases.join("1.in"), "1 2\n")?;
        write(&cases.join("1.out"), "3\n")
    }

    /// As cargo-compete makes it.
    fn add_contest(&self, number: usize) -> Result<()> {
        let package = self.root.join(format!("abc{number}"));
        let mut manifest =
            format!("[workspace]\n[package]\nname = 'abc{number}'\nedition = '2024'\n");
        let sample =
            |n| format!("  - name: sample{n}\n    in: |\n      {n} 0\n    out: |\n      {n}\n");
        let samples: String = (1..=3).map(sample).collect();
        for task in TASKS {
            let url = format!("https://atcoder.jp/contests/abc{number}/tasks/abc{number}_{task}");
            manifest += &format!(
                "[package.metadata.cargo-compete.bin.abc{number}-{task}]\n\
                 alias = '{task}'\nproblem = '{url}'\n\
                 [[bin]]\nname = 'abc{number}-{task}'\npath = 'src/bin/{task}.rs'\n"
            );
            let suite = format!("type: Batch\ntimelimit: 2s\nmatch: Lines\ncases:\n{samples}");
            write(&package.join(format!("testcases/{task}.yml")), suite)?;
            write(&package.join(format!("src/bin/{task}.rs")), SUM_WITH_CRATES)?;
        }
        write(&package.join("Cargo.toml"), manifest + &self.atcoders_crates())
    }

    /// All of them, from the judge's own stand-in once it has made that. People copy the list whole.
    fn atcoders_crates(&self) -> String {
        let folders = fs::read_dir(self.root.join("target/judge/stand-ins/AtCoder"));
        let manifests = (folders.into_iter().flatten().flatten())
            .filter_map(|folder| fs::read_to_string(folder.path().join("Cargo.toml")).ok());
        let longest = manifests.max_by_key(String::len).unwrap_or_default();
        match longest.split_once("[lib]\n") {
            Some((dependencies, _)) => dependencies.into(),
            None => "[dependencies]\nitertools = '=0.14.0'\nproconio = '=0.5.0'\n".into(),
        }
    }

    fn seconds_to_list(&self) -> Result<f64> {
        let rows = succeed(&mut self.judge(&["list"]))?.iter().filter(|&&b| b == b'\n').count();
        if rows != SOLUTIONS {
            return Err(format!("{rows} solutions were listed").into());
        }
        seconds_of(&mut self.judge(&["list"]))
    }

    fn seconds_under_watch(&self, arguments: &[&str], edit: usize) -> Result<f64> {
        let mut watcher = Watcher::start(&mut self.judge(arguments))?;
        watcher.seconds_to_judge(&self.solution(20_000), &format!("print(3) # {edit}\n"))
    }

    /// Each round saves at another moment of the watch's rest between two looks.
    fn seconds_after_a_first_save(&self, file: &Path, text: &str, round: usize) -> Result<f64> {
        let mut watcher = Watcher::start(&mut self.judge(&["test"]))?;
        std::thread::sleep(Duration::from_millis(500 + 150 * round as u64));
        watcher.seconds_to_judge(file, text)
    }

    /// After a round, since only then are there files to look at.
    fn share_of_a_core_at_rest(&self) -> Result<Option<f64>> {
        let mut watcher = Watcher::start(&mut self.judge(&["test"]))?;
        watcher.seconds_to_judge(&self.solution(20_000), "print(3)\n")?;
        let before = cpu_seconds(watcher.process.id());
        std::thread::sleep(REST);
        let times = before.zip(cpu_seconds(watcher.process.id()));
        Ok(times.map(|(before, after)| (after - before) / REST.as_secs_f64()))
    }
}

/// Of all its threads, on Linux.
fn cpu_seconds(process: u32) -> Option<f64> {
    let mut nanoseconds = 0.0;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()? {
        let figures = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        nanoseconds += figures.split(' ').next()?.parse::<f64>().ok()?;
    }
    Some(nanoseconds / 1e9)
}
