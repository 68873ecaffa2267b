//! What a command's arguments mean: a problem, and the solutions that were named.
//! Each command asks once, at its door.

mod word;

pub use word::contest_folder;

use anyhow::{bail, ensure, Context, Result};
use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::files::text::{short_path, whole_path};
use boj_harness::language::Language;
use boj_harness::problem::{id, Problem};
use boj_harness::store::project::{judge_command, Project};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use word::{listed, nearest, of_folder, of_word, Meaning, Need};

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
