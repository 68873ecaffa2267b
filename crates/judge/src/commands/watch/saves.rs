//! Tells which files have been saved under a root, by comparing each folder's listing with its
//! last. That works on every system and disk, which their events do not.
//!
//! The files that were saved last are where the user is working, so they get a glance many times
//! a second. The folders get a look when one of those files changes, and otherwise after a rest.

use super::folder::{Changes, Folder};
use boj_harness::collection::watched_folders;
use boj_harness::files::stamp::{stamp, Stamp};
use itertools::Itertools;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// The pause between two glances.
const MOMENT: Duration = Duration::from_millis(15);
/// A look that takes longer, as on a slow disk, stops this often for a glance.
const LONG_LOOK: Duration = Duration::from_millis(80);
const RECENT_FILES: usize = 16;
const LEAST_REST: Duration = Duration::from_millis(200);
/// A rest is this many times as long as the look before it, so looking takes 3.6% of a core.
const REST_PER_LOOK: u32 = 27;
/// But a slow disk must not keep a save waiting. On a quick one, only thousands of folders need a
/// longer rest than this, so it counts once for each turn that they take.
const MOST_REST: Duration = Duration::from_secs(1);
/// Where there are more folders, the small ones take turns.
const FOLDERS_PER_LOOK: usize = 1000;

/// How far a look goes. Any change is followed by a whole look, so the one that finds it may stop.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    AnyChange,
    TheEnd,
}

pub struct Saves {
    root: PathBuf,
    named_solutions: Vec<PathBuf>,
    folders: Vec<Folder>,
    recent_files: Vec<(PathBuf, Option<Stamp>)>,
    looks: usize,
    next_look: Instant,
}

impl Saves {
    /// No save is missed once this has returned. `named_solutions` may lie outside the root.
    pub fn under(root: &Path, named_solutions: Vec<PathBuf>) -> Self {
        let (folders, recent_files, looks) = Default::default();
        let next_look = Instant::now();
        let mut saves =
            Self { root: root.into(), named_solutions, folders, recent_files, looks, next_look };
        let mut all = Changes::default();
        saves.follow_the_folders(&mut all);
        let modified = |file: &PathBuf| file.metadata().and_then(|its| its.modified()).ok();
        let dated = all.files.iter().map(|file| (modified(file), file));
        saves.keep_as_recent(dated.k_largest(RECENT_FILES).map(|(_, file)| file));
        saves
    }

    /// The files that have been written, moved or removed. None, if nothing is within `patience`.
    /// The folders `in_hand` never wait for their turn.
    pub fn next(&mut self, patience: Duration, in_hand: &HashSet<&Path>) -> BTreeSet<PathBuf> {
        let (deadline, mut changes) = (Instant::now() + patience, Changes::default());
        while changes.files.is_empty() && !has_any_changed(&self.recent_files) {
            if Instant::now() >= deadline {
                return changes.files;
            }
            sleep(MOMENT);
            if Instant::now() >= self.next_look {
                self.look(in_hand, &mut changes, Until::AnyChange);
            }
        }
        // A save takes several steps, and "save all" takes several saves.
        sleep(MOMENT);
        self.look(in_hand, &mut changes, Until::TheEnd);
        self.keep_as_recent(changes.files.iter());
        changes.files
    }

    fn keep_as_recent<'a>(&mut self, files: impl Iterator<Item = &'a PathBuf>) {
        let earlier = self.recent_files.drain(..).map(|(file, _)| file);
        let recent = files.cloned().chain(earlier).unique().take(RECENT_FILES);
        self.recent_files = recent.map(|file| (file.clone(), stamp(&file))).collect();
    }

    fn look(&mut self, in_hand: &HashSet<&Path>, changes: &mut Changes, until: Until) {
        let (began, turns) = (Instant::now(), self.folders.len().div_ceil(FOLDERS_PER_LOOK));
        self.looks += 1;
        let recent = self.recent_files.iter().filter_map(|(file, _)| file.parent());
        let in_use =
            recent.chain(in_hand.iter().copied()).map(Path::as_os_str).unique().collect_vec();
        let mut glanced = began;
        for (index, folder) in self.folders.iter_mut().enumerate() {
            let has_its_turn = (index + self.looks) % turns == 0;
            if has_its_turn || in_use.contains(&folder.path.as_os_str()) || !folder.can_wait() {
                folder.look(changes);
            }
            if until == Until::AnyChange && glanced.elapsed() >= LONG_LOOK {
                if !changes.files.is_empty() || has_any_changed(&self.recent_files) {
                    break;
                }
                glanced = Instant::now();
            }
        }
        self.next_look = Instant::now() + rest_after(began.elapsed(), turns);
        if changes.of_folders {
            self.follow_the_folders(changes);
        }
    }

    /// Starts on the folders that are new, and reports the files of those that are gone.
    fn follow_the_folders(&mut self, changes: &mut Changes) {
        // A folder that is made between the search and the look shows in its parent's listing.
        loop {
            changes.of_folders = false;
            let wanted = watched_folders(&self.root, &self.named_solutions);
            let mut new: HashSet<PathBuf> = wanted.into_iter().collect();
            self.folders.retain_mut(|folder| {
                let is_wanted = new.remove(&folder.path);
                if !is_wanted {
                    folder.look(changes);
                }
                is_wanted
            });
            self.folders.extend(new.into_iter().map(|path| Folder::at(path, changes)));
            if !changes.of_folders {
                return;
            }
        }
    }
}

fn has_any_changed(files: &[(PathBuf, Option<Stamp>)]) -> bool {
    files.iter().any(|(file, known)| stamp(file) != *known)
}

fn rest_after(look: Duration, turns: usize) -> Duration {
    (look * REST_PER_LOOK).min(MOST_REST * turns as u32).max(LEAST_REST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rest_grows_with_the_folders_and_not_with_a_slow_disk() {
        let rest = |look, turns| rest_after(Duration::from_millis(look), turns).as_millis();
        assert_eq!([rest(1, 1), rest(350, 1), rest(1400, 1), rest(50, 7)], [200, 1000, 1000, 1350]);
    }
}
