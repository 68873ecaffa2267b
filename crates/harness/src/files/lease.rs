//! Keeps one judge from deleting the files that another is using.

use fs4::fs_std::FileExt;
use std::fs::File;
use std::io;
use std::path::Path;

/// A shared lock on a file, which ends with the process however that ends.
pub struct Lease(File);

impl Lease {
    pub fn take(lock_file: &Path) -> io::Result<Self> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(lock_file)?;
        // On a disk that has no locks, nobody is ever alone, and so nothing is deleted.
        let _ = FileExt::lock_shared(&file);
        Ok(Self(file))
    }

    /// Does `work` if no other lease exists. The lease lapses for a moment either way, in which
    /// another judge may do the same.
    pub fn if_alone(&self, work: impl FnOnce()) {
        let _ = FileExt::unlock(&self.0);
        if FileExt::try_lock_exclusive(&self.0).unwrap_or(false) {
            work();
            let _ = FileExt::unlock(&self.0);
        }
        let _ = FileExt::lock_shared(&self.0);
    }
}
