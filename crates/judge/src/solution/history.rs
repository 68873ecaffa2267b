//! Each solution's last verdict, with all that it rested on.

use anyhow::Result;
use boj_harness::files::text::whole_path;
use boj_harness::language::package;
use boj_harness::problem::Problem;
use boj_harness::store::answers::hash_name;
use boj_harness::store::fingerprint;
use boj_harness::store::project::Project;
use boj_harness::store::shelf::Shelf;
use boj_harness::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const NAME: &str = "verdict";

#[derive(Serialize, Deserialize)]
struct Record {
    verdict: Verdict,
    /// Of the solution and its problem.
    own_state: String,
    /// What the builds read, such as the library.
    used: Vec<PathBuf>,
    used_state: String,
}

pub enum Standing {
    NeverJudged,
    Changed,
    Current(Verdict),
}

pub fn standing(project: &Project, problem: &Problem, solution: &Path) -> Standing {
    let Some(record) = Shelf::of(project, solution).recall::<Record>(NAME) else {
        return Standing::NeverJudged;
    };
    let is_current = own_state(project, problem, solution)
        .is_ok_and(|state| state == record.own_state)
        && fingerprint::of_shared(project, &record.used) == record.used_state;
    if is_current {
        Standing::Current(record.verdict)
    } else {
        Standing::Changed
    }
}

/// A verdict on its way. The files are summed up first, so that an edit meanwhile is a change.
pub struct Pending<'a> {
    shelf: Shelf<'a>,
    started: SystemTime,
    own_state: String,
}

impl<'a> Pending<'a> {
    pub fn begin(project: &'a Project, problem: &Problem, solution: &Path) -> Result<Self> {
        let (shelf, started) = (Shelf::of(project, solution), SystemTime::now());
        Ok(Self { shelf, started, own_state: own_state(project, problem, solution)? })
    }

    /// With no verdict, the earlier one is in doubt too.
    pub fn finish(self, verdict: Option<Verdict>, used: Vec<PathBuf>) {
        let Some(verdict) = verdict else { return self.shelf.forget(NAME) };
        let mut used_state = fingerprint::of(used.iter().map(PathBuf::as_path));
        if used.iter().any(|file| fingerprint::was_saved_since(file, self.started)) {
            used_state.clear();
        }
        self.shelf.remember(NAME, &Record { verdict, own_state: self.own_state, used, used_state });
    }
}

fn own_state(project: &Project, problem: &Problem, solution: &Path) -> Result<String> {
    let solution = whole_path(solution)?;
    let language = package::language_of(&solution, project)?.name;
    let files = fingerprint::of(problem.files().into_iter().chain([solution.as_path()]));
    Ok(hash_name((&problem.id, language, files)))
}
