//! Pairs inputs with answers, under our own names and those of contest archives.

use crate::files::natural;
use crate::files::text::extension;
use crate::problem::cases::StoredCase;
use itertools::Itertools;
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

#[derive(Clone)]
pub struct File {
    /// Its path from the folder that is searched, with `/` between the parts.
    pub name: String,
    pub path: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
enum Half {
    Input,
    Answer,
}

/// Maps what two halves have in common to the input and the answer, as indices of files.
type Pairs = BTreeMap<String, [Option<usize>; 2]>;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Testdata,
    /// Near a solution, where programs and what they print lie too.
    Elsewhere,
}

/// The cases, with `basic` first and the rest in natural order, and the files that are in none.
pub fn cases(files: Vec<File>, place: Place) -> (Vec<StoredCase>, Vec<File>) {
    let (mut files, programs) = match place {
        Place::Testdata => (files, Vec::new()),
        Place::Elsewhere => apart_from_programs(files),
    };
    // Of two files for one half, the first wins.
    files.sort_by_cached_key(|file| !place.prefers(&file.name));
    let mut cases = Vec::new();
    take_cases(&mut files, &mut cases, own_form, true);
    take_cases(&mut files, &mut cases, archive_form, true);
    take_cases(&mut files, &mut cases, folder_form, true);
    if place == Place::Testdata {
        // Half a case in our own form is a case too, which is an error when it is judged.
        take_cases(&mut files, &mut cases, own_form, false);
    }
    cases.sort_by_cached_key(|case| (case.name != "basic", natural::key(&case.name)));
    (cases, [files, programs].concat())
}

impl Place {
    /// Near a solution, `1.out` may be what the solution has printed for `1.in`.
    fn prefers(self, name: &str) -> bool {
        match self {
            Self::Testdata => name.ends_with(".in") || name.ends_with(".out"),
            Self::Elsewhere => ["in", "ans", "a"].contains(&&*extension(name)),
        }
    }
}

/// A file with no extension may be a compiled program, unless it is called like `input`, or its
/// `.a` lies beside it.
fn apart_from_programs(files: Vec<File>) -> (Vec<File>, Vec<File>) {
    let names: HashSet<String> = files.iter().map(|file| file.name.clone()).collect();
    files.into_iter().partition(|File { name, .. }| {
        !extension(name).is_empty() || is_a_half(name) || names.contains(&format!("{name}.a"))
    })
}

/// Whether the name is that of an input or an answer, in any form.
pub fn is_a_half(name: &str) -> bool {
    let is_polygons = |key: &str| extension(name).is_empty() && key.ends_with(".*");
    own_form(name).or_else(|| archive_form(name)).is_some_and(|(_, key)| !is_polygons(&key))
}

fn take_cases(
    files: &mut Vec<File>,
    cases: &mut Vec<StoredCase>,
    form: fn(&str) -> Option<(Half, String)>,
    needs_both: bool,
) {
    let mut pairs = Pairs::new();
    for (index, file) in files.iter().enumerate() {
        if let Some((half, key)) = form(&file.name) {
            pairs.entry(key).or_default()[half as usize].get_or_insert(index);
        }
    }
    let mut left: Vec<Option<File>> = files.drain(..).map(Some).collect();
    let mut names: HashSet<String> = cases.iter().map(|case| case.name.clone()).collect();
    for (key, halves) in pairs {
        // A lone half that is named like a whole case is a spare, as NAME.ans beside NAME.out.
        if halves.contains(&None) && (needs_both || names.contains(&key)) {
            continue;
        }
        let [input, answer] = halves.map(|index| left[index?].take());
        let mut name = key;
        if let Some(input) = &input {
            name = case_name(&input.name).to_string();
            if names.contains(&name) {
                name.clone_from(&input.name);
            }
        }
        names.insert(name.clone());
        let [input, answer] = [input, answer].map(|file| Some(file?.path));
        cases.push(StoredCase { name, input, answer });
    }
    files.extend(left.into_iter().flatten());
}

fn case_name(input: &str) -> &str {
    let name = without_extension(input, "txt").unwrap_or(input);
    without_extension(name, "in").or(without_extension(name, "inp")).unwrap_or(name)
}

fn without_extension<'a>(name: &'a str, extension: &str) -> Option<&'a str> {
    let (stem, own) = name.rsplit_once('.')?;
    own.eq_ignore_ascii_case(extension).then_some(stem)
}

/// `NAME.in`, with `NAME.out` or `NAME.ans`.
fn own_form(name: &str) -> Option<(Half, String)> {
    let input = without_extension(name, "in").map(|stem| (Half::Input, stem.into()));
    let answer = without_extension(name, "out").or(without_extension(name, "ans"));
    input.or(answer.map(|stem| (Half::Answer, stem.into())))
}

/// A word tells the half: in the extension, at the start of the name, as a folder, or else as in
/// `A_input1.txt`. What the halves have in common is the path, with a `*` in place of each such word.
fn archive_form(name: &str) -> Option<(Half, String)> {
    let name = name.to_lowercase();
    let is_text = name.ends_with(".txt");
    let mut folders = name.strip_suffix(".txt").unwrap_or(&name).split('/').collect_vec();
    let mut parts = folders.pop()?.split('.').collect_vec();
    let mut halves = Vec::new();

    if let Some(index) = (1..parts.len()).rfind(|&index| half_of_extension(parts[index]).is_some())
    {
        halves.extend(half_of_extension(parts[index]));
        // COCI's numbers follow the word, as in `task.in.1a`. Anything else there is a backup.
        let is_coci = |last: &&str| last.starts_with(|c: char| c.is_ascii_digit()) && *last != "7z";
        if !parts[index + 1..].iter().all(is_coci) {
            return None;
        }
        parts[index] = "*";
    } else if parts.len() > 1 && !is_text {
        return None;
    }
    let mut file = parts.join(".");
    let letters = file.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(file.len());
    if let Some(half) = half_of_word(&file[..letters]) {
        halves.push(half);
        file.replace_range(..letters, "*");
    }
    if let Some(index) = folders.iter().rposition(|folder| half_of_word(folder).is_some()) {
        halves.extend(half_of_word(folders[index]));
        folders[index] = "*";
    }
    if let (Some((start, last)), true) = (file.rsplit_once('_'), halves.is_empty() && is_text) {
        let word = last.trim_end_matches(|c: char| c.is_ascii_digit());
        halves.extend(half_of_word(word));
        file = format!("{start}_*{}", &last[word.len()..]);
    }
    let key = format!("{}/{file}", folders.join("/"));
    match halves.first() {
        Some(&half) => Some((half, key)),
        // Polygon's inputs have no extension and no word.
        None => (!is_text).then(|| (Half::Input, key + ".*")),
    }
}

/// Only the folder tells the half, whatever the name says: `in/in01.txt` with `out/in01.txt`.
fn folder_form(name: &str) -> Option<(Half, String)> {
    let (_, key) = archive_form(name)?;
    let name = name.to_lowercase();
    let (folders, file) = name.rsplit_once('/')?;
    let half = folders.rsplit('/').find_map(half_of_word)?;
    Some((half, format!("{key}/{file}")))
}

fn half_of_extension(extension: &str) -> Option<Half> {
    match extension {
        "in" | "inp" => Some(Half::Input),
        "out" | "ans" | "sol" | "ok" | "a" => Some(Half::Answer),
        _ => None,
    }
}

fn half_of_word(word: &str) -> Option<Half> {
    match word {
        "in" | "input" | "inputs" => Some(Half::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" => Some(Half::Answer),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case as `name=input+answer`, and the files that are left.
    fn paired(names: &str) -> (String, String) {
        paired_in(Place::Testdata, names)
    }

    fn paired_in(place: Place, names: &str) -> (String, String) {
        let files = names.split(' ').map(|name| File { name: name.into(), path: name.into() });
        let (cases, left) = cases(files.collect(), place);
        let show = |path: &Option<PathBuf>| path.clone().unwrap_or_default().display().to_string();
        let mut cases = cases
            .iter()
            .map(|case| format!("{}={}+{}", case.name, show(&case.input), show(&case.answer)));
        (cases.join(" "), left.iter().map(|file| &file.name).sorted().join(" "))
    }

    #[test]
    fn every_archives_form_is_a_case() {
        for (name, input, answer) in [
            ("1", "1.in", "1.out"),
            ("1", "1.in", "1.ans"),
            ("a.txt", "a.txt.in", "a.txt.out"),
            ("input/1", "input/1.in", "input/1.out"),
            ("a", "a.in", "a.sol"),
            ("a", "a.inp", "a.ok"),
            ("A", "A.INP", "A.OUT"),
            ("task.in.1a", "task.in.1a", "task.out.1a"),
            ("task.dummy.in.1", "task.dummy.in.1", "task.dummy.out.1"),
            ("tests/01", "tests/01", "tests/01.a"),
            ("input1", "input1.txt", "output1.txt"),
            ("input", "input.txt", "output.txt"),
            ("01", "01.in.txt", "01.out.txt"),
            ("input/input0", "input/input0.txt", "output/output0.txt"),
            ("in/01-01", "in/01-01.txt", "out/01-01.txt"),
            ("in/01", "in/01.in", "out/01.out"),
            ("in/in01", "in/in01.txt", "out/in01.txt"),
            ("in/01", "in/01.in", "out/01.in"),
            ("input/in1", "input/in1.txt", "input/out1.txt"),
            ("A_input0", "A_input0.txt", "A_output0.txt"),
            ("in/a_input1", "in/a_input1.txt", "out/a_input1.txt"),
        ] {
            let expected = (format!("{name}={input}+{answer}"), String::new());
            for place in [Place::Testdata, Place::Elsewhere] {
                assert_eq!(paired_in(place, &format!("{answer} {input}")), expected);
            }
        }
    }

    #[test]
    fn cases_come_in_natural_order_under_names_of_their_own() {
        let (cases, _) = paired("10.in 10.out 2.in 2.out basic.in basic.out 2.in.txt 2.out.txt");
        let names = cases.split(' ').map(|case| case.split('=').next().unwrap());
        assert_eq!(names.collect_vec(), ["basic", "2", "2.in.txt", "10"]);
    }

    #[test]
    fn near_a_solution_a_program_and_its_output_are_no_case() {
        let (cases, left) = paired_in(Place::Elsewhere, "1.in 1.out 1.ans x.in a a.out");
        assert_eq!((&*cases, &*left), ("1=1.in+1.ans", "1.out a a.out x.in"));
    }

    #[test]
    fn only_a_half_in_our_own_form_is_a_case_by_itself() {
        assert_eq!(paired("x.in y.out"), ("x=x.in+ y=+y.out".into(), String::new()));
        let left = "01 1.a 1.in.bak 1.out.bak 2.a a.ans a.sol input.h input1.txt output.h t.in.1";
        assert_eq!(paired(&format!("{left} a.in a.out")), ("a=a.in+a.out".into(), left.into()));
    }
}
