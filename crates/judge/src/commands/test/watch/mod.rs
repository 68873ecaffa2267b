//! `test --watch`: follows the editor, and judges what it saves.

mod round;
mod saves;

use super::args::Args;
use crate::solution::target::Scope;
use crate::status::Status;
use crate::terminal::report::{self, note, say};
use anyhow::Result;
use boj_harness::collection::Collection;
use boj_harness::files::text::{short_path, whole_path};
use boj_harness::language::Language;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::stamp;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use round::Round;
use saves::Saves;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How often the last round's files are looked at, where no event may come for them.
const BACKSTOP: Duration = Duration::from_millis(250);
const WAITING: &str = "Watching for changes. Ctrl-C stops.";
/// The line of verdicts keeps the latest.
const MOST_VERDICTS: usize = 10;

/// Maps a file to the stamp under which it needs no judging. `listen` enters its new files here.
pub type Seen = Arc<Mutex<HashMap<PathBuf, Option<String>>>>;

pub struct Watch<'a> {
    root: &'a Path,
    args: &'a Args,
    /// A solution in any of these is judged when it is saved. With none, the arguments name a problem.
    folders: Vec<PathBuf>,
    saves: Saves,
    seen: Seen,
    last: Option<Round>,
    /// Each solution, with its problem's ID and its verdict.
    verdicts: Vec<(PathBuf, String, Option<Verdict>)>,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let folders = match &args.id {
        None => vec![project.root.clone()],
        Some(id) => match Scope::of(project, id, args.file.as_deref())? {
            Scope::Problem(target) if !target.solutions.is_empty() => Vec::new(),
            Scope::Problem(target) if !Path::new(id).is_dir() => {
                return target.require_a_solution().map(|()| Status::NotJudged)
            }
            Scope::Folder(_, files) if !Path::new(id).is_dir() => {
                let contest = |path: &Path| {
                    path.ancestors()
                        .find(|folder| {
                            folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case(id))
                        })
                        .unwrap_or(path)
                        .into()
                };
                files.iter().map(|file| contest(&file.path)).unique().collect()
            }
            _ => vec![whole_path(id.as_ref())?],
        },
    };
    Watch::start(&project.root, args, folders, Seen::default())?.follow()
}

impl<'a> Watch<'a> {
    /// No save is missed once this has returned.
    pub fn start(
        root: &'a Path,
        args: &'a Args,
        folders: Vec<PathBuf>,
        seen: Seen,
    ) -> Result<Self> {
        Ok(Self {
            root,
            args,
            folders,
            saves: Saves::under(root)?,
            seen,
            last: None,
            verdicts: Vec::new(),
        })
    }

    pub fn follow(mut self) -> Result<Status> {
        if self.folders.is_empty() {
            self.answer(&BTreeSet::new())?;
        } else {
            say(WAITING)?;
        }
        loop {
            let saved = self.saves.next(BACKSTOP);
            if !saved.is_empty() || self.last.as_ref().is_some_and(Round::is_outdated) {
                self.answer(&saved)?;
            }
        }
    }

    /// Only a failure to print ends the watch.
    fn answer(&mut self, saved: &BTreeSet<PathBuf>) -> Result<()> {
        let project = Project::at(self.root)?;
        let result = match self.args.id.as_deref().filter(|_| self.folders.is_empty()) {
            Some(id) => self.judge_the_named(&project, id),
            None => self.judge_the_saved(&project, saved),
        };
        match result {
            Err(error) if !error.is::<std::io::Error>() => {
                report::error(&error);
                Ok(())
            }
            result => result,
        }
    }

    fn judge_the_named(&mut self, project: &Project, id: &str) -> Result<()> {
        let is_outdated = self.last.as_ref().is_none_or(Round::is_outdated);
        let (problem, solutions) = match Scope::of(project, id, self.args.file.as_deref()) {
            Ok(Scope::Problem(target)) if !target.solutions.is_empty() => {
                (Ok(target.problem), target.solutions)
            }
            // Its file may be gone for a moment, or its settings half written.
            other => {
                let error = other.err().unwrap_or(anyhow::anyhow!("{id} names no solution now"));
                (
                    Err(error),
                    self.last.as_ref().map(|last| last.solutions.clone()).unwrap_or_default(),
                )
            }
        };
        let state = problem.as_ref().ok().map(|problem| problem.state());
        if is_outdated
            || self
                .last
                .as_ref()
                .is_some_and(|last| last.state != state || last.solutions != solutions)
        {
            let id = self.last.as_ref().map_or(id, |last| &last.id).to_string();
            self.show(|args| Round::judge(project, &id, problem, solutions, args))?;
        }
        Ok(())
    }

    fn judge_the_saved(&mut self, project: &Project, saved: &BTreeSet<PathBuf>) -> Result<()> {
        let mut due = self.new_sources(saved);
        let collection = Collection::of(project)?;
        let is_read_by_the_last =
            |path: &Path| self.last.as_ref().is_some_and(|last| last.snapshot.has(path));
        for file in collection
            .unnamed
            .iter()
            .filter(|file| due.contains(&file.path) && !is_read_by_the_last(&file.path))
        {
            note(format!("{} names no problem, so it is not judged.", short_path(&file.path)));
        }
        due.retain(|path| collection.solutions.iter().any(|file| file.path == *path));
        if let (Some(last), []) = (&self.last, &due[..]) {
            let state = |path: &Path| {
                collection.problem_of(&collection.file(path)).ok().map(|problem| problem.state())
            };
            let has_changed = |path: &&PathBuf| last.is_outdated() || state(path) != last.state;
            due.extend(last.solutions.iter().filter(has_changed).cloned());
        }
        for path in due {
            if !path.exists() {
                self.last = None;
                continue;
            }
            self.seen
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(path.clone(), stamp(&path));
            let file = collection.file(&path);
            let problem = collection.problem_of(&file);
            self.show(|args| Round::judge(project, &file.id, problem, vec![path], args))?;
        }
        Ok(())
    }

    fn new_sources(&self, saved: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
        let seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let is_followed = |path: &Path| self.folders.iter().any(|folder| path.starts_with(folder));
        let sources =
            saved.iter().filter(|path| Language::by_extension(path).is_some() && is_followed(path));
        sources.filter(|path| seen.get(*path) != Some(&stamp(path))).cloned().collect()
    }

    fn show(&mut self, judge: impl FnOnce(&Args) -> Round) -> Result<()> {
        if !report::clear_the_screen()? && self.last.is_some() {
            say("")?;
        }
        let round = judge(self.args);
        for (path, verdict) in round.solutions.iter().zip(&round.verdicts) {
            match self.verdicts.iter_mut().find(|(other, ..)| other == path) {
                Some((.., known)) => *known = *verdict,
                None => self.verdicts.push((path.clone(), round.id.clone(), *verdict)),
            }
        }
        self.last = Some(round);
        let shown = self.verdicts.iter().tail(MOST_VERDICTS).map(|(_, id, verdict)| {
            format!("{id} {}", verdict.map_or("?".into(), |verdict| report::code(verdict, 0)))
        });
        Ok(say(format!("{WAITING}\nSo far: {}", shown.format(", ")))?)
    }
}
