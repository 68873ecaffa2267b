//! Pairs, checkers and limits are planted at random places under random names, which know nothing
//! of where the judge looks. Each is in force or named, and no problem hears of another's.

use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::problem::Problem;
use boj_harness::store::project::Project;
use fastrand::Rng;
use std::fs;
use std::path::{Path, PathBuf};

/// `#` stands for a number, and `@` for a task's letter. With each, the folder that it has to itself.
const SOLUTIONS: [(&str, Option<&str>); 10] = [
    ("abc#/@/main.py", Some("abc#/@")),
    ("arc#/@.py", None),
    ("cf/#/@/@.cpp", Some("cf/#/@")),
    ("p1#/src/main.rs", Some("p1#")),
    ("agc#/src/bin/@.rs", None),
    ("ahc#/src/bin/@/main.rs", Some("ahc#/src/bin/@")),
    ("week#/@.py", None),
    ("silver/2#.py", None),
    ("3#.py", None),
    ("4#/solve.c", Some("4#")),
];

/// `%` stands for a name.
const PLANTS: [&[&str]; 15] = [
    &["%.in", "%.out"],
    &["%.in", "%.ans"],
    &["%_1.in", "%_1.out"],
    &["%_input0.txt", "%_output0.txt"],
    &["%.in.txt", "%.out.txt"],
    &["%.inp", "%.sol"],
    &["%", "%.a"],
    &["%.in.1a", "%.out.1a"],
    &["%/input.txt", "%/output.txt"],
    &["%/input", "%/output"],
    &["%/in/1.txt", "%/out/1.txt"],
    &["in/%.txt", "out/%.txt"],
    &["%/%.in"],
    &["%/checker.py"],
    &["%/problem.toml"],
];

struct Solution {
    path: PathBuf,
    own_folder: Option<PathBuf>,
}

struct Planter<'a> {
    rng: Rng,
    root: &'a Path,
}

impl Planter<'_> {
    fn solution(&mut self) -> Solution {
        let (form, own_folder) = self.rng.choice(SOLUTIONS).unwrap();
        let (number, letter) = (self.rng.u32(100..103).to_string(), self.rng.char('a'..='c'));
        let filled = |form: &str| {
            self.root.join(form.replace('#', &number).replace('@', &letter.to_string()))
        };
        write(&filled(form), "fn main() {}");
        Solution { path: filled(form), own_folder: own_folder.map(filled) }
    }

    fn word(&mut self) -> String {
        (0..7).map(|_| self.rng.char('a'..='z')).collect()
    }

    fn below(&mut self, folder: &Path) -> PathBuf {
        (0..self.rng.u8(..3)).fold(folder.into(), |path, _| path.join(self.word()))
    }

    /// A folder above the solution that is no problem's own.
    fn above(&mut self, solution: &Solution) -> PathBuf {
        let inner = solution.own_folder.as_ref().unwrap_or(&solution.path);
        let folders = inner.ancestors().skip(1).take_while(|folder| folder.starts_with(self.root));
        self.rng.choice(Vec::from_iter(folders)).unwrap().into()
    }

    /// Returns the files, and whether their place tells that they are the solution's.
    fn plant(&mut self, solution: &Solution, file: &SolutionFile) -> (Vec<PathBuf>, bool) {
        let (above, word) = (self.above(solution), self.word());
        let (folder, name, is_told) = match (self.rng.u8(..6), &solution.own_folder) {
            (0 | 1, Some(own)) => (self.below(own), word, true),
            (0, None) => (self.below(&above).join(&file.id), word, true),
            (1 | 2, _) => (self.below(&above), format!("{word}_{}", file.id), true),
            (3, _) => {
                let inner = solution.own_folder.as_ref().unwrap_or(&solution.path);
                let name = if file.letter.is_some() { &file.name } else { &file.id };
                (inner.with_file_name(self.word()).join(name), word, true)
            }
            (4, _) => {
                (self.below(&self.root.join("testdata").join("kept")).join(&file.id), word, true)
            }
            _ => (self.below(&above).join(self.word()), word, false),
        };
        let forms = self.rng.choice(PLANTS).unwrap().iter();
        let files = Vec::from_iter(forms.map(|form| folder.join(form.replace('%', &name))));
        files.iter().for_each(|file| write(file, ""));
        (files, is_told)
    }
}

fn write(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

fn is_run(problem: &Problem, file: &Path) -> bool {
    let cases = problem.written_cases().unwrap();
    cases
        .iter()
        .filter_map(|recipe| recipe.stored())
        .any(|case| case.paths().any(|path| path == file))
}

fn is_named(warnings: &[String], file: &Path) -> bool {
    let with_slashes = |text: String| text.replace('\\', "/");
    with_slashes(warnings.concat()).contains(&with_slashes(file.display().to_string()))
}

#[test]
fn each_file_is_run_or_named() {
    let [mut run, mut named, mut left] = [0; 3];
    for seed in 0..40 {
        let folder = tempfile::tempdir().unwrap();
        let root = &folder.path().join("mine");
        let mut planter = Planter { rng: Rng::with_seed(seed), root };
        let solutions = Vec::from_iter((0..8).map(|_| planter.solution()));
        let collection = || Collection::of(&Project::at(root).unwrap()).unwrap();
        let (before, mut planted) = (collection(), Vec::new());
        for _ in 0..20 {
            let solution = planter.rng.choice(&solutions).unwrap();
            let file = before.file(&solution.path);
            let (files, is_told) = planter.plant(solution, &file);
            planted.extend(files.into_iter().map(|path| (path, is_told.then(|| file.id.clone()))));
        }

        let after = collection();
        let problems = after.solutions.iter().map(|file| after.problem(&file.id).unwrap());
        let problems = Vec::from_iter(problems.map(|problem| (problem.warnings(), problem)));
        for (file, owner) in &planted {
            for (warnings, problem) in &problems {
                let (is_run, is_named) = (is_run(problem, file), is_named(warnings, file));
                let is_its = owner.as_ref() == Some(&problem.id);
                assert_eq!(is_run || is_named, is_its, "seed {seed}, {}: {file:?}", problem.id);
                run += usize::from(is_run);
                named += usize::from(is_named);
            }
            assert_eq!(is_named(&after.warnings(), file), owner.is_none(), "seed {seed}: {file:?}");
            left += usize::from(owner.is_none());
        }
    }
    assert!(run > 100 && named > 100 && left > 100, "{run} {named} {left}");
}
