//! Asks the system for events from a set of folders, and from no folder called `target`.

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

/// Linux takes a watch for each folder anyway. Elsewhere a watch is costly, and on Windows it
/// keeps the folders above its own from being renamed.
const WATCHES_TREES: bool = !cfg!(target_os = "linux");

type Plan = BTreeMap<PathBuf, RecursiveMode>;

pub struct Watches {
    /// `None` where the disk sends no events, or the system refuses to.
    watcher: Option<RecommendedWatcher>,
    started: Plan,
}

impl Watches {
    pub fn new(root: &Path, events: Sender<notify::Result<Event>>) -> Self {
        let watcher = sends_events(root).then(|| notify::recommended_watcher(events).ok());
        Self { watcher: watcher.flatten(), started: Plan::new() }
    }

    /// Watches just these folders, the earlier ones first. Returns those that it cannot watch.
    pub fn keep_to(&mut self, folders: &[PathBuf]) -> Vec<PathBuf> {
        let plan = plan(folders, WATCHES_TREES, |folder| folder.join("target").is_dir());
        self.stop(|folder, mode| plan.get(folder) != Some(&mode));
        let mut refused = HashSet::new();
        for (folder, &mode) in folders.iter().filter_map(|folder| plan.get_key_value(folder)) {
            if self.started.contains_key(folder) {
                continue;
            }
            match self.watcher.as_mut().map(|watcher| watcher.watch(folder, mode)) {
                Some(Ok(())) => {
                    self.started.insert(folder.clone(), mode);
                }
                _ => {
                    refused.insert(folder.as_path());
                }
            }
        }
        let is_refused = |folder: &&PathBuf| {
            let its_watch = folder.ancestors().find(|above| plan.contains_key(*above));
            its_watch.is_none_or(|watch| refused.contains(watch))
        };
        folders.iter().filter(is_refused).cloned().collect()
    }

    /// A watch does not pass to a new folder of the same name, so it has to be started again.
    pub fn stop(&mut self, is_outdated: impl Fn(&Path, RecursiveMode) -> bool) {
        self.started.retain(|folder, mode| {
            let is_outdated = is_outdated(folder, *mode);
            if let Some(watcher) = self.watcher.as_mut().filter(|_| is_outdated) {
                // The folder may be gone, and its watch with it.
                let _ = watcher.unwatch(folder);
            }
            !is_outdated
        });
    }
}

/// With `by_trees`, one watch serves a whole tree, unless a folder in that tree `has_a_target`.
fn plan(folders: &[PathBuf], by_trees: bool, has_a_target: impl Fn(&Path) -> bool) -> Plan {
    if !by_trees {
        return folders
            .iter()
            .map(|folder| (folder.clone(), RecursiveMode::NonRecursive))
            .collect();
    }
    let all: HashSet<&Path> = folders.iter().map(PathBuf::as_path).collect();
    let is_a_top = |folder: &Path| folder.parent().is_none_or(|parent| !all.contains(parent));
    // The judge's own target is in the root, or will be.
    let split = folders.iter().filter(|folder| is_a_top(folder) || has_a_target(folder));
    let split: HashSet<&Path> = split.flat_map(|folder| folder.ancestors()).collect();
    let mut plan = Plan::new();
    for folder in folders {
        if split.contains(folder.as_path()) {
            plan.insert(folder.clone(), RecursiveMode::NonRecursive);
        } else if folder.parent().is_some_and(|parent| split.contains(parent))
            || folder.is_symlink()
        {
            plan.insert(folder.clone(), RecursiveMode::Recursive);
        }
    }
    plan
}

/// A disk that another system writes to tells Linux nothing of that.
#[cfg(target_os = "linux")]
fn sends_events(root: &Path) -> bool {
    use std::os::fd::AsRawFd;

    // 9P, which WSL uses for the drives of Windows; NFS; two kinds of SMB; FUSE; VirtualBox.
    const SILENT: [u32; 6] =
        [0x0102_1997, 0x6969, 0xff53_4d42, 0xfe53_4d42, 0x6573_5546, 0x786f_4256];
    let Ok(folder) = std::fs::File::open(root) else { return false };
    // SAFETY: all zeros is a valid `statfs`, and the descriptor is open.
    unsafe {
        let mut disk: libc::statfs = std::mem::zeroed();
        libc::fstatfs(folder.as_raw_fd(), &mut disk) == 0 && !SILENT.contains(&(disk.f_type as u32))
    }
}

/// Such a path leads to another machine, or into WSL.
#[cfg(not(target_os = "linux"))]
fn sends_events(root: &Path) -> bool {
    !root.to_string_lossy().starts_with(r"\\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_watch_of_a_tree_takes_in_a_target() {
        let folders = ["r", "r/a", "r/a/b", "r/a/b/src", "r/a/c", "r/a/c/d", "r/e", "r/e/f"];
        let plan = plan(&folders.map(PathBuf::from), true, |folder| folder == Path::new("r/a/b"));
        let trees = plan.iter().filter(|(_, mode)| **mode == RecursiveMode::Recursive);
        let trees = Vec::from_iter(trees.map(|(folder, _)| folder));
        assert_eq!(trees, ["r/a/b/src", "r/a/c", "r/e"].map(Path::new));
        assert_eq!(plan.len(), 6);
    }
}
