//! `test --watch`: follows the editor, and judges what it saves.

mod followed;
mod round;
mod saves;
mod scoreboard;

pub use followed::Followed;

use super::judge::Args;
use crate::solution::argument::Scope;
use crate::status::Status;
use crate::terminal::report::{self, note, say};
use anyhow::{anyhow, Result};
use boj_harness::collection::Collection;
use boj_harness::files::text::short_path;
use boj_harness::language::Language;
use boj_harness::problem::Problem;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::stamp;
use round::Round;
use saves::Saves;
use scoreboard::Scoreboard;
use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How often the last round's files are looked at, where no event may come for them.
const BACKSTOP: Duration = Duration::from_millis(250);
const WAITING: &str = "Watching for changes. Ctrl-C stops.";

/// Maps a file to the stamp under which it needs no judging. `listen` enters its new files here.
#[derive(Clone, Default)]
pub struct Seen(Arc<Mutex<HashMap<PathBuf, Option<String>>>>);

impl Seen {
    pub fn lock(&self) -> MutexGuard<'_, HashMap<PathBuf, Option<String>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Watch<'a> {
    root: &'a Path,
    args: &'a Args,
    saves: Saves,
    seen: Seen,
    last: Option<Round>,
    scoreboard: Scoreboard,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let followed = Followed::of(project, args)?;
    Watch::start(&project.root, args, Seen::default())?.follow(&followed)
}

impl<'a> Watch<'a> {
    /// No save is missed once this has returned.
    pub fn start(root: &'a Path, args: &'a Args, seen: Seen) -> Result<Self> {
        let saves = Saves::under(root)?;
        Ok(Self { root, args, saves, seen, last: None, scoreboard: Scoreboard::default() })
    }

    pub fn follow(mut self, followed: &Followed) -> Result<Status> {
        match followed {
            Followed::Problem(_) => self.answer(followed, BTreeSet::new())?,
            Followed::Folders(_) => say(WAITING)?,
        }
        loop {
            let saved = self.saves.next(BACKSTOP);
            if !saved.is_empty() || self.last.as_ref().is_some_and(Round::is_outdated) {
                self.answer(followed, saved)?;
            }
        }
    }

    /// Only a failure to print ends the watch.
    fn answer(&mut self, followed: &Followed, mut saved: BTreeSet<PathBuf>) -> Result<()> {
        let project = Project::at(self.root)?;
        let result = match followed {
            Followed::Problem(word) => self.judge_the_named(&project, word),
            Followed::Folders(folders) => {
                saved.retain(|path| folders.iter().any(|folder| path.starts_with(folder)));
                self.judge_the_saved(&project, saved)
            }
        };
        match result {
            Err(error) if !error.is::<io::Error>() => {
                report::error(&error);
                Ok(())
            }
            result => result,
        }
    }

    fn judge_the_named(&mut self, project: &Project, word: &str) -> Result<()> {
        let last = self.last.as_ref();
        // Its file may be gone for a moment, or its settings half written.
        let last_solutions = || last.map(|last| last.solutions.clone()).unwrap_or_default();
        let (problem, solutions) = match Scope::of(project, word, self.args.file.as_deref()) {
            Ok(Scope::Problem(target)) if !target.solutions.is_empty() => {
                (Ok(target.problem), target.solutions)
            }
            Ok(_) => (Err(anyhow!("{word} names no solution now")), last_solutions()),
            Err(error) => (Err(error), last_solutions()),
        };
        if last.is_some_and(|last| last.solutions == solutions && last.holds_for(&problem)) {
            return Ok(());
        }
        let id = last.map_or(word, |last| &last.id).to_string();
        self.play(project, &id, problem, solutions)
    }

    fn judge_the_saved(&mut self, project: &Project, mut saved: BTreeSet<PathBuf>) -> Result<()> {
        let seen = self.seen.lock();
        saved.retain(|path| {
            Language::by_extension(path).is_some() && seen.get(path) != Some(&stamp(path))
        });
        drop(seen);
        let collection = Collection::of(project)?;
        for file in collection.unnamed.iter().filter(|file| saved.contains(&file.path)) {
            if !self.last.as_ref().is_some_and(|last| last.snapshot.has(&file.path)) {
                note(format!("{} names no problem, so it is not judged.", short_path(&file.path)));
            }
        }

        let solutions = collection.solutions.iter().filter(|file| saved.contains(&file.path));
        let mut due = Vec::from_iter(solutions.cloned());
        // What was saved may be the last one's library or case.
        self.last.take_if(|last| !last.solutions.iter().all(|path| path.exists()));
        if let (Some(last), []) = (&self.last, &due[..]) {
            let files = last.solutions.iter().map(|path| collection.file(path));
            due.extend(files.filter(|file| !last.holds_for(&collection.problem_of(file))));
        }
        for file in due {
            self.seen.lock().insert(file.path.clone(), stamp(&file.path));
            self.play(project, &file.id, collection.problem_of(&file), vec![file.path.clone()])?;
        }
        Ok(())
    }

    fn play(
        &mut self,
        project: &Project,
        id: &str,
        problem: Result<Problem>,
        solutions: Vec<PathBuf>,
    ) -> Result<()> {
        if !report::clear_the_screen()? && self.last.is_some() {
            say("")?;
        }
        let round = Round::judge(project, id, problem, solutions, self.args);
        self.scoreboard.enter(&round);
        self.last = Some(round);
        Ok(say(format!("{WAITING}\n{}", self.scoreboard.line()))?)
    }
}
