//! Remembers the result of slow work for as long as all that it was made from stays the same.

use crate::store::answers::hash_name;
use crate::store::fingerprint::{self, was_saved_since};
use crate::store::shelf::Shelf;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::hash::Hash;
use std::path::PathBuf;
use std::time::SystemTime;

/// Make it before the work begins.
pub struct Memo<'a> {
    shelf: Shelf<'a>,
    name: &'static str,
    key: String,
    started: SystemTime,
}

#[derive(Serialize, Deserialize)]
pub struct Remembered<T> {
    pub value: T,
    /// What the work read.
    pub files: Vec<PathBuf>,
    state: String,
}

impl<'a> Memo<'a> {
    /// `key` is all that the work depends on, but for files and for this very program.
    pub fn new(shelf: Shelf<'a>, name: &'static str, key: impl Hash) -> Self {
        let judge = std::env::current_exe().ok().and_then(|program| fingerprint::stamp(&program));
        Self { shelf, name, key: hash_name((key, judge)), started: SystemTime::now() }
    }

    pub fn recall<T: DeserializeOwned>(&self) -> Option<Remembered<T>> {
        let remembered: Remembered<T> = self.shelf.recall(self.name)?;
        (remembered.state == self.state(&remembered.files)).then_some(remembered)
    }

    pub fn keep(&self, value: &impl Serialize, files: Vec<PathBuf>) {
        let state = self.state(&files);
        if !files.iter().any(|file| was_saved_since(file, self.started)) {
            self.shelf.remember(self.name, &Remembered { value, state, files });
        }
    }

    fn state(&self, files: &[PathBuf]) -> String {
        hash_name((&self.key, fingerprint::of(files.iter().map(PathBuf::as_path))))
    }
}
