//! Tells which files have been saved under a root.
//!
//! An event only says where to look, and a folder's listing is then compared with its last one.
//! So where events are lost or never come, to look at every folder gives the same result.

use super::watches::Watches;
use boj_harness::collection::{is_left_out, watched_folders};
use boj_harness::files::disk::entries;
use boj_harness::other_tools::CPH_FOLDER;
use boj_harness::store::snapshot::stamp;
use notify::event::ModifyKind;
use notify::{Event, EventKind};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// A save takes several steps, and is over once nothing has happened for this long.
const QUIET: Duration = Duration::from_millis(15);
/// How often a folder with no watch is looked at, and the longest wait for a quiet moment.
const POLLING_INTERVAL: Duration = Duration::from_secs(1);

pub struct Saves {
    root: PathBuf,
    more_homes: Vec<PathBuf>,
    listings: HashMap<PathBuf, Listing>,
    watches: Watches,
    events: Receiver<notify::Result<Event>>,
    /// With it, to wait for an event takes its time even where there is no watcher.
    _sender: Sender<notify::Result<Event>>,
    unwatched: Vec<PathBuf>,
    polled: Instant,
}

/// Maps each entry of a folder to its stamp, which is empty for a folder.
type Listing = HashMap<PathBuf, String>;

/// What one look has found.
#[derive(Default)]
struct Changes {
    files: BTreeSet<PathBuf>,
    /// Whether the folders to watch may be others now.
    of_folders: bool,
}

impl Saves {
    /// No save is missed once this has returned. `more_homes` are folders outside the collection.
    pub fn under(root: &Path, more_homes: Vec<PathBuf>) -> Self {
        let (sender, events) = mpsc::channel();
        let mut saves = Self {
            root: root.into(),
            more_homes,
            listings: HashMap::new(),
            watches: Watches::new(root, sender.clone()),
            events,
            _sender: sender,
            unwatched: Vec::new(),
            polled: Instant::now(),
        };
        saves.follow_the_folders(&mut Changes::default());
        saves
    }

    /// The files that have been written, moved or removed. None, if nothing is within `patience`.
    pub fn next(&mut self, patience: Duration) -> BTreeSet<PathBuf> {
        let mut changes = Changes::default();
        let mut suspects = self.folders_with_events(patience, &mut changes);
        if self.polled.elapsed() >= POLLING_INTERVAL {
            suspects.extend(self.unwatched.iter().cloned());
            self.polled = Instant::now();
        }
        for folder in
            suspects.iter().filter(|folder| self.listings.contains_key(*folder)).collect::<Vec<_>>()
        {
            self.look_at(folder, &mut changes);
        }
        if changes.of_folders {
            self.follow_the_folders(&mut changes);
        }
        changes.files
    }

    fn folders_with_events(
        &mut self,
        patience: Duration,
        changes: &mut Changes,
    ) -> HashSet<PathBuf> {
        let (mut folders, began) = (HashSet::new(), Instant::now());
        let mut deadline = began + patience;
        while let Ok(event) =
            self.events.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            match event {
                Ok(event) if event.kind.is_access() => continue,
                Ok(event) if !event.need_rescan() => {
                    self.mind_replaced_folders(&event, changes);
                    folders
                        .extend(event.paths.iter().filter_map(|path| Some(path.parent()?.into())));
                }
                _lost => {
                    self.watches.stop(|_, _| true);
                    changes.of_folders = true;
                    folders.extend(self.listings.keys().cloned());
                }
            }
            if began.elapsed() > POLLING_INTERVAL {
                break;
            }
            deadline = Instant::now() + QUIET;
        }
        folders
    }

    fn mind_replaced_folders(&mut self, event: &Event, changes: &mut Changes) {
        use EventKind::{Create, Modify, Remove};
        if !matches!(event.kind, Create(_) | Remove(_) | Modify(ModifyKind::Name(_))) {
            return;
        }
        for replaced in event.paths.iter().filter(|path| self.listings.contains_key(*path)) {
            self.watches.stop(|folder, _| folder.starts_with(replaced));
            changes.of_folders = true;
        }
    }

    /// Starts the watches, and only then looks, so that nothing falls between the two.
    fn follow_the_folders(&mut self, changes: &mut Changes) {
        let mut folders = Vec::new();
        loop {
            let now = watched_folders(&self.root, &self.more_homes);
            if now == folders {
                break;
            }
            self.unwatched = self.watches.keep_to(&now);
            folders = now;
        }
        let known = Vec::from_iter(self.listings.keys().cloned());
        let wanted: HashSet<PathBuf> = folders.into_iter().collect();
        for folder in wanted.iter().chain(known.iter().filter(|folder| !wanted.contains(*folder))) {
            self.look_at(folder, changes);
        }
        self.listings.retain(|folder, _| wanted.contains(folder));
    }

    fn look_at(&mut self, folder: &Path, changes: &mut Changes) {
        let now = listing(folder);
        let before = self.listings.remove(folder).unwrap_or_default();
        let differing =
            now.iter().chain(&before).filter(|(path, _)| now.get(*path) != before.get(*path));
        for (path, stamp) in differing {
            changes.of_folders |= stamp.is_empty() || path.ends_with(".gitignore");
            if !stamp.is_empty() {
                changes.files.insert(path.clone());
            }
        }
        self.listings.insert(folder.into(), now);
    }
}

/// It leaves out the hidden files that editors write at every keystroke.
fn listing(folder: &Path) -> Listing {
    let matters = |path: &Path| {
        !is_left_out(path) || folder.ends_with(CPH_FOLDER) || path.ends_with(".gitignore")
    };
    let stamped = entries(folder).filter_map(|path| stamp(&path).map(|stamp| (path, stamp)));
    stamped.filter(|(path, stamp)| stamp.is_empty() || matters(path)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use notify::event::Flag;

    fn sees(saves: &mut Saves, file: &Path) -> bool {
        (0..60).any(|_| saves.next(POLLING_INTERVAL).contains(file))
    }

    fn save(file: &Path) {
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, "").unwrap();
    }

    #[test]
    fn a_folder_with_no_watch_is_polled() {
        let root = tempfile::tempdir().unwrap();
        let mut saves = Saves::under(root.path(), Vec::new());
        saves.watches.stop(|_, _| true);
        saves.unwatched = vec![root.path().into()];
        let file = root.path().join("new/a.py");
        save(&file);
        assert!(sees(&mut saves, &file));
    }

    #[test]
    fn after_lost_events_every_folder_is_looked_at_and_watched_again() {
        let root = tempfile::tempdir().unwrap();
        let [old, missed, later] =
            ["old/a.py", "old/new/b.py", "old/new/c.py"].map(|name| root.path().join(name));
        save(&old);
        let mut saves = Saves::under(root.path(), Vec::new());
        saves.watches.stop(|_, _| true);
        save(&missed);
        saves._sender.send(Ok(Event::new(EventKind::Other).set_flag(Flag::Rescan))).unwrap();
        assert_eq!(Vec::from_iter(saves.next(POLLING_INTERVAL)), [missed]);
        save(&later);
        assert!(sees(&mut saves, &later));
    }
}
