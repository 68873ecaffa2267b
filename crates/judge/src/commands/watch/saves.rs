//! Hears of the files that are saved under a root.

use anyhow::{Context, Result};
use boj_harness::collection::{is_left_out, searched_folders};
use boj_harness::files::disk::entries;
use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// A save takes several steps, and is over once nothing has happened for this long.
const QUIET: Duration = Duration::from_millis(15);
const POLLING_INTERVAL: Duration = Duration::from_secs(1);

pub struct Saves {
    root: PathBuf,
    watcher: Box<dyn Watcher>,
    /// Linux takes a watch for each folder. To name them ourselves keeps `target` out.
    is_by_folder: bool,
    events: Receiver<notify::Result<Event>>,
}

impl Saves {
    /// It polls where the disk sends no events, or the system has no watches left.
    pub fn under(root: &Path) -> Result<Self> {
        let by_events = sends_events(root)
            .then(|| Self::start::<RecommendedWatcher>(root, cfg!(target_os = "linux")));
        let saves = by_events
            .and_then(Result::ok)
            .map_or_else(|| Self::start::<PollWatcher>(root, true), Ok);
        saves.with_context(|| format!("cannot watch {}", root.display()))
    }

    fn start<W: Watcher + 'static>(root: &Path, is_by_folder: bool) -> notify::Result<Self> {
        let (sender, events) = mpsc::channel();
        let mut watcher = W::new(sender, Config::default().with_poll_interval(POLLING_INTERVAL))?;
        if is_by_folder {
            for folder in searched_folders(root) {
                watcher.watch(&folder, RecursiveMode::NonRecursive)?;
            }
        } else {
            watcher.watch(root, RecursiveMode::Recursive)?;
        }
        Ok(Self { root: root.into(), watcher: Box::new(watcher), is_by_folder, events })
    }

    /// The files that have been written, moved or removed. None, if nothing is within `patience`.
    pub fn next(&mut self, patience: Duration) -> BTreeSet<PathBuf> {
        let (mut files, mut wait) = (BTreeSet::new(), patience);
        while let Ok(event) = self.events.recv_timeout(wait) {
            wait = QUIET;
            let Ok(Event { kind, paths, .. }) = event else { continue };
            let may_be_new =
                matches!(kind, EventKind::Create(_) | EventKind::Modify(ModifyKind::Name(_)));
            for path in paths.into_iter().filter(|_| !kind.is_access()) {
                let own_part = path.strip_prefix(&self.root).unwrap_or(&path);
                if own_part.ancestors().any(is_left_out) {
                    continue;
                }
                if !path.is_dir() {
                    files.insert(path);
                } else if may_be_new {
                    self.enter(&path, &mut files);
                }
            }
        }
        files
    }

    /// What is in a new folder came before its watch did.
    fn enter(&mut self, folder: &Path, files: &mut BTreeSet<PathBuf>) {
        if self.is_by_folder {
            // It may be gone again.
            let _ = self.watcher.watch(folder, RecursiveMode::NonRecursive);
        }
        for path in entries(folder).filter(|path| !is_left_out(path)) {
            if path.is_dir() && !path.is_symlink() {
                self.enter(&path, files);
            } else {
                files.insert(path);
            }
        }
    }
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
    fn polling_sees_a_new_file_too() {
        let root = tempfile::tempdir().unwrap();
        let mut saves = Saves::start::<PollWatcher>(root.path(), true).unwrap();
        let file = root.path().join("a.py");
        std::fs::write(&file, "").unwrap();
        assert!((0..60).any(|_| saves.next(POLLING_INTERVAL).contains(&file)));
    }
}
