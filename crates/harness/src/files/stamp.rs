//! What shows, without reading a file, that it has been saved or replaced.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

#[derive(Clone, Copy, Hash, PartialEq, Eq)]
pub enum Stamp {
    /// Of a folder, only that it exists counts.
    Folder,
    File {
        length: u64,
        modified: Option<SystemTime>,
        identity: Identity,
    },
}

/// No program can set this back, as `cp -p` does the time of the last write.
#[cfg(unix)]
type Identity = (u64, i64, i64);
#[cfg(not(unix))]
type Identity = Option<SystemTime>;

/// `None` if the file does not exist.
pub fn stamp(file: &Path) -> Option<Stamp> {
    file.metadata().ok().map(|metadata| Stamp::of(&metadata))
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        if metadata.is_dir() {
            return Self::Folder;
        }
        #[cfg(unix)]
        let identity = {
            use std::os::unix::fs::MetadataExt;
            (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
        };
        #[cfg(not(unix))]
        let identity = metadata.created().ok();
        Self::File { length: metadata.len(), modified: metadata.modified().ok(), identity }
    }
}
