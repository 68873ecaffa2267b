//! The last ten solutions that the watch has judged, and the line of their verdicts.

use super::followed::Scene;
use super::round::Round;
use crate::solution::history;
use crate::terminal::report::{self, visible};
use crate::terminal::screen;
use boj_harness::files::stamp::{stamp, Stamp};
use boj_harness::files::text::short_path;
use boj_harness::store::project::Project;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const MOST_KEPT: usize = 10;

#[derive(Default)]
pub struct Judged {
    /// Each solution's last round, the latest at the end.
    rounds: Vec<Round>,
    /// The same solutions by their first rounds, so that each keeps its place in the line.
    places: Vec<PathBuf>,
    /// The files that those rounds rested on, each with its stamp when it was last looked at.
    stamps: HashMap<PathBuf, Option<Stamp>>,
}

impl Judged {
    pub fn enter(&mut self, round: Round) {
        if !self.places.contains(&round.solution) {
            self.places.push(round.solution.clone());
        }
        self.stamps.extend(round.snapshot.stamps());
        self.rounds.retain(|earlier| earlier.solution != round.solution);
        self.rounds.push(round);
        if self.rounds.len() > MOST_KEPT {
            let oldest = self.rounds[0].solution.clone();
            self.keep_only(|solution| solution != oldest);
        }
    }

    pub fn keep_only(&mut self, is_kept: impl Fn(&Path) -> bool) {
        if self.places.iter().all(|solution| is_kept(solution)) {
            return;
        }
        self.places.retain(|solution| is_kept(solution));
        self.rounds.retain(|round| is_kept(&round.solution));
        self.stamps.retain(|file, _| self.rounds.iter().any(|round| round.snapshot.has(file)));
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn round_of(&self, solution: &Path) -> Option<&Round> {
        self.rounds.iter().find(|round| round.solution == solution)
    }

    pub fn folders_of_cases(&self) -> HashSet<&Path> {
        let files = self.rounds.iter().flat_map(|round| &round.problems_files);
        files.filter_map(|file| file.parent()).collect()
    }

    /// Those that have changed since the last call.
    pub fn changed_files(&mut self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for (file, known) in &mut self.stamps {
            let now = stamp(file);
            if now != *known {
                *known = now;
                changed.push(file.clone());
            }
        }
        changed
    }

    /// What `list` would say of each now. Without a `scene`, the problem cannot be read.
    /// To keep to one row, it leaves out the accepted ones first, and of those the oldest.
    pub fn line(&self, project: &Project, scene: Option<&Scene>) -> Option<String> {
        let name = |solution: &Path| visible(&short_path(solution));
        let ids = self.places.iter().map(|solution| scene.map(|scene| scene.id_of(solution)));
        let ids = ids.collect_vec();
        let entries = self.places.iter().zip(&ids).map(|(solution, id)| {
            let state = match scene.map(|scene| scene.problem_of(solution)) {
                Some(Ok(problem)) => history::state(project, &problem, Some(solution)),
                _ => history::UNREADABLE.into(),
            };
            // Two solutions of one problem go by their paths.
            let id = id.clone().filter(|_| ids.iter().filter(|other| *other == id).count() == 1);
            let is_accepted = state == report::code(Verdict::Accepted, 0);
            (format!("{} {state}", id.unwrap_or_else(|| name(solution))), is_accepted)
        });
        let mut entries = entries.collect_vec();
        while !entries.is_empty() {
            let mut line = format!("So far: {}", entries.iter().map(|(text, _)| text).join(", "));
            if entries.len() < self.places.len() {
                line += &format!(", and {} more", self.places.len() - entries.len());
            }
            if entries.len() == 1 || screen::fits_one_row(&line) {
                return Some(line);
            }
            entries.remove(entries.iter().position(|(_, is_accepted)| *is_accepted).unwrap_or(0));
        }
        None
    }
}
