//! `--watch`: follows the editor, and judges what it saves.
//!
//! [`saves`] tells which files have changed, and [`due`] which of the [`followed`] solutions that
//! concerns. Each of those gets a [`round`], and [`judged`] gives the line of verdicts.

mod due;
mod folder;
mod followed;
mod judged;
mod round;
mod saves;

pub use followed::Followed;

use super::judge::copy::{self, Copied};
use super::judge::Args;
use crate::status::Status;
use crate::terminal::report::{self, note, say, visible};
use crate::terminal::screen;
use anyhow::Result;
use boj_harness::files::stamp::{stamp, Stamp};
use boj_harness::files::text::short_path;
use boj_harness::store::project::Project;
use followed::Scene;
use itertools::Itertools;
use judged::Judged;
use round::Round;
use saves::Saves;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How often the judged solutions' files are looked at, some of which lie outside the root.
const BACKSTOP: Duration = Duration::from_millis(500);
/// An editor's "save all" may take this long to get from one file to the next.
const TOGETHER: Duration = Duration::from_millis(300);
const WAITING: &str = "Watching for changes. Ctrl-C stops.";

/// Maps a file to the stamp under which it needs no judging. `listen` enters its new files here.
#[derive(Clone, Default)]
pub struct Seen(Arc<Mutex<HashMap<PathBuf, Option<Stamp>>>>);

impl Seen {
    pub fn lock(&self) -> MutexGuard<'_, HashMap<PathBuf, Option<Stamp>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Watch<'a> {
    root: &'a Path,
    args: &'a Args,
    followed: Followed,
    saves: Saves,
    seen: Seen,
    judged: Judged,
    copied: Option<Copied>,
    /// The solutions that were waiting when a round was stopped.
    postponed: BTreeSet<PathBuf>,
    /// The solutions whose rounds are on the screen, and when the last of those ended.
    on_screen: (Vec<PathBuf>, Instant),
    /// Why what is followed cannot be read, while that is on the screen.
    fault: Option<String>,
    /// Unless it has been taken off the screen.
    footer: Option<String>,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    Watch::start(&project.root, args, Followed::of(project, args)?, Seen::default()).follow()
}

impl<'a> Watch<'a> {
    /// No save is missed once this has returned.
    pub fn start(root: &'a Path, args: &'a Args, followed: Followed, seen: Seen) -> Self {
        let named_solutions = match &followed {
            Followed::Problem { solutions, .. } => solutions.clone(),
            Followed::Folders(_) => Vec::new(),
        };
        screen::start_anew();
        Self {
            root,
            args,
            followed,
            saves: Saves::under(root, named_solutions),
            seen,
            judged: Judged::default(),
            copied: None,
            postponed: BTreeSet::new(),
            on_screen: (Vec::new(), Instant::now()),
            fault: None,
            footer: None,
        }
    }

    /// Only a failure to print ends it.
    pub fn follow(mut self) -> Result<Status> {
        self.answer(BTreeSet::new())?;
        loop {
            let mut changed = self.saves.next(BACKSTOP, &self.judged.folders_of_cases());
            changed.extend(self.judged.changed_files());
            let seen = self.seen.lock();
            changed.retain(|path| seen.get(path) != Some(&stamp(path)));
            drop(seen);
            if !changed.is_empty() {
                changed.append(&mut self.postponed);
                self.answer(changed)?;
            }
        }
    }

    fn answer(&mut self, changed: BTreeSet<PathBuf>) -> Result<()> {
        let (project, heard) = (Project::at(self.root)?, Instant::now());
        let scene = match self.followed.scene(&project, self.args) {
            Ok(scene) => scene,
            Err(error) => return self.show_a_fault(&project, &error),
        };
        self.judged.keep_only(|solution| scene.solutions.iter().any(|path| path == solution));
        let mut due = due::solutions(&scene, &self.judged, &changed);
        if self.fault.take().is_some() {
            self.clear_the_screen()?;
            if scene.problem.is_some() {
                due.clone_from(&scene.solutions);
            }
        }
        if !due.is_empty() {
            self.make_room_for(&due, heard)?;
            if let Some(others) = &scene.note_on_the_others {
                note(others);
            }
            self.judge(&project, &scene, &due)?;
        }
        if project.stop.is_asked() {
            return Ok(());
        }
        let is_passed_over =
            |file: &&PathBuf| due::is_passed_over(&self.followed, &scene, &self.judged, file);
        for file in changed.iter().filter(is_passed_over) {
            let file = visible(&short_path(file));
            note(format!("{file} is not judged: it names no problem, or git ignores it."));
        }
        // The project has kept files as they were before the rounds.
        self.show_the_footer(&Project::at(self.root)?, Some(&scene))
    }

    fn judge(&mut self, project: &Project, scene: &Scene, due: &[PathBuf]) -> Result<()> {
        for (index, solution) in due.iter().enumerate() {
            if index > 0 {
                say("")?;
            }
            let (round, copied) = Round::play(project, scene, solution, self.args, due.len() == 1);
            self.judged.enter(round);
            self.copied = copied.or(self.copied.take());
            self.on_screen.0.push(solution.clone());
            if project.stop.is_asked() {
                self.postponed.extend(due[index + 1..].iter().cloned());
                note(format!("Stopped, since {} was saved.", visible(&short_path(solution))));
                break;
            }
        }
        self.on_screen.1 = Instant::now();
        Ok(())
    }

    /// Other files that were saved during the last round, or just after it, join its screen.
    fn make_room_for(&mut self, due: &[PathBuf], heard: Instant) -> Result<()> {
        let (shown, ended) = &self.on_screen;
        let joins = !shown.is_empty()
            && heard.duration_since(*ended) < TOGETHER
            && !due.iter().any(|solution| shown.contains(solution));
        if !joins {
            return self.clear_the_screen();
        }
        self.footer = None;
        Ok(screen::remove_the_footer()?)
    }

    fn clear_the_screen(&mut self) -> Result<()> {
        self.on_screen.0.clear();
        self.footer = None;
        screen::start_anew();
        Ok(screen::remove_the_footer()?)
    }

    /// A named solution may be gone for a moment, or its settings half written.
    fn show_a_fault(&mut self, project: &Project, error: &anyhow::Error) -> Result<()> {
        let fault = Some(format!("{error:#}"));
        if self.fault != fault {
            self.clear_the_screen()?;
            report::error(error);
            self.fault = fault;
        }
        self.judged.keep_only(Path::exists);
        self.show_the_footer(project, None)
    }

    fn show_the_footer(&mut self, project: &Project, scene: Option<&Scene>) -> Result<()> {
        let mut lines = vec![WAITING.to_string()];
        if self.args.follow_the_problems_rules() {
            lines.extend(self.judged.line(project, scene));
        }
        if let Some(copied) = &mut self.copied {
            let round = self.judged.round_of(&copied.solution);
            let round = round.filter(|round| scene.is_some_and(|scene| round.holds_in(scene)));
            lines.push(copied.describe(round.and_then(|round| round.verdict)));
        } else if self.args.copy {
            lines.push(copy::NOTHING.into());
        }
        let footer = lines.iter().join("\n");
        if self.footer.as_ref() != Some(&footer) {
            if self.footer.is_some() {
                screen::remove_the_footer()?;
            }
            screen::show_the_footer(&footer)?;
            self.footer = Some(footer);
        }
        Ok(())
    }
}
