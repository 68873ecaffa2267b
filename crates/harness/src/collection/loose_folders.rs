//! Whom a folder in testdata serves, where its name is no file's ID.
//!
//! `testdata/a` may have been made for `week1/a.py` or for `week2/a.py`. So the folder serves only while
//! there is just one problem that it can be for.

use super::naming::{IdKind, Identity, LooseFolder};
use super::testdata::Testdata;
use std::collections::{HashMap, HashSet};

/// Maps a folder in testdata to all who ask for it: `a` to `week1` and `week2`.
#[derive(Default)]
pub struct LooseFolders(HashMap<String, HashSet<String>>);

impl LooseFolders {
    pub fn add(&mut self, identity: &Identity, stored: &Testdata) {
        if identity.kind == IdKind::Problem && stored.has(&identity.id) {
            self.0.entry(identity.id.clone()).or_default().insert(identity.id.clone());
        }
        if let Some(LooseFolder { folder, would_serve: Some(would_serve), .. }) =
            &identity.loose_folder
        {
            self.0.entry(folder.clone()).or_default().insert(would_serve.clone());
        }
    }

    /// Returns the loose folder, if it serves `identity` and leaves its ID as it is.
    pub fn settle(&self, identity: &mut Identity, stored: &Testdata) -> Option<String> {
        if stored.has(&identity.id) {
            identity.kind = IdKind::Problem;
            return None;
        }
        let LooseFolder { folder, would_serve, gives_the_id } = identity.loose_folder.clone()?;
        let would_serve = would_serve?;
        if self.0.get(&folder).into_iter().flatten().any(|other| *other != would_serve) {
            return None;
        }
        identity.kind = IdKind::Problem;
        if gives_the_id {
            identity.id = folder;
            return None;
        }
        Some(folder)
    }
}
