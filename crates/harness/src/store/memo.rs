//! Remembers the result of slow work for as long as all that it was made from stays the same.

use crate::files::stamp::stamp;
use crate::store::hash::hash_name;
use crate::store::shelf::Shelf;
use crate::store::snapshot::{Record, Snapshot};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::hash::Hash;

pub struct Memo<'a> {
    shelf: Shelf<'a>,
    name: &'a str,
    key: String,
}

#[derive(Serialize, Deserialize)]
struct Remembered<T> {
    value: T,
    key: String,
    record: Record,
}

impl<'a> Memo<'a> {
    /// `key` is all that the work depends on, but for files and for this very program.
    pub fn new(shelf: Shelf<'a>, name: &'a str, key: impl Hash) -> Self {
        let judge = std::env::current_exe().ok().and_then(|program| stamp(&program));
        Self { shelf, name, key: hash_name((key, judge)) }
    }

    /// The value, with a new snapshot of what it rests on.
    pub fn recall<T: DeserializeOwned>(&self) -> Option<(T, Snapshot)> {
        let Remembered { value, key, record } = self.shelf.recall(self.name)?;
        Some((value, (key == self.key).then(|| record.renewed())??))
    }

    pub fn keep(&self, value: &impl Serialize, snapshot: &Snapshot) {
        if let Some(record) = snapshot.record() {
            self.shelf.remember(self.name, &Remembered { value, key: self.key.clone(), record });
        }
    }
}
