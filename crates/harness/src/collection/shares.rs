//! Shares out what lies in one folder among the problems that are solved there.
//!
//! Where a problem has the folder to itself, all in its folders of tests is that problem's.
//! Otherwise a file's name or subfolder has to tell its solution, except that `sample-1` and its
//! kin go to the folder's only problem. Each problem is warned of what is nobody's.

use super::finds::{self, is_a_scratch_name, Find, Kind};
use super::SolutionFile;
use crate::other_tools::lists_samples;
use crate::problem::cases::{Recipe, StoredCase};
use crate::problem::id;
use crate::problem::surroundings::Samples;
use crate::problem::unused::Unused;
use crate::site::layout::is_a_usual_name;
use crate::store::project::Project;
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

const UNPAIRED: &str =
    "a case is one input with one answer, such as NAME.in with NAME.ans or NAME.out";
const NOBODYS: &str = "no solution there has that name: start the name with a solution's and a `_`";
const ANONYMOUS: &str =
    "their folder holds several problems, and their names do not tell whose they are";
const IN_ANOTHER_FORM: &str = "beside a solution called A, a case is A_1.in with A_1.out";
const YAML: &str = "cargo-compete's YAML serves only the binary of its name in src/bin";
const SETTINGS: &str = "a problem's settings are read from its folder in testdata";
const HELPER: &str = "a problem's helpers are read from its folder in testdata";

/// Gives the ID that a `main.rs` in a folder would have.
pub type IdOfFolder<'a> = &'a dyn Fn(&Path) -> String;

/// A program in the folder.
#[derive(Clone)]
pub struct Owner {
    id: String,
    /// Its file's name less the extension, and the name that it goes by.
    names: [String; 2],
    names_a_problem: bool,
}

impl Owner {
    pub fn of(file: &SolutionFile) -> Self {
        let stem = file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let names = [stem, file.name.clone()];
        Self { id: file.id.clone(), names, names_a_problem: file.names_a_problem() }
    }
}

#[derive(Default)]
pub struct Shares {
    by_id: HashMap<String, Share>,
    nobodys: Share,
    /// What could not be listed.
    faults: Vec<String>,
}

/// What one problem gets: `test/1.in` with `1.out` as a case, and `test/big.in` as unused.
#[derive(Default)]
struct Share {
    cases: Vec<StoredCase>,
    unused: Vec<Unused>,
    near_misses: Vec<PathBuf>,
    /// The files that another tool's reader takes.
    read_elsewhere: Vec<PathBuf>,
}

/// Tells whose a file is.
struct Household<'a> {
    /// Maps a name, in lower case, to IDs. A source in another language has a name and no ID.
    by_name: HashMap<String, Vec<&'a str>>,
    with_the_folder_to_itself: Option<&'a str>,
    only_problem: Option<&'a str>,
}

impl Shares {
    pub fn of(
        project: &Project,
        folder: &Path,
        owners: &[Owner],
        id_of_folder: IdOfFolder,
    ) -> Self {
        let (finds, faults) = finds::in_folder(folder);
        let mut shares = Self { faults, ..Self::default() };
        if finds.is_empty() {
            return shares;
        }
        let household = Household::of(folder, owners, &finds, id_of_folder);
        for find in &finds {
            let is_quiet = match &find.kind {
                Kind::InAnotherForm(files) => files.len() == 1 || household.may_print_to(find),
                Kind::Yaml(file) => lists_samples(project, folder, file),
                _ => false,
            };
            match household.owners_of(find) {
                Some(ids) => ids.into_iter().for_each(|id| {
                    shares.by_id.entry(id.into()).or_default().take(find, is_quiet);
                }),
                None => shares.nobodys.take_as_nobodys(find, is_quiet),
            }
        }
        shares
    }

    pub fn give(&self, id: &str, samples: &mut Samples) {
        samples.warnings.extend(self.faults.iter().cloned());
        for share in self.by_id.get(id).into_iter().chain([&self.nobodys]) {
            samples.cases.extend(share.cases.iter().cloned().map(Recipe::Stored));
            samples.near_misses.extend(share.near_misses.iter().cloned());
            for file in &share.unused {
                let is_parsed = samples.parsed.iter().any(|(parsed, _)| *parsed == file.path);
                if !is_parsed && !samples.not_read.contains(&file.path) {
                    samples.unused.push(file.clone());
                }
            }
        }
    }

    pub fn problems_with(&self, file: &Path) -> Vec<String> {
        let has_it = |share: &Share| {
            let cases = share.cases.iter().flat_map(StoredCase::paths);
            let unused = share.unused.iter().map(|unused| &unused.path);
            cases.chain(unused).chain(&share.read_elsewhere).any(|path| path == file)
        };
        self.by_id.iter().filter(|(_, share)| has_it(share)).map(|(id, _)| id.clone()).collect()
    }
}

impl Share {
    fn take(&mut self, find: &Find, is_quiet: bool) {
        match &find.kind {
            Kind::Case(case) => self.cases.push(case.clone()),
            Kind::Unpaired(file) => self.leave_out([file], UNPAIRED),
            Kind::InAnotherForm(files) if is_quiet => self.near_misses.extend(files.clone()),
            Kind::InAnotherForm(files) => self.leave_out(files, IN_ANOTHER_FORM),
            Kind::Yaml(file) if is_quiet => self.read_elsewhere.push(file.clone()),
            Kind::Yaml(file) => self.leave_out([file], YAML),
            Kind::Settings(file) => self.leave_out([file], SETTINGS),
            Kind::Helper(file) => self.leave_out([file], HELPER),
            Kind::OtherLanguage => {}
        }
    }

    fn take_as_nobodys(&mut self, find: &Find, is_quiet: bool) {
        match &find.kind {
            Kind::Case(case) if find.is_anonymous => self.leave_out(case.paths(), ANONYMOUS),
            Kind::Case(case) => self.leave_out(case.paths(), NOBODYS),
            _ => self.take(find, is_quiet),
        }
    }

    fn leave_out<'a>(
        &mut self,
        files: impl IntoIterator<Item = &'a PathBuf>,
        reason: &'static str,
    ) {
        self.unused.extend(files.into_iter().map(|path| Unused { path: path.clone(), reason }));
    }
}

impl<'a> Household<'a> {
    fn of(folder: &Path, owners: &'a [Owner], finds: &[Find], id_of_folder: IdOfFolder) -> Self {
        let mut by_name: HashMap<String, Vec<&str>> = HashMap::new();
        for Owner { id, names, .. } in owners {
            let names = names.iter().flat_map(|name| [name, id::of_binary(name)]);
            for name in names.chain([id.as_str()]) {
                by_name.entry(comparable(name)).or_default().push(id);
            }
        }
        for find in finds.iter().filter(|find| matches!(find.kind, Kind::OtherLanguage)) {
            by_name.entry(comparable(stem(&find.name))).or_default();
        }
        Self {
            by_name,
            with_the_folder_to_itself: with_the_folder_to_itself(folder, owners, id_of_folder),
            only_problem: owners.iter().map(|owner| &*owner.id).all_equal_value().ok(),
        }
    }

    /// `None` if it is nobody's.
    fn owners_of(&self, find: &Find) -> Option<Vec<&'a str>> {
        let has_no_owners_name = matches!(find.kind, Kind::Settings(_) | Kind::Helper(_));
        let goes_with_the_folder =
            find.is_in_a_folder_of_tests || find.is_anonymous || has_no_owners_name;
        if let Some(id) = self.with_the_folder_to_itself.filter(|_| goes_with_the_folder) {
            return Some(vec![id]);
        }
        // A number in a folder of tests may count the samples, or be a problem's.
        let by_name = find.name.split('/').find_map(|part| self.named_in(part));
        by_name.or(self.only_problem.filter(|_| find.is_anonymous).map(|id| vec![id]))
    }

    /// The longest name that `part` is, or that it starts with before a `_`, a `-` or a number.
    fn named_in(&self, part: &str) -> Option<Vec<&'a str>> {
        let part = comparable(part);
        let starts = part.rmatch_indices(['_', '-', '.']).map(|(end, _)| &part[..end]);
        let unnumbered = stem(&part).trim_end_matches(|c: char| c.is_ascii_digit());
        let mut names = [&*part].into_iter().chain(starts).chain([unnumbered]);
        let ids = names.find_map(|name| self.by_name.get(name))?;
        Some(ids.iter().copied().unique().collect())
    }

    /// Whether a pair such as `A.in` with `A.out` may be a program's own input and output.
    fn may_print_to(&self, pair: &Find) -> bool {
        is_a_scratch_name(&pair.name) || self.by_name.contains_key(&comparable(&pair.name))
    }
}

/// As in `a/main.py`, `a/a.cpp` or `1753/dijkstra.rs`, the folder itself has to stand for the problem.
fn with_the_folder_to_itself<'a>(
    folder: &Path,
    owners: &'a [Owner],
    id_of_folder: IdOfFolder,
) -> Option<&'a str> {
    // A module beside the solution is no second problem.
    let has_a_named_one = owners.iter().any(|owner| owner.names_a_problem);
    let owners = owners.iter().filter(|owner| owner.names_a_problem || !has_a_named_one);
    let id = owners.clone().map(|owner| &*owner.id).all_equal_value().ok()?;

    let folders_name = comparable(&folder.file_name().unwrap_or_default().to_string_lossy());
    let leaves_it_to_the_folder = |Owner { names: [stem, _], .. }: &Owner| {
        is_a_usual_name(stem) || comparable(stem) == folders_name
    };
    (owners.clone().any(leaves_it_to_the_folder) || id_of_folder(folder) == id).then_some(id)
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Windows and macOS take `A` and `a` for one name, and macOS saves a Korean syllable as its letters.
fn comparable(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}
