//! In folders that are filled at random, each file that looks like a case, a setting or a helper is
//! in force for its problem, or named in one of that problem's warnings.

use boj_harness::collection::Collection;
use boj_harness::files::text::short_path;
use boj_harness::problem::Problem;
use boj_harness::store::project::Project;
use fastrand::Rng;
use std::fs;
use std::path::{Path, PathBuf};

/// `#` stands for a number, and `@` for a task's letter.
const SOLUTIONS: [&str; 9] = [
    "abc#/@/main.py",
    "arc#/@.py",
    "cf/#/@/@.cpp",
    "p1#/src/main.rs",
    "agc#/src/bin/@.rs",
    "week#/@.py",
    "silver/2#.py",
    "3#.py",
    "4#/solve.c",
];

/// `%` stands for a name.
const PAIRS: [[&str; 2]; 9] = [
    ["%.in", "%.out"],
    ["%.in", "%.ans"],
    ["%_1.in", "%_1.out"],
    ["%_input0.txt", "%_output0.txt"],
    ["%.in.txt", "%.out.txt"],
    ["%.inp", "%.sol"],
    ["%/input.txt", "%/output.txt"],
    ["%/sample-1.in", "%/sample-1.out"],
    ["in/%.txt", "out/%.txt"],
];

struct Planted {
    solution: PathBuf,
    file: PathBuf,
}

struct Planter<'a> {
    rng: Rng,
    root: &'a Path,
    planted: Vec<Planted>,
}

impl Planter<'_> {
    fn solution(&mut self) -> PathBuf {
        let form = self.rng.choice(SOLUTIONS).unwrap();
        let name = form.replace('#', &self.rng.u32(100..103).to_string());
        let path = self.root.join(name.replace('@', &self.rng.char('a'..='c').to_string()));
        write(&path, "fn main() {}");
        path
    }

    /// A name that is no other solution's.
    fn name(&mut self, own_name: &str) -> String {
        let word: String = (0..5).map(|_| self.rng.char('k'..='z')).collect();
        match self.rng.u8(..4) {
            0 => format!("{own_name}_{word}"),
            1 => format!("{own_name}-{}", self.rng.u8(..)),
            2 => format!("Sample-{}", self.rng.u8(..)),
            _ => word,
        }
    }

    fn plant(&mut self, solution: &Path, id: &str) {
        let beside = solution.parent().unwrap();
        let is_in_a_package = beside.ends_with("src") || beside.ends_with("src/bin");
        let home = solution.ancestors().find(|folder| folder.ends_with("src")).map(Path::parent);
        let home = home.flatten().filter(|_| is_in_a_package).unwrap_or(beside);
        let stored = self.root.join("testdata").join(id);
        let tests = home.join(self.rng.choice(["test", "tests", "testcases"]).unwrap());

        let name = self.name(&solution.file_stem().unwrap().to_string_lossy());
        let pair = self.rng.choice(PAIRS).unwrap().map(|form| form.replace('%', &name));
        let half = pair[self.rng.usize(..2)].clone();
        let helper = self.rng.choice(["checker.py", "generator.py", "reference.py"]).unwrap();
        let (folder, files) = match self.rng.u8(..10) {
            0 => (stored, pair.to_vec()),
            1 => (stored, vec![half]),
            2 => (stored, vec![helper.into(), format!("{name}.py"), format!("{name}.toml")]),
            3..=5 => (tests, pair.to_vec()),
            6 => (tests, vec![half]),
            7 if !half.contains('/') => (beside.into(), pair.to_vec()),
            7 => (beside.into(), vec![format!("{name}_2.in")]),
            8 => (beside.into(), vec!["problem.toml".into(), helper.into()]),
            _ => (self.root.join("testdata"), vec![format!("{id}.in"), format!("{id}.out")]),
        };
        for file in files.iter().map(|file| folder.join(file)) {
            write(&file, "");
            self.planted.push(Planted { solution: solution.into(), file });
        }
    }
}

fn write(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

fn is_in_force(problem: &Problem, file: &Path) -> bool {
    let samples = problem.samples.cases.iter().filter_map(|recipe| recipe.stored());
    let mut cases = problem.stored.iter().chain(samples).flat_map(|case| case.paths());
    let helpers = &problem.helpers;
    let generating = [&helpers.generator, &helpers.reference].into_iter().flatten();
    cases.any(|path| path == file)
        || helpers.checker.as_deref() == Some(file)
        || (problem.has_random_cases() && generating.clone().any(|path| path == file))
}

fn is_warned_of(problem: &Problem, file: &Path) -> bool {
    let warnings = problem.warnings().join("\n");
    let name = match file.strip_prefix(problem.root.join("testdata")) {
        Ok(_) if file.ends_with("generator.py") => "the generator of".into(),
        Ok(name) => name.strip_prefix(&problem.id).unwrap_or(name).display().to_string(),
        Err(_) => short_path(file),
    };
    warnings.replace('\\', "/").contains(&name.replace('\\', "/"))
}

#[test]
fn each_file_is_used_or_named() {
    let mut counts = [0, 0];
    for seed in 0..40 {
        let folder = tempfile::tempdir().unwrap();
        let root = &folder.path().join("mine");
        let mut planter = Planter { rng: Rng::with_seed(seed), root, planted: Vec::new() };
        let solutions = Vec::from_iter((0..8).map(|_| planter.solution()));
        let collection = || Collection::of(&Project::at(root).unwrap()).unwrap();
        let before = collection();
        for _ in 0..20 {
            let solution = planter.rng.choice(&solutions).unwrap();
            planter.plant(solution, &before.file(solution).id);
        }

        let after = collection();
        for Planted { solution, file } in &planter.planted {
            let problem = after.problem_of(&after.file(solution)).unwrap();
            let is_used = is_in_force(&problem, file);
            let (solution, warnings) = (solution.display(), problem.warnings());
            assert!(is_used || is_warned_of(&problem, file), "{solution}: {file:?}: {warnings:#?}");
            counts[usize::from(is_used)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}
