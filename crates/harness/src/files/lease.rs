//! Keeps one judge from deleting the files that another is using.

use anyhow::{Context, Result};
use fs4::fs_std::FileExt;
use std::fs::File;
use std::path::Path;

/// A shared lock on a file. It is held until this is dropped, or the process ends.
pub struct Lease {
    _locked: File,
}

impl Lease {
    pub fn take(lock_file: &Path) -> Result<Self> {
        let context = || format!("cannot lock {}", lock_file.display());
        let file = open(lock_file).with_context(context)?;
        match FileExt::lock_shared(&file) {
            // On a disk that has no locks at all, `if_unused` never deletes anything.
            Err(error) if FileExt::try_lock_exclusive(&file).is_ok() => {
                Err(error).with_context(context)
            }
            _ => Ok(Self { _locked: file }),
        }
    }
}

/// Does `work` if nobody has a lease. Meanwhile nobody gets one.
pub fn if_unused(lock_file: &Path, work: impl FnOnce()) {
    let Ok(file) = open(lock_file) else { return };
    if FileExt::try_lock_exclusive(&file).unwrap_or(false) {
        work();
    }
}

fn open(lock_file: &Path) -> std::io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(lock_file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_deleted_while_a_lease_lasts() {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("lock");
        let _lease = Lease::take(&lock).unwrap();
        if_unused(&lock, || panic!("it is in use"));
        let mut was_done = false;
        if_unused(&folder.path().join("other"), || was_done = true);
        assert!(was_done);
    }
}
