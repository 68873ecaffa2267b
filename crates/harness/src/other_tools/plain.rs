//! Samples as pairs of numbered files. No other file beside a solution is ever a case.
//!
//! | Tool | Input | Answer |
//! |---|---|---|
//! | online-judge-tools | `test/sample-1.in`, or in `tests` | `test/sample-1.out` |
//! | cf-tool | `in1.txt` | `ans1.txt` |
//! | CP Editor | `A_1.in` | `A_1.ans` |
//! | competitest.nvim | `A_input1.txt` | `A_output1.txt` |

use crate::files::disk::entries;
use crate::files::natural;
use crate::problem::cases::StoredCase;
use std::collections::HashSet;
use std::path::Path;

/// In a folder of tests, these are followed by a number in names that tell no solution.
const ANONYMOUS: [&str; 6] = ["", "sample", "test", "case", "random", "custom"];

#[derive(Clone)]
pub struct PlainSample {
    pub case: StoredCase,
    /// The name of its solution, less the extension, if its own name tells that.
    pub owner: Option<String>,
}

/// The folders in which a solution's samples may lie.
pub fn homes(solution: &Path) -> impl Iterator<Item = &Path> {
    let is_a_packages_main = solution.ends_with("src/main.rs");
    solution.ancestors().skip(1).take(1 + usize::from(is_a_packages_main))
}

pub fn in_folder(folder: &Path) -> Vec<PlainSample> {
    let (mut samples, names) = (Vec::new(), names_in(folder));
    add_pairs(folder, &names, beside, &mut samples);
    for tests in ["test", "tests"].into_iter().filter(|name| names.contains(*name)) {
        let folder = folder.join(tests);
        add_pairs(&folder, &names_in(&folder), in_a_folder_of_tests, &mut samples);
    }
    samples.sort_by_cached_key(|sample| natural::key(&sample.case.name));
    samples
}

fn names_in(folder: &Path) -> HashSet<String> {
    entries(folder).filter_map(|file| file.file_name()?.to_str().map(String::from)).collect()
}

/// Takes an input's name, and gives that of its answer, and its owner.
type Form = fn(&str) -> Option<(String, Option<&str>)>;

fn add_pairs(folder: &Path, names: &HashSet<String>, form: Form, samples: &mut Vec<PlainSample>) {
    for input in names.iter().filter(|name| !name.starts_with('.')) {
        if let Some((answer, owner)) = form(input).filter(|(answer, _)| names.contains(answer)) {
            let name = input.rsplit_once('.').unwrap_or_default().0.into();
            let [input, answer] = [input, &answer].map(|name| Some(folder.join(name)));
            let case = StoredCase { name, input, answer };
            samples.push(PlainSample { case, owner: owner.map(String::from) });
        }
    }
}

fn beside(input: &str) -> Option<(String, Option<&str>)> {
    let (start, number, extension) = numbered(input)?;
    match extension {
        "txt" if start == "in" => Some((format!("ans{number}.txt"), None)),
        "txt" => {
            let owner = start.strip_suffix("_input")?;
            Some((format!("{owner}_output{number}.txt"), Some(owner)))
        }
        "in" => Some((format!("{start}{number}.ans"), Some(start.strip_suffix('_')?))),
        _ => None,
    }
}

fn in_a_folder_of_tests(input: &str) -> Option<(String, Option<&str>)> {
    let (start, number, _) = numbered(input).filter(|(.., extension)| *extension == "in")?;
    let word = start.trim_end_matches(['-', '_']);
    Some((format!("{start}{number}.out"), Some(word).filter(|word| !ANONYMOUS.contains(word))))
}

/// What comes before the number, the number, and the extension after it.
fn numbered(name: &str) -> Option<(&str, &str, &str)> {
    let (stem, extension) = name.rsplit_once('.')?;
    let start = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    (start != stem).then_some((start, &stem[start.len()..], extension))
}
