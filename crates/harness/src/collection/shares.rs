//! Hands each find to its problem. The first row that fits decides:
//!
//! | The find | Example | Becomes |
//! |---|---|---|
//! | Lies below a folder that a problem has to itself | `1000/cases/1.in` | That problem's |
//! | Is near its solution, and starts with its name | `test/a_edge.in` beside `a.py` | That problem's |
//! | Is near the only problem of its folder, and tells no name | `test/sample-1.in` | That problem's |
//! | Has a path that mentions a problem | `data/1000/1.in` | A warning of that problem |
//! | Is near several problems, and may be any one's | `test/edge.in` | A warning of each |
//! | Anything else | `old/1.in` | A warning of the collection |

use super::finds::{Find, Finder, Kind};
use super::homes::{homes, Home, Homes};
use super::mentions::Mentions;
use super::testdata::IdleEntry;
use super::SolutionFile;
use crate::files::text::short_path;
use crate::other_tools::lists_samples;
use crate::problem::cases::{Recipe, StoredCase};
use crate::problem::id;
use crate::problem::surroundings::Samples;
use crate::problem::unused::{self, Unused};
use crate::site::layout::{has_a_long_number, Task};
use crate::store::project::Project;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// These are followed by a number in names that tell no solution.
const ANONYMOUS: [&str; 8] = ["", "sample", "test", "case", "random", "custom", "in", "ans"];

const MENTIONED: &str = "it seems to be this problem's: if so, move it to testdata/ID";
const OF_SEVERAL: &str =
    "their folder holds several problems, or no solution there has their name: \
                          start it with a solution's and a `_`";
const OF_NO_SOLUTION: &str = "nothing tells whose they are: move a problem's files to testdata/ID";

#[derive(Default)]
pub struct Shares {
    by_id: HashMap<String, Share>,
    /// What may be of any problem in a home.
    by_home: HashMap<PathBuf, Share>,
    /// The finds that no solution near them has taken, each with its home.
    untaken: Vec<(PathBuf, Find)>,
    /// The files that are nobody's.
    left: Vec<PathBuf>,
}

/// What one problem gets: `test/1.in` with `1.out` as a case, and `test/big.in` as unused.
#[derive(Default)]
struct Share {
    cases: Vec<StoredCase>,
    unused: Vec<Unused>,
    programs_own: Vec<PathBuf>,
    /// Whether any case lies with one task's solution alone, as `2024/A/1.in` does.
    has_one_tasks_case: bool,
}

impl Shares {
    /// By the first three rows.
    pub fn hand_out(&mut self, project: &Project, homes: &Homes, home: &Home) {
        let programs_by_name = programs_by_name(home.programs);
        let finder = Finder {
            home: home.folder,
            has_programs: &|folder| homes.has_programs(folder),
            is_a_programs: &|name| programs_by_name.contains_key(&comparable(name)),
        };
        let only_problem = home.programs.iter().map(|file| &*file.id).all_equal_value().ok();
        for find in finder.among(&home.files) {
            let named = find.name.split('/').find_map(|part| named_in(part, &programs_by_name));
            let ids = match (home.owner, named) {
                (Some(id), _) => vec![id],
                (None, _) if !find.is_near => Vec::new(),
                (None, Some(files)) => files.iter().map(|file| &*file.id).unique().collect(),
                (None, None) => Vec::from_iter(only_problem.filter(|_| is_anonymous(&find.name))),
            };
            for id in &ids {
                let own = named.unwrap_or(home.programs).iter().filter(|file| file.id == *id);
                let task = own.map(|file| file.task_in_doubt()).all_equal_value().ok().flatten();
                let share = self.of(id);
                share.has_one_tasks_case |= task.is_some() && matches!(find.kind, Kind::Case(_));
                share.take(&find, None);
            }
            if ids.is_empty() && !lists_samples(project, home.folder, &find.files[0]) {
                self.untaken.push((home.folder.into(), find));
            }
        }
    }

    /// By the other rows.
    pub fn name_the_rest(&mut self, root: &Path, solutions: &[SolutionFile], idle: &[IdleEntry]) {
        if self.untaken.is_empty() && idle.is_empty() {
            return;
        }
        let mentions = Mentions::of(root, solutions);
        let solved_in: HashSet<&Path> =
            solutions.iter().flat_map(|file| homes(&file.path)).collect();
        for (home, find) in std::mem::take(&mut self.untaken) {
            if matches!(find.kind, Kind::ProgramsOwn) {
                self.by_home.entry(home).or_default().take(&find, None);
                continue;
            }
            let ids = mentions.on_the_way_to(&home.join(&find.name));
            // `test/2000_1.in` and `test/f/1.in` are of problems that are not solved here.
            let first_name = find.name.split('/').next().unwrap_or_default();
            let is_anothers = has_a_long_number(first_name) || Task::named(first_name).is_some();
            if !ids.is_empty() {
                ids.iter().for_each(|id| self.of(id).take(&find, Some(MENTIONED)));
            } else if find.is_near && solved_in.contains(&*home) && !is_anothers {
                self.by_home.entry(home).or_default().take(&find, Some(OF_SEVERAL));
            } else {
                self.left.extend(find.files);
            }
        }
        for IdleEntry { path, id } in idle {
            let ids = id
                .as_ref()
                .map_or_else(|| mentions.on_the_way_to(path), |id| mentions.called(root, id));
            ids.iter().for_each(|id| {
                self.of(id).unused.push(Unused { path: path.clone(), reason: MENTIONED })
            });
            // A problem that has no solution yet is listed as that.
            self.left.extend((ids.is_empty() && id.is_none()).then(|| path.clone()));
        }
    }

    fn of(&mut self, id: &str) -> &mut Share {
        self.by_id.entry(id.into()).or_default()
    }

    pub fn has_cases_for(&self, id: &str) -> bool {
        self.by_id.get(id).is_some_and(|share| !share.cases.is_empty())
    }

    /// `solutions` are all of the problem `id`. What other tools' readers have taken is in `samples` already.
    pub fn give(&self, id: &str, solutions: &[&SolutionFile], samples: &mut Samples) {
        let of_its_homes = solutions.iter().flat_map(|file| homes(&file.path)).unique();
        let of_its_homes = of_its_homes.filter_map(|home| self.by_home.get(home));
        let mut unused = Vec::new();
        for share in self.by_id.get(id).into_iter().chain(of_its_homes) {
            samples.cases.extend(share.cases.iter().cloned().map(Recipe::Stored));
            samples.programs_own.extend(share.programs_own.iter().cloned());
            unused.extend(share.unused.iter().filter(|file| !samples.has_taken(&file.path)));
        }
        samples.warnings.extend(unused::warnings(id, unused));
        if self.by_id.get(id).is_some_and(|share| share.has_one_tasks_case) {
            samples.faults.extend(fault_of_two_tasks(id, solutions));
        }
    }

    /// For a program that is no solution, whose own warnings `list` and `test` never show.
    pub fn leave(&mut self, id: &str) {
        let unused = self.by_id.get(id).into_iter().flat_map(|share| &share.unused);
        self.left.extend(unused.map(|file| file.path.clone()));
    }

    pub fn warning_of_what_is_left(&self) -> Option<String> {
        (!self.left.is_empty()).then(|| unused::not_read(&self.left, OF_NO_SOLUTION))
    }

    /// The IDs of the problems that have `file` among their samples, whether it is used or not.
    pub fn problems_with(&self, file: &Path) -> Vec<String> {
        let has_it = |share: &Share| {
            let cases = share.cases.iter().flat_map(StoredCase::paths);
            cases.chain(share.unused.iter().map(|unused| &unused.path)).any(|path| path == file)
        };
        self.by_id.iter().filter(|(_, share)| has_it(share)).map(|(id, _)| id.clone()).collect()
    }
}

impl Share {
    /// A case is not run where there is a `doubt` whose it is.
    fn take(&mut self, find: &Find, doubt: Option<&'static str>) {
        let reason = match (&find.kind, doubt) {
            (Kind::Case(case), None) => return self.cases.push(case.clone()),
            (Kind::ProgramsOwn, _) => return self.programs_own.extend(find.files.clone()),
            (Kind::Case(_), Some(reason)) | (&Kind::NotRead(reason), _) => reason,
        };
        self.unused.extend(find.files.iter().map(|path| Unused { path: path.clone(), reason }));
    }
}

/// One task's sample must not fail another task, and nothing tells whether these are two.
fn fault_of_two_tasks(id: &str, solutions: &[&SolutionFile]) -> Option<String> {
    let with_a_task = solutions.iter().filter(|file| file.task_in_doubt().is_some());
    let [first, second] = with_a_task.unique_by(|file| file.task_in_doubt()).next_array()?;
    Some(format!(
        "{} and {} are both taken for problem {id}, and do not share their samples. If they solve \
         one problem, move the samples to testdata/{id}. If not, take the number out of their \
         paths, or for Codeforces move them under a folder called codeforces",
        short_path(&first.path),
        short_path(&second.path)
    ))
}

type ProgramsByName<'a> = HashMap<String, Vec<&'a SolutionFile>>;

/// Under each name that a program goes by, in lower case.
fn programs_by_name<'a>(programs: &[&'a SolutionFile]) -> ProgramsByName<'a> {
    let mut by_name = ProgramsByName::new();
    for file in programs {
        let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
        let names = [&*stem, &file.name].into_iter().flat_map(|name| [name, id::of_binary(name)]);
        for name in names.chain([&*file.id]).dedup() {
            by_name.entry(comparable(name)).or_default().push(file);
        }
    }
    by_name
}

/// The longest name that `part` is, or that it starts with before a `_`, a `-` or a number.
fn named_in<'a>(part: &str, programs: &'a ProgramsByName) -> Option<&'a [&'a SolutionFile]> {
    let part = comparable(part);
    let starts = part.rmatch_indices(['_', '-', '.']).map(|(end, _)| &part[..end]);
    let mut names = [&*part].into_iter().chain(starts).chain([unnumbered(&part)]);
    names.find_map(|name| programs.get(name)).map(Vec::as_slice)
}

/// Such as `sample-1`, `in1` or `2.in`.
fn is_anonymous(name: &str) -> bool {
    let name = comparable(name);
    let start = unnumbered(&name);
    name[start.len()..].starts_with(char::is_numeric)
        && ANONYMOUS.contains(&start.trim_end_matches(['-', '_']))
}

/// Less its extension, and a number before that.
fn unnumbered(name: &str) -> &str {
    name.rsplit_once('.')
        .map_or(name, |(stem, _)| stem)
        .trim_end_matches(|c: char| c.is_ascii_digit())
}

/// Windows and macOS take `A` and `a` for one name, and macOS saves a Korean syllable as its letters.
fn comparable(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}
