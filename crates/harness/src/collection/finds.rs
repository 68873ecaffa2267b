//! What looks like a case, a setting or a helper among the files below one folder of solutions.
//! [`pairing`] makes the pairs, and [`super::shares`] settles whose each is.
//!
//! | Below `1000`, which holds `main.py` | Is |
//! |---|---|
//! | `samples/1.in` with `samples/1.out`; `main.in` with `main.ans`; `in1.txt` with `ans1.txt` | A case |
//! | `in/1.txt` with `out/1.txt`; `samples/2.in` alone; `test/checker.py` | Not read, and named |
//! | `input.txt` with `output.txt`; `main.in` with `main.out`; `a.out` | The program's own |

use crate::files::text::extension;
use crate::other_tools;
use crate::problem::cases::StoredCase;
use crate::problem::folder::Helpers;
use crate::problem::pairing::{self, File, Place};
use crate::problem::settings;
use crate::problem::unused::HELPER;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Tools store their samples there, so nothing in one is taken for a program's own output.
pub const FOLDERS_OF_TESTS: [&str; 3] = ["test", "tests", "testcases"];

/// Any program may print to a file of one of these names, or be built as one.
const SCRATCH_NAMES: [&str; 5] = ["a", "in", "input", "out", "output"];

/// Folders of builds, whose digits count no case.
const PLATFORMS: [&str; 5] = ["x64", "x86", "x86_64", "win32", "arm64"];

/// What people call an answer that they have typed in, and never a program's own output.
const WORDS_FOR_AN_ANSWER: [&str; 5] = ["exp", "expect", "expected", "answer", "correct"];

const UNPAIRED: &str = "a case is one input with one answer, such as NAME.in with NAME.ans";
const MAY_BE_PRINTED: &str =
    "the second may be a program's own output: if it is the answer, move both to testdata/ID";
const NO_KNOWN_FORM: &str = "the judge reads no such file: put its cases in testdata/ID";
const OF_CPH: &str = "cph stored it for a source that is gone: give it the source's new name";
const SETTINGS: &str = "a problem's settings are read from testdata/ID";

pub struct Find {
    pub kind: Kind,
    /// Its path from the home, less a folder of tests at its start: `a/1` for `test/a/1.in`.
    pub name: String,
    /// Whether it lies in the home itself or in a folder of tests there, as other tools' samples do.
    pub is_near: bool,
    pub files: Vec<PathBuf>,
}

pub enum Kind {
    Case(StoredCase),
    /// With the reason.
    NotRead(&'static str),
    ProgramsOwn,
}

pub struct Finder<'a> {
    pub home: &'a Path,
    /// Whether a folder holds a program.
    pub has_programs: &'a dyn Fn(&Path) -> bool,
    /// Whether a program in the home goes by a name.
    pub is_a_programs: &'a dyn Fn(&str) -> bool,
}

impl Finder<'_> {
    pub fn among(&self, paths: &[PathBuf]) -> Vec<Find> {
        let (mut finds, mut files) = (Vec::new(), Vec::new());
        for path in paths {
            match other_tools::source_of_cph_file(path) {
                Some(source) => finds.extend((!source.exists()).then(|| of_cph(path, &source))),
                None => files.push(File { name: self.name_of(path), path: path.clone() }),
            }
        }
        // `in1.txt` and `input1.txt` compete for one place, so what is left may pair again.
        loop {
            let (pairs, left) = pairing::cases(files, Place::Elsewhere);
            files = left;
            if pairs.is_empty() {
                break;
            }
            finds.extend(pairs.into_iter().map(|pair| self.of_a_pair(pair)));
        }
        finds.extend(files.into_iter().filter_map(|file| self.of_one_file(file)));
        finds
    }

    fn name_of(&self, path: &Path) -> String {
        let parts = path.strip_prefix(self.home).unwrap_or(path).iter();
        parts.map(|part| part.to_string_lossy()).join("/")
    }

    fn of_a_pair(&self, mut pair: StoredCase) -> Find {
        let (name, files) = (pair.name.clone(), pair.paths().cloned().collect_vec());
        pair.name = without_a_folder_of_tests(&name).unwrap_or(&name).into();
        let (answer, stem) = (self.name_of(&files[1]), last_part(&name));
        let folders = answer.rsplit_once('/').unwrap_or_default().0;
        let is_beside = self.is_beside_a_program(&files[1]);

        let is_a_tools = is_among_tests(&name) || (is_beside && has_a_tools_form(&files[1]));
        let is_scratch = is_a_scratch_name(stem) || (self.is_a_programs)(stem);
        // As in `build/output.txt` and `x64/Debug/output.txt`, but not in `1/output.txt`.
        let is_bare = says_output(last_part(&answer).split('.').next().unwrap_or_default())
            && !last_part(&answer).contains(char::is_numeric)
            && !counts_cases(last_part(folders));
        let kind = if is_a_tools || !says_output(&answer) {
            Kind::Case(pair)
        } else if is_beside && is_scratch && !extension(&answer).is_empty() {
            Kind::ProgramsOwn
        } else if is_beside || is_bare || says_output(folders) {
            Kind::NotRead(MAY_BE_PRINTED)
        } else {
            Kind::Case(pair)
        };
        Find::new(kind, &name, files)
    }

    fn of_one_file(&self, File { name, path }: File) -> Option<Find> {
        let own_name = last_part(&name).to_lowercase();
        let stem = own_name.split('.').next().unwrap_or_default();
        let kind = if own_name == settings::FILE_NAME {
            Kind::NotRead(SETTINGS)
        } else if Helpers::has_a_role_for(&own_name) {
            Kind::NotRead(HELPER)
        } else if says_answer(&own_name) {
            Kind::NotRead(UNPAIRED)
        } else if pairing::is_a_half(&name) {
            let may_be_scratch = self.is_beside_a_program(&path) || is_a_scratch_name(stem);
            let is_a_tools = is_among_tests(&name) || has_a_tools_form(&path);
            if may_be_scratch && !is_a_tools {
                Kind::ProgramsOwn
            } else {
                Kind::NotRead(UNPAIRED)
            }
        } else if may_hold_cases(&name, &own_name) {
            Kind::NotRead(NO_KNOWN_FORM)
        } else {
            return None;
        };
        Some(Find::new(kind, &name, vec![path]))
    }

    fn is_beside_a_program(&self, file: &Path) -> bool {
        file.parent().is_some_and(|folder| folder == self.home || (self.has_programs)(folder))
    }
}

impl Find {
    fn new(kind: Kind, name: &str, files: Vec<PathBuf>) -> Self {
        let among_tests = without_a_folder_of_tests(name);
        let is_near = among_tests.is_some() || !name.contains('/');
        Self { kind, name: among_tests.unwrap_or(name).into(), is_near, files }
    }
}

/// It goes by the ID of its page, or else by the name that its source had.
fn of_cph(file: &Path, source: &Path) -> Find {
    let name = other_tools::id_in_cph_file(file);
    let name = name.unwrap_or(source.file_stem().unwrap_or_default().to_string_lossy().into());
    Find::new(Kind::NotRead(OF_CPH), &name, vec![file.into()])
}

fn without_a_folder_of_tests(name: &str) -> Option<&str> {
    let (folder, rest) = name.split_once('/')?;
    FOLDERS_OF_TESTS.contains(&&*folder.to_lowercase()).then_some(rest)
}

fn is_among_tests(name: &str) -> bool {
    name.rsplit('/').skip(1).any(|folder| FOLDERS_OF_TESTS.contains(&&*folder.to_lowercase()))
}

fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

fn says_output(name: &str) -> bool {
    let name = name.to_lowercase();
    name.split(|c: char| !c.is_alphabetic())
        .any(|word| ["out", "output", "outputs"].contains(&word))
}

/// `expected.txt`, `expected_output.txt` or `1.exp`; but not `answer.exe`.
fn says_answer(own_name: &str) -> bool {
    let is_the_word = |word: &str| WORDS_FOR_AN_ANSWER.contains(&word);
    match &*extension(own_name) {
        "txt" => own_name.split(|c: char| !c.is_alphabetic()).any(is_the_word),
        other => is_the_word(other),
    }
}

/// `1` or `case2`.
fn counts_cases(folder: &str) -> bool {
    folder.contains(char::is_numeric) && !PLATFORMS.contains(&&*folder.to_lowercase())
}

fn is_a_scratch_name(name: &str) -> bool {
    SCRATCH_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// cf-tool's `in1.txt`, atcoder-tools's `out_1.txt`, competitest.nvim's `A_output1.txt` or CP Editor's `A_1.out`.
fn has_a_tools_form(file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let start = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let fits = match &*extension(file) {
        "txt" => {
            ["in", "ans", "in_", "out_"].contains(&start)
                || start.ends_with("_input")
                || start.ends_with("_output")
        }
        "in" | "ans" | "out" => start.ends_with('_'),
        _ => false,
    };
    fits && start != stem
}

/// Such as `test/all.zip` or `testcase.toml`. `own_name` is the last part of `name`, in lower case.
fn may_hold_cases(name: &str, own_name: &str) -> bool {
    let extension = extension(own_name);
    let is_for_a_build = ["h", "hh", "hpp", "mk"].contains(&&*extension)
        || ["makefile", "gnumakefile", "cmakelists.txt", "cargo.toml"].contains(&own_name);
    let is_named_for_cases =
        ["test", "sample", "case"].iter().any(|word| own_name.starts_with(word))
            && ["toml", "json", "yml", "yaml", "zip"].contains(&&*extension);
    is_named_for_cases || (is_among_tests(name) && !is_for_a_build)
}
