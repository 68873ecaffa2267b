//! Whom a folder in testdata serves, where its name is no file's ID.
//!
//! `testdata/a` may have been made for `week1/a.py` or for `week2/a.py`. So the folder serves only while
//! there is just one problem that it can be for.

use super::naming::{Basis, Claim, Named};
use super::stored::Stored;
use std::collections::{HashMap, HashSet};

/// Maps a folder to its claimants.
#[derive(Default)]
pub struct Claims(HashMap<String, HashSet<String>>);

impl Claims {
    pub fn add(&mut self, named: &Named, stored: &Stored) {
        if named.basis == Basis::Problem && stored.has(&named.id) {
            self.0.entry(named.id.clone()).or_default().insert(named.id.clone());
        }
        if let Some(Claim { folder, claimant: Some(claimant), .. }) = &named.claim {
            self.0.entry(folder.clone()).or_default().insert(claimant.clone());
        }
    }

    /// Returns the folder that serves `named` under a name that is not its ID.
    pub fn settle(&self, named: &mut Named, stored: &Stored) -> Option<String> {
        if stored.has(&named.id) {
            named.basis = Basis::Problem;
            return None;
        }
        let Claim { folder, claimant, gives_the_id } = named.claim.clone()?;
        let claimant = claimant?;
        if self.0.get(&folder).into_iter().flatten().any(|other| *other != claimant) {
            return None;
        }
        named.basis = Basis::Problem;
        if gives_the_id {
            named.id = folder;
            return None;
        }
        Some(folder)
    }
}
