//! Finds an earlier build by all that the compiler read to make it.
//!
//! Which headers a source reads is known only after a build. So the command and the source lead
//! to the list of files that the last build read, and those files' contents lead to the build.

use crate::project::{hash_name, Project};
use anyhow::{Context, Result};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Where a compiler lists what it read, in the format of make.
const LIST: &str = "Main.d";

pub struct Entry {
    folder: PathBuf,
}

impl Entry {
    pub fn new(project: &Project, command_and_source: impl Hash) -> Result<Self> {
        Ok(Self { folder: project.cache("builds")?.join(hash_name(command_and_source)) })
    }

    /// The folder of a build whose inputs are all unchanged.
    pub fn current(&self, product: &str) -> Option<PathBuf> {
        let list = std::fs::read(self.folder.join(LIST)).ok()?;
        let build = self.folder.join(fingerprint(&list, None)?);
        build.join(product).exists().then_some(build)
    }

    /// Moves a finished build into the cache, and returns its new folder.
    pub fn store(&self, scratch: &Path, started: SystemTime) -> Result<PathBuf> {
        let list = std::fs::read(scratch.join(LIST)).unwrap_or_default();
        // A build whose inputs are in doubt serves once, under a name that nothing leads to.
        let name = fingerprint(&list, Some(started)).unwrap_or_else(|| hash_name(scratch));
        let build = self.folder.join(name);
        let store = || {
            std::fs::create_dir_all(&self.folder)?;
            // A rename is all or nothing, so an interrupted build is never taken for done.
            match std::fs::rename(scratch, &build) {
                Err(error) if !build.exists() => return Err(error),
                _ => {}
            }
            crate::text::replace_file(&self.folder.join(LIST), &list)
        };
        store().with_context(|| format!("cannot store a build in {}", self.folder.display()))?;
        Ok(build)
    }
}

/// Sums up the listed files. `None` if one cannot be read, or has changed since `unchanged_since`.
fn fingerprint(list: &[u8], unchanged_since: Option<SystemTime>) -> Option<String> {
    let list = std::str::from_utf8(list).ok()?;
    let mut contents = Vec::new();
    for path in files_read(list) {
        // A relative path starts at the scratch folder of one build.
        let path = Some(path).filter(|path| path.is_absolute())?;
        let modified = path.metadata().ok()?.modified().ok()?;
        if unchanged_since.is_some_and(|started| (started..=SystemTime::now()).contains(&modified))
        {
            return None;
        }
        contents.push(hash_name((&path, std::fs::read(&path).ok()?)));
    }
    // rustc also lists the variables that `env!` and `option_env!` read.
    for line in list.lines().filter_map(|line| line.strip_prefix("# env-dep:")) {
        contents.push(hash_name(std::env::var_os(line.split('=').next()?)));
    }
    Some(hash_name(contents))
}

pub fn files_read_for(build: &Path) -> Vec<PathBuf> {
    files_read(&crate::text::read_lossy(&build.join(LIST)))
}

/// The files in the first rule, less the source itself.
fn files_read(list: &str) -> Vec<PathBuf> {
    let list = list.replace("\\\r\n", " ").replace("\\\n", " ");
    let rule = list.lines().next().unwrap_or_default();
    let files = rule.split_once(": ").map_or("", |(_, files)| files);
    // No path holds a NUL, so it can stand in for an escaped space.
    let files = files.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    files.split_whitespace().skip(1).map(|file| file.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_and_continued_paths_are_read_whole() {
        let list = "Main: Main.c /a\\ b/c\\#.h \\\n C:\\x\\y$$.h\n\nMain.c:\n";
        assert_eq!(files_read(list), [Path::new("/a b/c#.h"), Path::new("C:\\x\\y$.h")]);
    }
}
