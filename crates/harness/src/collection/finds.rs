//! What looks like a case in a folder of solutions. [`pairing`] makes the pairs, and the collection
//! settles whose each is.
//!
//! In `test`, `tests` and `testcases`, with their subfolders, every pair counts. Directly beside a
//! solution lies also what programs print, so there only these forms do:
//!
//! | Tool | Input | Answer |
//! |---|---|---|
//! | cf-tool | `in1.txt` | `ans1.txt` |
//! | CP Editor | `A_1.in` | `A_1.ans` or `A_1.out` |
//! | competitest.nvim | `A_input1.txt` | `A_output1.txt` |

use crate::files::text::extension;
use crate::language::{is_in_another_language, Language};
use crate::problem::cases::StoredCase;
use crate::problem::folder::{self, Helpers};
use crate::problem::pairing::{self, File, Place};
use crate::problem::settings;
use crate::problem::unused::is_note_or_picture;
use crate::store::project::is_checkout;
use itertools::Itertools;
use std::path::{Path, PathBuf};

const FOLDERS_OF_TESTS: [&str; 3] = ["test", "tests", "testcases"];

/// In a folder of tests, these are followed by a number in names that tell no solution.
const ANONYMOUS: [&str; 6] = ["", "sample", "test", "case", "random", "custom"];

/// Any program may print to a file of one of these names, or be built as one.
const SCRATCH_NAMES: [&str; 5] = ["a", "in", "input", "out", "output"];

pub struct Find {
    pub kind: Kind,
    /// Its path from its folder of tests, or its name if it lies beside the solutions.
    pub name: String,
    pub is_in_a_folder_of_tests: bool,
    /// Whether it is named like `sample-1` or `in1.txt`, which tell no solution.
    pub is_anonymous: bool,
}

pub enum Kind {
    Case(StoredCase),
    /// Half a case, a second answer, or a file that is in no form at all.
    Unpaired(PathBuf),
    /// A pair beside the solutions, or half of one, in none of the tools' forms.
    InAnotherForm(Vec<PathBuf>),
    /// cargo-compete's samples.
    Yaml(PathBuf),
    Settings(PathBuf),
    Helper(PathBuf),
    /// A source that the judge cannot run, which may have cases of its own.
    OtherLanguage,
}

impl Find {
    fn beside(name: &str, kind: Kind) -> Self {
        let is_anonymous = numbered(name).is_some_and(|(start, _)| start == "in" || start == "ans");
        Self { kind, name: name.into(), is_in_a_folder_of_tests: false, is_anonymous }
    }

    fn among_tests(name: &str, kind: Kind) -> Self {
        let is_anonymous = numbered(name)
            .is_some_and(|(start, _)| ANONYMOUS.contains(&start.trim_end_matches(['-', '_'])));
        Self { kind, name: name.into(), is_in_a_folder_of_tests: true, is_anonymous }
    }
}

/// Also returns what could not be listed.
pub fn in_folder(folder: &Path) -> (Vec<Find>, Vec<String>) {
    let (mut files, mut finds, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if is_a_folder_of_tests(&path) {
            let (tests, errors): (_, Vec<_>) = folder::walk(&path).partition_result();
            finds.extend(among_tests(tests));
            faults.extend(errors.iter().map(|error| format!("{error:#}")));
        } else if !name.starts_with('.') && entry.file_type().is_ok_and(|kind| !kind.is_dir()) {
            files.push(File { name, path });
        }
    }
    files.sort_by(|first, second| first.name.cmp(&second.name));
    finds.extend(beside_the_solutions(files));
    (finds, faults)
}

/// A checkout's own `tests` holds the tests of `cargo test`.
pub fn is_a_folder_of_tests(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    FOLDERS_OF_TESTS.iter().any(|known| name.eq_ignore_ascii_case(known))
        && path.is_dir()
        && !(name == "tests" && path.parent().is_some_and(is_checkout))
}

fn among_tests(mut files: Vec<File>) -> Vec<Find> {
    files.retain(|file| !is_a_source(&file.path));
    let (cases, left) = pairing::cases(files, Place::Elsewhere);
    let cases = cases.into_iter().map(|case| (case.name.clone(), Kind::Case(case)));
    let left = left.into_iter().filter(|file| !is_note_or_picture(&file.name));
    let left = left.map(|File { name, path }| match &*extension(&name) {
        "yml" => (name, Kind::Yaml(path)),
        _ => (name, Kind::Unpaired(path)),
    });
    cases.chain(left).map(|(name, kind)| Find::among_tests(&name, kind)).collect()
}

fn beside_the_solutions(files: Vec<File>) -> Vec<Find> {
    let (mut finds, mut in_a_tools_form, mut other_halves) = (Vec::new(), Vec::new(), Vec::new());
    for file in files {
        if file.name.eq_ignore_ascii_case(settings::FILE_NAME) {
            finds.push(Find::beside(&file.name, Kind::Settings(file.path)));
        } else if Helpers::has_a_role_for(&file.name) {
            finds.push(Find::beside(&file.name, Kind::Helper(file.path)));
        } else if is_in_another_language(&file.path) {
            finds.push(Find::beside(&file.name, Kind::OtherLanguage));
        } else if has_a_tools_form(&file.name) {
            in_a_tools_form.push(file);
        } else if pairing::is_a_half(&file.name) {
            other_halves.push(file);
        }
    }

    let (cases, left) = pairing::cases(in_a_tools_form, Place::Elsewhere);
    finds.extend(cases.into_iter().map(|case| Find::beside(&case.name.clone(), Kind::Case(case))));
    finds.extend(left.into_iter().map(|file| Find::beside(&file.name, Kind::Unpaired(file.path))));

    let (pairs, halves) = pairing::cases(other_halves, Place::Elsewhere);
    let pairs = pairs.into_iter().map(|pair| (pair.name.clone(), pair.paths().cloned().collect()));
    let halves = halves.into_iter().map(|file| (file.name, vec![file.path]));
    let others = pairs.chain(halves);
    finds.extend(others.map(|(name, paths)| Find::beside(&name, Kind::InAnotherForm(paths))));
    finds
}

fn has_a_tools_form(name: &str) -> bool {
    let Some((start, extension)) = numbered(name) else { return false };
    match &*extension {
        "txt" => {
            start == "in"
                || start == "ans"
                || start.ends_with("_input")
                || start.ends_with("_output")
        }
        "in" | "ans" | "out" => start.ends_with('_'),
        _ => false,
    }
}

/// Such as `input`, of `input.txt` with `output.txt`.
pub fn is_a_scratch_name(name: &str) -> bool {
    SCRATCH_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// For a name that ends in a number, or has one before its extension: what comes before the
/// number, and the extension, in lower case.
fn numbered(name: &str) -> Option<(String, String)> {
    let name = name.to_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let start = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    (start != stem).then(|| (start.into(), extension.into()))
}

/// In any language, or a file that tells how to build one.
fn is_a_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    Language::by_extension(path).is_some()
        || is_in_another_language(path)
        || ["h", "hh", "hpp", "mk"].contains(&&*extension(path))
        || ["makefile", "gnumakefile", "cmakelists.txt", "cargo.toml"].contains(&&*name)
}
