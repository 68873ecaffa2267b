//! What a command's arguments mean: a problem, and the solutions that were named.
//!
//! Each command asks once, at its door. A word means the first of these that exists, and nothing
//! else is ever guessed from it:
//!
//! 1. A task of the contest in the current folder: `a`.
//! 2. A problem's ID: `1753`.
//! 3. A solution's name: `p1753_spfa`.
//! 4. Either of those with or without a `p`.
//! 5. An ID after a known prefix: `boj1000`, `q01000`.
//! 6. A folder of solutions: `abc300`.

use anyhow::{bail, ensure, Context, Result};
use boj_harness::collection::{without_a_prefix, Collection, SolutionFile};
use boj_harness::files::text::{short_path, whole_path};
use boj_harness::language::Language;
use boj_harness::problem::{id, Problem};
use boj_harness::site::layout::Task;
use boj_harness::store::project::{judge_command, Project};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Target {
    pub problem: Problem,
    /// The one that was named, or the default in src/bin, or else all that the problem has.
    pub solutions: Vec<PathBuf>,
    pub collection: Collection,
    /// What was typed, if it names nothing here.
    unknown_word: Option<String>,
}

pub enum Scope {
    Problem(Box<Target>),
    /// The solutions in a folder that is no one problem's.
    Folder(Box<Collection>, Vec<SolutionFile>),
}

enum Meaning {
    /// At least one, all of one problem.
    Files(Vec<SolutionFile>),
    /// With whatever solutions it has.
    Problem(String),
    /// The problem that this file would solve, if it existed.
    ProblemOf(Box<SolutionFile>),
    Folder(Vec<SolutionFile>),
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Solutions,
    /// The problem need not exist yet.
    Problem,
}

impl Scope {
    /// With `file`, the argument names only the problem.
    pub fn of(project: &Project, argument: &str, file: Option<&Path>) -> Result<Self> {
        let need = if file.is_some() { Need::Problem } else { Need::Solutions };
        let mut scope = resolve(project, argument, need)?;
        if let (Self::Problem(target), Some(file)) = (&mut scope, file) {
            target.take_as_a_solution(file)?;
        }
        Ok(scope)
    }
}

impl Target {
    /// One problem, which need not exist yet.
    pub fn of(project: &Project, argument: &str) -> Result<Self> {
        Self::alone(resolve(project, argument, Need::Problem)?, argument)
    }

    /// One problem, which may have no solution.
    pub fn with_any_solutions(project: &Project, argument: &str) -> Result<Self> {
        Self::alone(Scope::of(project, argument, None)?, argument)
    }

    /// One problem and one solution: `file`, if that is given.
    pub fn one(
        project: &Project,
        argument: &str,
        file: Option<&Path>,
    ) -> Result<(Problem, PathBuf)> {
        Self::alone(Scope::of(project, argument, file)?, argument)?.only_solution()
    }

    fn alone(scope: Scope, argument: &str) -> Result<Self> {
        match scope {
            Scope::Problem(target) => Ok(*target),
            Scope::Folder(_, files) => {
                bail!("{argument} is a folder, so name one solution in it:{}", listed(&files))
            }
        }
    }

    pub fn only_solution(self) -> Result<(Problem, PathBuf)> {
        self.require_a_solution()?;
        match &self.solutions[..] {
            [only] => Ok((self.problem, only.clone())),
            all => bail!(
                "problem {} has {} solutions, so name one by its path:\n  {}",
                self.problem.id,
                all.len(),
                all.iter().map(|path| short_path(path)).join("\n  ")
            ),
        }
    }

    pub fn require_a_solution(&self) -> Result<()> {
        let (id, judge) = (&self.problem.id, judge_command(&self.problem.root));
        if let (Some(word), []) = (&self.unknown_word, &self.solutions[..]) {
            bail!(
                "unknown problem {id}{}: `{judge} new {id}` starts it",
                nearest(&self.collection, word)
            );
        }
        ensure!(
            !self.solutions.is_empty(),
            "problem {id} has no solution: `{judge} new {id}` starts one"
        );
        Ok(())
    }

    /// The samples beside the file count only if it is of this problem by itself.
    fn take_as_a_solution(&mut self, path: &Path) -> Result<()> {
        let file = self.collection.file(&whole_path(path)?);
        if file.id == self.problem.id {
            self.problem = self.collection.problem_of(&file)?;
        }
        self.solutions = vec![path.into()];
        Ok(())
    }
}

pub fn is_url(argument: &str) -> bool {
    argument.contains("://") || id::of_page(argument, "").is_some()
}

pub fn is_source(argument: &str) -> bool {
    Language::by_extension(argument.as_ref()).is_some() && !is_url(argument)
}

fn resolve(project: &Project, argument: &str, need: Need) -> Result<Scope> {
    if is_source(argument) {
        let path = whole_path(argument.as_ref())?;
        let collection = Collection::around(project, &path)?;
        let problem = collection.problem_of(&collection.file(&path))?;
        let solutions = vec![argument.into()];
        return Ok(Scope::Problem(Box::new(Target {
            problem,
            solutions,
            collection,
            unknown_word: None,
        })));
    }
    let collection = Collection::of(project)?;
    let meaning = if is_url(argument) {
        let id = id::of_page(argument, "").or_else(|| collection.id_with_url(argument));
        Meaning::Problem(id.with_context(|| {
            format!("{argument:?} is no problem's page on BOJ, AtCoder or Codeforces, and no problem.toml has that url")
        })?)
    } else if Path::new(argument).is_dir() && id::check(argument).is_err() {
        of_folder(&collection, &whole_path(argument.as_ref())?)
    } else {
        of_word(&collection, argument, need)?
    };
    let (problem, files) = match meaning {
        Meaning::Folder(files) => return Ok(Scope::Folder(Box::new(collection), files)),
        Meaning::Files(files) => (collection.problem_of(&files[0])?, files),
        Meaning::ProblemOf(file) => {
            (collection.problem_of(&file)?, default_solutions(&collection, &file.id))
        }
        Meaning::Problem(id) => (collection.problem(&id)?, default_solutions(&collection, &id)),
    };
    let unknown_word = (!problem.folder.exists()).then(|| argument.into());
    let solutions = files.into_iter().map(|file| file.path).collect();
    Ok(Scope::Problem(Box::new(Target { problem, solutions, collection, unknown_word })))
}

fn default_solutions(collection: &Collection, id: &str) -> Vec<SolutionFile> {
    let all = collection.solutions_of(id);
    let is_default = |file: &&SolutionFile| file.binary.as_deref().map(id::of_binary) == Some(id);
    match all.iter().copied().filter(is_default).exactly_one() {
        Ok(default) => vec![default.clone()],
        Err(_) => all.into_iter().cloned().collect(),
    }
}

fn of_folder(collection: &Collection, folder: &Path) -> Meaning {
    let inside = collection.solutions.iter().filter(|file| file.path.starts_with(folder));
    let (inside, own) = (inside.cloned().collect_vec(), collection.file(&folder.join("main.rs")));
    if inside.is_empty() {
        Meaning::ProblemOf(Box::new(own))
    } else if inside.iter().all(|file| file.id == own.id) {
        Meaning::Files(inside)
    } else {
        Meaning::Folder(inside)
    }
}

fn of_word(collection: &Collection, word: &str, need: Need) -> Result<Meaning> {
    if let Some(task) = of_letter(collection, word, need)? {
        return Ok(task);
    }
    let exists = |id: &str| collection.has_folder(id) || !collection.solutions_of(id).is_empty();
    let called = |is_it: &dyn Fn(&str) -> bool| {
        let all = collection.solutions.iter().chain(&collection.unnamed);
        all.filter(|file| is_it(&file.name)).cloned().collect_vec()
    };
    let bare = id::of_binary(word);
    for (id, files) in
        [(word, called(&|name| name == word)), (bare, called(&|name| id::of_binary(name) == bare))]
    {
        let is_solved = !collection.solutions_of(id).is_empty();
        if is_solved || (exists(id) && (files.is_empty() || need == Need::Problem)) {
            return Ok(Meaning::Problem(id.into()));
        }
        if !files.is_empty() {
            return of_one_problem(word, files);
        }
    }
    let unprefixed = without_a_prefix(word);
    if need == Need::Solutions && !unprefixed.as_deref().is_some_and(exists) {
        if let Some(folder) = of_a_folders_name(collection, word)? {
            return Ok(folder);
        }
    }
    Ok(Meaning::Problem(unprefixed.unwrap_or(bare.into())))
}

/// Cargo's own binary of that name comes before any other.
fn of_one_problem(word: &str, mut files: Vec<SolutionFile>) -> Result<Meaning> {
    if files.iter().any(|file| file.binary.is_some()) {
        files.retain(|file| file.binary.is_some());
    }
    ensure!(
        files.iter().map(|file| &file.id).all_equal(),
        "{word} could mean several problems, so name one by its path:{}",
        listed(&files)
    );
    Ok(Meaning::Files(files))
}

/// `None` if the word is no task's letter, or is an ID that the current folder does not hide.
fn of_letter(collection: &Collection, word: &str, need: Need) -> Result<Option<Meaning>> {
    let Some(task) = Task::named(word).filter(|task| !task.has_a_title) else { return Ok(None) };
    let contest = contest_folder(collection.root())?;
    let would_be = collection.file(&contest.join(format!("{word}.py")));
    // Cases that were stored under the bare letter always serve `test ID FILE`.
    let has_no_better_claim =
        need == Need::Problem && would_be.is_of_no_site() && !collection.has_folder(&would_be.id);
    let is_its_id =
        would_be.id == word && (need == Need::Problem || !collection.solutions_of(word).is_empty());
    if collection.has_folder(word) && (is_its_id || has_no_better_claim) {
        return Ok(Some(Meaning::Problem(word.into())));
    }
    let mut files =
        collection.solutions.iter().filter(|file| file.path.starts_with(&contest)).collect_vec();
    let is_so_named = |file: &&SolutionFile| file.name.eq_ignore_ascii_case(word);
    if files.iter().any(is_so_named) {
        files.retain(is_so_named);
    } else {
        let is_by_its_letter = |file: &&SolutionFile| {
            word.len() == task.letter.len() && file.letter.as_ref() == Some(&task.letter)
        };
        files.retain(|file| file.id == would_be.id || is_by_its_letter(file));
    }
    // The folder's own task comes before those of the contests further down.
    if files.iter().any(|file| file.id == would_be.id) {
        files.retain(|file| file.id == would_be.id);
    }
    if files.is_empty() {
        return Ok(Some(Meaning::ProblemOf(Box::new(would_be))));
    }
    of_one_problem(word, files.into_iter().cloned().collect()).map(Some)
}

/// The current folder, less a task's own folder or a package's `src/bin` at its end.
pub fn contest_folder(root: &Path) -> Result<PathBuf> {
    let mut folder = whole_path(".".as_ref())?;
    let is_inside_a_contest = |folder: &Path| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        name == "src" || name == "bin" || (name.len() <= 2 && Task::named(&name).is_some())
    };
    while folder != root && is_inside_a_contest(&folder) {
        folder.pop();
    }
    Ok(folder)
}

/// A folder here, or else any of that name, or else a contest whose files are named for it.
fn of_a_folders_name(collection: &Collection, word: &str) -> Result<Option<Meaning>> {
    let here = whole_path(word.as_ref())?;
    if collection.solutions.iter().any(|file| file.path.starts_with(&here)) {
        return Ok(Some(of_folder(collection, &here)));
    }
    let is_in_it = |file: &&SolutionFile| {
        let own_part = file.path.strip_prefix(collection.root()).unwrap_or(&file.path);
        let task = file.id.strip_prefix(word).and_then(|rest| rest.strip_prefix('_'));
        own_part.iter().any(|folder| folder.eq_ignore_ascii_case(word))
            || task.is_some_and(|task| task.len() == 1)
    };
    let files = collection.solutions.iter().filter(is_in_it).cloned().collect_vec();
    // A number that is no problem here must not lead to the problems that are filed under it.
    let is_a_number = word.bytes().all(|byte| byte.is_ascii_digit());
    let is_a_contest = files.iter().all(|file| file.id.starts_with(word));
    Ok((!files.is_empty() && (!is_a_number || is_a_contest)).then_some(Meaning::Folder(files)))
}

fn listed(files: &[SolutionFile]) -> String {
    const MOST_NAMED: usize = 8;
    let named = files.iter().take(MOST_NAMED).map(|file| format!("\n  {}", short_path(&file.path)));
    named.chain((files.len() > MOST_NAMED).then(|| "\n  ...".into())).collect()
}

/// Such as ` (nearest: p1000, p1000_fast)`.
fn nearest(collection: &Collection, word: &str) -> String {
    let names = collection.solutions.iter().flat_map(|file| [&file.name, &file.id]).unique();
    let scored = names.map(|name| (strsim::jaro_winkler(word, name), name));
    let best = scored.filter(|(score, _)| *score > 0.7).sorted_by(|a, b| b.0.total_cmp(&a.0));
    let names = best.take(3).map(|(_, name)| name).join(", ");
    if names.is_empty() {
        names
    } else {
        format!(" (nearest: {names})")
    }
}
