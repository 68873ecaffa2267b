//! Which solutions are to be judged, now that some files have changed.

use super::followed::{Followed, Scene};
use super::judged::Judged;
use crate::solution::argument::default_solutions;
use boj_harness::language::Language;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub fn solutions(scene: &Scene, judged: &Judged, changed: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
    // One change may be heard of twice.
    let is_outdated =
        |solution: &PathBuf| judged.round_of(solution).is_none_or(|round| !round.holds_in(scene));
    if scene.problem.is_some() {
        return scene.solutions.iter().filter(|file| is_outdated(file)).cloned().collect();
    }
    let saved = scene.solutions.iter().filter(|path| changed.contains(*path)).cloned();
    let by_their_cases = changed.iter().flat_map(|file| judged_on(scene, judged, file));
    let mut due = saved.chain(by_their_cases).unique().filter(is_outdated).collect_vec();
    // What was saved may be the last one's library.
    if due.is_empty() {
        due.extend(judged.rounds().last().map(|last| last.solution.clone()).filter(is_outdated));
    }
    due
}

/// For a case or a setting: those of its problem's solutions that are being worked on, or else
/// those that `test ID` would judge.
fn judged_on(scene: &Scene, judged: &Judged, file: &Path) -> Vec<PathBuf> {
    let mut all = scene.collection.solutions_judged_on(file);
    all.retain(|solution| scene.follows(solution));
    // Only a round still knows whose a file was that has been removed.
    let in_hand = judged.rounds().iter().filter(|round| {
        round.problems_files.iter().any(|own| own == file)
            || all.iter().any(|solution| solution.path == round.solution)
    });
    let in_hand = in_hand.map(|round| round.solution.clone()).collect_vec();
    let Some(first) = all.first().filter(|_| in_hand.is_empty()) else { return in_hand };

    let mut usual = default_solutions(&scene.collection, &first.id);
    usual.retain(|solution| scene.follows(solution));
    if usual.is_empty() {
        return all.iter().map(|solution| solution.path.clone()).collect();
    }
    usual.into_iter().map(|solution| solution.path).collect()
}

/// Whether `file` is a source that nothing here is known to need.
pub fn is_passed_over(followed: &Followed, scene: &Scene, judged: &Judged, file: &Path) -> bool {
    Language::by_extension(file).is_some()
        && followed.covers(file)
        && file.is_file()
        && !scene.solutions.iter().any(|solution| solution == file)
        && !judged.rounds().iter().any(|round| round.snapshot.has(file))
        && !file.starts_with(scene.collection.root().join("testdata"))
}
