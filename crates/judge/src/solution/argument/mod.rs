//! What a command's arguments mean: a problem, and the solutions that were named.
//! Each command asks once, before it does anything else.

mod letter;
mod meaning;
mod word;

use crate::terminal::report::{note, visible};
use anyhow::{bail, ensure, Context, Result};
use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::files::text::{short_path, whole_path};
use boj_harness::language::{is_in_another_language, Language};
use boj_harness::problem::{id, Problem};
use boj_harness::store::project::{judge_command, Project};
use itertools::Itertools;
use meaning::{listed, of_folder, Meaning, Need};
use std::path::{Path, PathBuf};
use word::nearest;

pub struct Target {
    pub problem: Problem,
    /// The one that was named, or the default in src/bin, or else all that the problem has.
    pub solutions: Vec<PathBuf>,
    /// Names the problem's other solutions, where only its default is taken.
    pub note_on_the_others: Option<String>,
    pub collection: Collection,
    /// What was typed, if that is the problem's page.
    pub url: Option<String>,
    /// What was typed, if that is a folder.
    pub folder: Option<PathBuf>,
    /// What was typed, if it names nothing here.
    unknown_word: Option<String>,
}

pub enum Selection {
    Problem(Box<Target>),
    /// The solutions in a folder that is no one problem's.
    Folder {
        collection: Box<Collection>,
        solutions: Vec<SolutionFile>,
        /// The folders of that name, and the files that are named for such a contest.
        places: Vec<PathBuf>,
    },
}

impl Selection {
    /// With `file`, the argument names only the problem.
    pub fn of(project: &Project, argument: &str, file: Option<&Path>) -> Result<Self> {
        let need = if file.is_some() { Need::Problem } else { Need::Solutions };
        let mut selection = resolve(project, argument, need)?;
        if let (Self::Problem(target), Some(file)) = (&mut selection, file) {
            target.take_as_a_solution(project, file)?;
        }
        Ok(selection)
    }
}

impl Target {
    /// One problem, which need not exist yet.
    pub fn of(project: &Project, argument: &str) -> Result<Self> {
        Self::alone(resolve(project, argument, Need::Problem)?, argument)
    }

    /// The problem that `new` starts, and the file that the argument names, if it names one. A task's
    /// letter names a file with this `extension`.
    pub fn to_start(
        project: &Project,
        argument: &str,
        extension: &str,
    ) -> Result<(Self, Option<PathBuf>)> {
        let file = match as_a_source(argument) {
            Some(file) => Some(file.into()),
            None => letter::new_file(&project.root, argument, extension)?,
        };
        let argument = file.as_deref().map_or(argument.into(), Path::to_string_lossy);
        let target = Self::alone(resolve(project, &argument, Need::NewProblem)?, &argument)?;
        Ok((target, file))
    }

    /// One solution. Any source file will do, also one whose problem cannot be read.
    pub fn solution_and_any_problem(
        project: &Project,
        argument: &str,
    ) -> Result<(Option<Problem>, PathBuf)> {
        match (Self::problem_and_solution(project, argument, None), as_a_source(argument)) {
            (Ok((problem, path)), _) => Ok((Some(problem), path)),
            (Err(_), Some(file)) => Ok((None, file.into())),
            (Err(error), None) => Err(error),
        }
    }

    /// One problem, which may have no solution.
    pub fn with_any_solutions(project: &Project, argument: &str) -> Result<Self> {
        Self::alone(Selection::of(project, argument, None)?, argument)
    }

    /// One problem and one solution: `file`, if that is given.
    pub fn problem_and_solution(
        project: &Project,
        argument: &str,
        file: Option<&Path>,
    ) -> Result<(Problem, PathBuf)> {
        Self::alone(Selection::of(project, argument, file)?, argument)?.only_solution()
    }

    fn alone(selection: Selection, argument: &str) -> Result<Self> {
        match selection {
            Selection::Problem(target) => Ok(*target),
            Selection::Folder { solutions, .. } => {
                bail!("{argument} is a folder, so name one solution in it:{}", listed(&solutions))
            }
        }
    }

    pub fn only_solution(self) -> Result<(Problem, PathBuf)> {
        self.require_a_solution()?;
        match &self.solutions[..] {
            [only] => {
                if let Some(others) = &self.note_on_the_others {
                    note(others);
                }
                Ok((self.problem, only.clone()))
            }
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
        if self.solutions.is_empty() {
            if let Some(file) = self.collection.solution_in_another_language(id) {
                Language::of(file)?;
            }
        }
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
    fn take_as_a_solution(&mut self, project: &Project, path: &Path) -> Result<()> {
        let file = self.collection.file(&whole_path(path)?);
        if file.id == self.problem.id {
            if !self.collection.has(&file.path) {
                self.collection = Collection::around(project, &file.path)?;
            }
            self.problem = self.collection.problem_of(&file)?;
        }
        self.solutions = vec![path.into()];
        self.note_on_the_others = None;
        Ok(())
    }
}

fn is_url(argument: &str) -> bool {
    argument.contains("://") || id::of_page(argument, "").is_some()
}

pub fn as_a_source(argument: &str) -> Option<&Path> {
    let path = Path::new(argument);
    (Language::by_extension(path).is_some() && !is_url(argument)).then_some(path)
}

fn resolve(project: &Project, argument: &str, need: Need) -> Result<Selection> {
    if let Some(file) = as_a_source(argument) {
        return Ok(Selection::Problem(Box::new(of_a_source(project, file)?)));
    }
    let (collection, path) = (Collection::of(project)?, Path::new(argument));
    let folder = path.is_dir().then(|| whole_path(path)).transpose()?;
    let url = is_url(argument).then(|| argument.to_string());
    let meaning = meaning_of(&collection, argument, folder.as_deref(), need)?;
    let names_files = matches!(meaning, Meaning::Files(_));
    let (problem, files) = match meaning {
        Meaning::Folders(solutions, places) => {
            let places = folder.map_or(places, |here| vec![here]);
            return Ok(Selection::Folder { collection: Box::new(collection), solutions, places });
        }
        Meaning::Files(files) => (collection.problem_of(&files[0])?, files),
        Meaning::ProblemOf(file) => {
            (collection.problem_of(&file)?, default_solutions(&collection, &file.id))
        }
        Meaning::Problem(id) if url.is_some() && need == Need::NewProblem => {
            (collection.problem_at(&id, argument)?, default_solutions(&collection, &id))
        }
        Meaning::Problem(id) => (collection.problem(&id)?, default_solutions(&collection, &id)),
    };
    let unknown_word = (!problem.folder.exists()).then(|| argument.into());
    let solutions = files.into_iter().map(|file| file.path).collect_vec();
    let note_on_the_others =
        if names_files { None } else { note_on_the_others(&collection, &problem.id, &solutions) };
    let target =
        Target { problem, solutions, note_on_the_others, collection, url, folder, unknown_word };
    Ok(Selection::Problem(Box::new(target)))
}

fn note_on_the_others(collection: &Collection, id: &str, taken: &[PathBuf]) -> Option<String> {
    let others = collection.solutions_of(id).into_iter().filter(|file| !taken.contains(&file.path));
    let names = others.map(|file| visible(&short_path(&file.path))).join(", ");
    if names.is_empty() {
        return None;
    }
    Some(format!("note: {id} is also solved by {names}. To use such a file, give its path."))
}

fn of_a_source(project: &Project, file: &Path) -> Result<Target> {
    let path = whole_path(file)?;
    let collection = Collection::around(project, &path)?;
    let (problem, solutions) = (collection.problem_of(&collection.file(&path))?, vec![file.into()]);
    let (note_on_the_others, url, folder, unknown_word) = Default::default();
    Ok(Target { problem, solutions, note_on_the_others, collection, url, folder, unknown_word })
}

/// For all but a source file. `folder` is the argument's whole path, if that is a folder.
fn meaning_of(
    collection: &Collection,
    argument: &str,
    folder: Option<&Path>,
    need: Need,
) -> Result<Meaning> {
    if is_url(argument) {
        let id = id::of_page(argument, "").or_else(|| collection.id_with_url(argument));
        return id.map(Meaning::Problem).with_context(|| {
            format!(
                "{argument:?} is no problem's page on BOJ, AtCoder or Codeforces, and no \
                 problem.toml has that url"
            )
        });
    }
    if is_in_another_language(argument.as_ref()) && Path::new(argument).is_file() {
        Language::of(argument.as_ref())?;
    }
    match folder.filter(|_| id::check(argument).is_err() && need != Need::NewProblem) {
        Some(folder) => Ok(of_folder(collection, folder)),
        None => word::meaning(collection, argument, need),
    }
}

pub fn default_solutions(collection: &Collection, id: &str) -> Vec<SolutionFile> {
    let all = collection.solutions_of(id);
    let is_default = |file: &&SolutionFile| file.binary.as_deref().map(id::of_binary) == Some(id);
    match all.iter().copied().filter(is_default).exactly_one() {
        Ok(default) => vec![default.clone()],
        Err(_) => all.into_iter().cloned().collect(),
    }
}
