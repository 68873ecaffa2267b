//! A home is a folder that holds solutions. Every other file below the root goes with one home:
//!
//! | File | Its home | Why |
//! |---|---|---|
//! | `1000/data/secret/1.in` | `1000`, which holds `main.py` | The problem has that folder to itself |
//! | `abc300/testcases/a/1.in` | `abc300`, the package of `src/bin/a.rs` | It is the nearest above |
//! | `old/1.in` | The root | No other is above it |

use super::finds::FOLDERS_OF_TESTS;
use super::SolutionFile;
use crate::problem::unused::is_note_or_picture;
use crate::site::layout::is_a_usual_name;
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// `1000`, with the program `1000/main.py` and the file `1000/data/secret/1.in`.
pub struct Home<'a> {
    pub folder: &'a Path,
    pub programs: &'a [&'a SolutionFile],
    /// The problem that has the folder to itself.
    pub owner: Option<&'a str>,
    pub files: Vec<PathBuf>,
}

/// A solution's own folder and, for `src/main.rs`, `src/bin/a.rs` or `src/bin/a/main.rs`, its package's.
pub fn homes(solution: &Path) -> impl Iterator<Item = &Path> {
    let above = |steps| solution.ancestors().nth(steps);
    let is_in_src_bin =
        |steps| above(steps).is_some_and(|folder: &Path| folder.ends_with("src/bin"));
    let package = if is_in_src_bin(1) {
        above(3)
    } else if solution.ends_with("main.rs") && is_in_src_bin(2) {
        above(4)
    } else {
        above(2).filter(|_| solution.ends_with("src/main.rs"))
    };
    solution.parent().into_iter().chain(package)
}

/// Where the programs lie.
pub struct Homes<'a> {
    root: &'a Path,
    programs: HashMap<&'a Path, Vec<&'a SolutionFile>>,
    /// Maps a folder to the problem of all solutions below it, if that is only one.
    of_solutions: HashMap<&'a Path, Option<&'a str>>,
    /// The same for the programs that name no problem.
    of_others: HashMap<&'a Path, Option<&'a str>>,
}

impl<'a> Homes<'a> {
    pub fn of(root: &'a Path, files: &'a [SolutionFile]) -> Self {
        let (solutions, mut others): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| file.names_a_problem());
        // A script among the tests, such as `test/run.py`, takes none of them away.
        others.retain(|file| {
            !FOLDERS_OF_TESTS.iter().any(|name| file.path.with_file_name("").ends_with(name))
        });
        let with_its_homes =
            |&file: &&'a SolutionFile| homes(&file.path).map(move |home| (home, file));
        Self {
            root,
            programs: solutions.iter().chain(&others).flat_map(with_its_homes).into_group_map(),
            of_solutions: only_problems(&solutions),
            of_others: only_problems(&others),
        }
    }

    pub fn has_programs(&self, folder: &Path) -> bool {
        self.programs.contains_key(folder)
    }

    /// The homes that have any of these files. `id_of` gives the ID that a `main.rs` in a folder would have.
    pub fn with_their_files(
        &'a self,
        listed: Vec<(PathBuf, Vec<PathBuf>)>,
        id_of: impl Fn(&Path) -> String,
    ) -> Vec<Home<'a>> {
        let (mut owners, mut files_by_home) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (folder, mut files) in listed {
            files.retain(|file| {
                !is_note_or_picture(&file.file_name().unwrap_or_default().to_string_lossy())
            });
            if files.is_empty() {
                continue;
            }
            let above = folder.ancestors().filter_map(|folder| self.programs.get_key_value(folder));
            let above = above.map(|(home, _)| *home).collect_vec();
            let has_an_owner = |home: &&'a Path| {
                owners.entry(*home).or_insert_with(|| self.owner_of(home, &id_of)).is_some()
            };
            // `1000/old/slow.py` does not take `1000/old/1.in` away from the rest of `1000`.
            let home = above.iter().copied().rfind(has_an_owner).or(above.first().copied());
            files_by_home.entry(home.unwrap_or(self.root)).or_default().extend(files);
        }
        let home = |(folder, files)| Home {
            folder,
            programs: self.programs.get(folder).map_or(&[][..], |all| all),
            owner: owners.get(folder).copied().flatten(),
            files,
        };
        files_by_home
            .into_iter()
            .sorted_by_key(|(folder, _)| folder.as_os_str())
            .map(home)
            .collect()
    }

    /// As in `a/main.py`, `a/a.cpp` or `1753/dijkstra.rs`, the folder itself has to stand for the problem.
    fn owner_of(&self, home: &Path, id_of: impl Fn(&Path) -> String) -> Option<&'a str> {
        // A module beside the solution is no second problem.
        let id = (*self.of_solutions.get(home).or(self.of_others.get(home))?)?;
        let leaves_it_to_the_folder = |file: &SolutionFile| {
            let stem = file.path.file_stem().unwrap_or_default();
            is_a_usual_name(&stem.to_string_lossy())
                || stem.eq_ignore_ascii_case(home.file_name().unwrap_or_default())
        };
        // A package with `src/bin` is for several problems, even while it has one.
        let is_in_it =
            |file: &&SolutionFile| file.id == id && !file.path.starts_with(home.join("src/bin"));
        let mut own = self.programs[home].iter().copied().filter(is_in_it).peekable();
        own.peek()?;
        (own.any(leaves_it_to_the_folder) || id_of(home) == id).then_some(id)
    }
}

fn only_problems<'a>(files: &[&'a SolutionFile]) -> HashMap<&'a Path, Option<&'a str>> {
    let mut problems = HashMap::new();
    for file in files {
        for folder in file.path.ancestors().skip(1) {
            match problems.entry(folder).or_insert(Some(&*file.id)) {
                None => break,
                Some(id) if *id == file.id => {}
                other => *other = None,
            }
        }
    }
    problems
}
