//! The one way to tell whether files have changed.
//!
//! A file is added to a [`Snapshot`] before the work reads it. Afterwards the snapshot gives a
//! [`Record`], unless something has changed meanwhile, and a result may be used again for as long
//! as its record holds. No date is ever compared with another.

use crate::files::stamp::{stamp, Stamp};
use crate::store::hash::hash_name;
use crate::store::project::Project;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A larger file is known by its stamp, which is quicker than reading it.
const MOST_BYTES_READ: u64 = 64 << 10;

/// What some work rests on, as it was beforehand. Clones add to the same snapshot.
#[derive(Clone, Default)]
pub struct Snapshot(Arc<Mutex<Taken>>);

#[derive(Clone, Default)]
struct Taken {
    /// `None` for a file that was looked for and did not exist, since to create it is a change.
    files: BTreeMap<PathBuf, Option<Seen>>,
    variables: BTreeSet<String>,
    is_in_doubt: bool,
}

#[derive(Clone, PartialEq)]
struct Seen {
    content: String,
    /// It also shows a file that was replaced and then put back.
    stamp: Stamp,
}

impl Snapshot {
    /// Only the first time counts.
    pub fn add(&self, file: &Path) {
        self.taken().files.entry(absolute(file)).or_insert_with_key(|file| look_at(file));
    }

    /// For a file that has been read already. Unless it was added before, nobody knows in which
    /// form. Returns whether it was.
    pub fn add_afterwards(&self, file: &Path) -> bool {
        let was_added = self.has(file);
        self.taken().is_in_doubt |= !was_added;
        self.add(file);
        was_added
    }

    /// Of the environment, which cannot change while we run.
    pub fn add_variable(&self, name: &str) {
        self.taken().variables.insert(name.into());
    }

    /// Takes in the snapshot of a part of the work.
    pub fn include(&self, part: &Self) {
        let part = part.taken().clone();
        let mut own = self.taken();
        own.is_in_doubt |= part.is_in_doubt;
        own.variables.extend(part.variables);
        for (file, seen) in part.files {
            let differs = *own.files.entry(file).or_insert(seen.clone()) != seen;
            own.is_in_doubt |= differs;
        }
    }

    /// The result will serve once, and be forgotten.
    pub fn doubt(&self) {
        self.taken().is_in_doubt = true;
    }

    pub fn has(&self, file: &Path) -> bool {
        self.taken().files.contains_key(&absolute(file))
    }

    /// Whether no file has been saved, replaced, removed or created since it was added.
    pub fn is_untouched(&self) -> bool {
        let is_same = |(file, seen): (&PathBuf, &Option<Seen>)| {
            stamp(file).as_ref() == seen.as_ref().map(|seen| &seen.stamp)
        };
        self.taken().files.iter().all(is_same)
    }

    /// Each file, with the stamp that it had when it was added.
    pub fn stamps(&self) -> Vec<(PathBuf, Option<Stamp>)> {
        let stamp = |seen: &Option<Seen>| seen.as_ref().map(|seen| seen.stamp);
        self.taken().files.iter().map(|(file, seen)| (file.clone(), stamp(seen))).collect()
    }

    /// Sums up the files' names and contents.
    pub fn state(&self) -> String {
        self.taken().record(|_| true).state
    }

    /// `None` if the result must not be remembered.
    pub fn record(&self) -> Option<Record> {
        self.records(|_| true).map(|[all, _]| all)
    }

    /// The same in two parts: the files that are `chosen`, and the rest.
    pub fn records(&self, is_chosen: impl Fn(&Path) -> bool) -> Option<[Record; 2]> {
        let taken = self.taken();
        let has_held =
            !taken.is_in_doubt && taken.files.iter().all(|(file, seen)| look_at(file) == *seen);
        has_held.then(|| [taken.record(&is_chosen), taken.record(|file| !is_chosen(file))])
    }

    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Taken {
    fn record(&self, is_chosen: impl Fn(&Path) -> bool) -> Record {
        let files = self.files.keys().filter(|file| is_chosen(file)).cloned().collect();
        let inputs = Inputs { files, variables: self.variables.iter().cloned().collect() };
        let state = inputs.state(|file| self.files[file].clone());
        Record { inputs, state }
    }
}

/// What is stored of a snapshot.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub inputs: Inputs,
    pub state: String,
}

impl Record {
    /// A new snapshot of the same inputs, if they are all unchanged.
    pub fn renewed(&self) -> Option<Snapshot> {
        let snapshot = Snapshot::default();
        self.inputs.files.iter().for_each(|file| snapshot.add(file));
        self.inputs.variables.iter().for_each(|name| snapshot.add_variable(name));
        (snapshot.state() == self.state).then_some(snapshot)
    }
}

#[derive(Hash, Serialize, Deserialize)]
pub struct Inputs {
    files: Vec<PathBuf>,
    variables: Vec<String>,
}

impl Inputs {
    /// For a mere report: a file that many solutions share is read only once a command.
    pub fn present_state(&self, project: &Project) -> String {
        self.state(|file| project.once.get("state of a file", file.as_os_str(), || look_at(file)))
    }

    fn state(&self, seen: impl Fn(&Path) -> Option<Seen>) -> String {
        let content = |file| seen(file).map(|seen| seen.content);
        let files = self.files.iter().map(|file| (file.as_os_str(), content(file)));
        let variables = self.variables.iter().map(|name| (name, std::env::var_os(name)));
        hash_name((Vec::from_iter(files), Vec::from_iter(variables)))
    }
}

fn absolute(file: &Path) -> PathBuf {
    std::path::absolute(file).unwrap_or(file.into())
}

fn look_at(file: &Path) -> Option<Seen> {
    let metadata = file.metadata().ok()?;
    let stamp = Stamp::of(&metadata);
    let is_small = metadata.is_file() && metadata.len() <= MOST_BYTES_READ;
    let content = is_small.then(|| std::fs::read(file).ok()).flatten();
    Some(Seen { content: content.map_or(hash_name(stamp), hash_name), stamp })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn snapshot_of(file: &Path) -> Snapshot {
        let snapshot = Snapshot::default();
        snapshot.add(file);
        snapshot
    }

    #[test]
    fn a_record_holds_while_the_content_is_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a");
        let absent = snapshot_of(&file).record().unwrap();
        fs::write(&file, "1").unwrap();
        let present = snapshot_of(&file).record().unwrap();
        assert!(absent.renewed().is_none());
        fs::write(&file, "2").unwrap();
        assert!(present.renewed().is_none());
        fs::write(&file, "1").unwrap();
        assert!(present.renewed().is_some());
    }

    #[test]
    fn work_during_which_a_file_was_replaced_or_found_late_leaves_no_record() {
        let folder = tempfile::tempdir().unwrap();
        let [file, twin] = ["a", "b"].map(|name| folder.path().join(name));
        fs::write(&file, "1").unwrap();
        let mut old = fs::File::create(&twin).unwrap();
        std::io::Write::write_all(&mut old, b"1").unwrap();
        old.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30)).unwrap();
        drop(old);
        let snapshot = snapshot_of(&file);
        fs::rename(&twin, &file).unwrap();
        assert!(snapshot.record().is_none());

        let snapshot = snapshot_of(&file);
        assert!(snapshot.add_afterwards(&file) && snapshot.record().is_some());
        assert!(!snapshot.add_afterwards(&twin) && snapshot.record().is_none());
    }
}
