//! One folder that is watched, and what has changed in it since the last look.

use boj_harness::collection::is_left_out;
use boj_harness::files::stamp::{stamp, Stamp};
use boj_harness::language::Language;
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::fs::DirEntry;
use std::path::PathBuf;

#[derive(Default)]
pub struct Changes {
    pub files: BTreeSet<PathBuf>,
    /// Whether the folders to watch may be others now.
    pub of_folders: bool,
}

pub struct Folder {
    pub path: PathBuf,
    /// Whether it has files, but no source and no folder.
    pub holds_only_cases: bool,
    /// In the system's own order, which is the same while nothing changes.
    listing: Vec<(OsString, Stamp)>,
}

impl Folder {
    /// All that it holds counts as changed.
    pub fn at(path: PathBuf, changes: &mut Changes) -> Self {
        let mut folder = Self { path, holds_only_cases: false, listing: Vec::new() };
        folder.look(changes);
        folder
    }

    pub fn look(&mut self, changes: &mut Changes) {
        let entries = self.path.read_dir().into_iter().flatten().flatten();
        let listing = Vec::from_iter(entries.filter_map(stamped));
        if listing == self.listing {
            return;
        }
        let [before, now] = [&self.listing, &listing].map(HashSet::<_>::from_iter);
        for (name, stamp) in before.symmetric_difference(&now) {
            let path = self.path.join(name);
            // Editors write hidden files at every keystroke.
            let matters = !is_left_out(&path) || name == ".gitignore";
            if *stamp == Stamp::Folder || name == ".gitignore" {
                changes.of_folders = true;
            }
            if *stamp != Stamp::Folder && matters {
                changes.files.insert(path);
            }
        }
        let is_a_case = |(name, stamp): &(OsString, Stamp)| {
            *stamp != Stamp::Folder && Language::by_extension(name.as_ref()).is_none()
        };
        self.holds_only_cases = !listing.is_empty() && listing.iter().all(is_a_case);
        self.listing = listing;
    }
}

/// To ask the entry is much quicker than to ask for its path, but does not follow a link.
fn stamped(entry: DirEntry) -> Option<(OsString, Stamp)> {
    let stamp = match entry.file_type().ok()? {
        kind if kind.is_dir() => Stamp::Folder,
        kind if kind.is_symlink() => stamp(&entry.path())?,
        _ => Stamp::of(&entry.metadata().ok()?),
    };
    Some((entry.file_name(), stamp))
}
