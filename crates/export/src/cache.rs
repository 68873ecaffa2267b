//! Remembers exports, since reading itertools takes longer than compiling what is kept of it.

use crate::config::Config;
use crate::flatten::flatten;
use crate::locate::{is_own, Build};
use crate::text::Text;
use anyhow::Result;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub struct Entry(PathBuf);

impl Entry {
    /// The key is all that an export is made from, this program included.
    pub fn new(
        folder: &Path,
        solution: &Text,
        config: &Config,
        edition: &str,
        build: &Build,
    ) -> Result<Self> {
        let modified = |file: &Path| file.metadata().and_then(|file| file.modified()).ok();
        let mut key = DefaultHasher::new();
        (solution, &config.cfgs, edition, modified(&std::env::current_exe()?)).hash(&mut key);
        let mut libraries = Vec::from_iter(&build.libraries);
        libraries.sort_by_key(|library| &library.filenames);
        for library in libraries {
            // Cargo writes this file anew whenever the crate or its options have changed.
            library.filenames.first().map(|file| (file, modified(file.as_ref()))).hash(&mut key);
            // But it goes by times, and would miss an older file that has been put back.
            if is_own(library) {
                let file: &Path = library.target.src_path.as_ref();
                let config = Config {
                    cfgs: library.features.iter().map(|name| format!("feature={name:?}")).collect(),
                    ..config.clone()
                };
                flatten(file, &Text::read(file)?, &config).ok().hash(&mut key);
            }
        }
        std::fs::read(build.root.manifest_path.as_std_path())?.hash(&mut key);
        Ok(Self(folder.join(format!("{:016x}", key.finish()))))
    }

    /// An entry that was cut short does not parse, and so counts as missing.
    pub fn read(&self) -> Option<Text> {
        serde_json::from_slice(&std::fs::read(&self.0).ok()?).ok()
    }

    /// A failure costs only time.
    pub fn write(&self, export: &Text) {
        let _ = serde_json::to_vec(export).map(|bytes| std::fs::write(&self.0, bytes));
    }
}
