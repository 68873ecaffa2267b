//! What is on the disk, and whether it is full.

use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

/// A write can fail while a little room is left, since a file system allots it in chunks.
const LEAST_ROOM: u64 = 2 << 20;

/// Call it after a program has written to `folder`, and before its files are removed. Most
/// programs ignore a failed write, so this is all that shows that their output is whole.
pub fn require_room(folder: &Path) -> Result<()> {
    let room = fs4::available_space(folder).unwrap_or(u64::MAX);
    ensure!(room >= LEAST_ROOM, "the disk that holds {} is full", folder.display());
    Ok(())
}

/// What is in a folder; nothing if it cannot be read.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
