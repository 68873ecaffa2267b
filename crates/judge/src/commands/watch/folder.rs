//! One folder that is watched, and what has changed in it since the last look.

use boj_harness::collection::is_left_out;
use boj_harness::files::stamp::{stamp, Stamp};
use boj_harness::language::Language;
use itertools::Itertools;
use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::fs::DirEntry;
use std::path::PathBuf;

/// A folder with no more sources and subfolders than this is small, as one problem's folder is.
const MOST_IN_A_SMALL_FOLDER: usize = 3;

#[derive(Default)]
pub struct Changes {
    pub files: BTreeSet<PathBuf>,
    /// Whether the folders to watch may be others now.
    pub of_folders: bool,
}

pub struct Folder {
    pub path: PathBuf,
    /// Its sources, if it is small and not empty. To ask for them is quicker than to list it.
    few_sources: Option<Vec<(PathBuf, Stamp)>>,
    /// In the system's own order, which is the same while nothing changes.
    listing: Vec<(OsString, Stamp)>,
}

impl Folder {
    /// All that it holds counts as changed.
    pub fn at(path: PathBuf, changes: &mut Changes) -> Self {
        let mut folder = Self { path, few_sources: None, listing: Vec::new() };
        folder.look(changes);
        folder
    }

    /// Whether it is small and its sources are unchanged. Its other files may have changed.
    pub fn can_wait(&self) -> bool {
        let is_unchanged = |(file, known): &(PathBuf, Stamp)| stamp(file) == Some(*known);
        self.few_sources.as_ref().is_some_and(|sources| sources.iter().all(is_unchanged))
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
        self.listing = listing;
        self.few_sources = self.sources_if_small();
    }

    fn sources_if_small(&self) -> Option<Vec<(PathBuf, Stamp)>> {
        let folders = self.listing.iter().filter(|(_, stamp)| *stamp == Stamp::Folder).count();
        let sources = (self.listing.iter())
            .filter(|(name, _)| Language::by_extension(name.as_ref()).is_some())
            .map(|(name, stamp)| (self.path.join(name), *stamp))
            .collect_vec();
        let is_small = folders + sources.len() <= MOST_IN_A_SMALL_FOLDER;
        (is_small && !self.listing.is_empty()).then_some(sources)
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
