//! Keeps the current build of a file, and finds it again by all that the compiler read.
//!
//! A build stays in the folder that it was made in, because on Windows a virus scanner can make
//! it fail to move a fresh program. What marks it as finished is its receipt, written last.

use crate::files::disk::entries;
use crate::files::lease::{self, Lease};
use crate::files::text;
use crate::store::shelf::Shelf;
use crate::store::snapshot::{Record, Snapshot};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

const RECEIPT: &str = "receipt";

/// No judge deletes it while this exists.
#[derive(Clone)]
pub struct Build {
    pub folder: PathBuf,
    /// What the compiler read besides the source, such as headers.
    pub inputs: Snapshot,
    /// What it wrote.
    pub products: Snapshot,
    _lease: Arc<Lease>,
}

/// Hashes of what a build is made from, but for the files that the compiler reads.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Key {
    pub source: String,
    /// The compiler and its options.
    pub command: String,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    key: Key,
    inputs: Record,
    products: Record,
}

impl Receipt {
    fn in_folder(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(folder.join(RECEIPT)).ok()?).ok()
    }

    /// Snapshots of the inputs and the products, if none of them has changed or is damaged.
    fn renewed(&self) -> Option<(Snapshot, Snapshot)> {
        Some((self.inputs.renewed()?, self.products.renewed()?))
    }
}

pub struct Cache {
    folder: PathBuf,
    key: Key,
    lease: Arc<Lease>,
}

impl Cache {
    /// Removes the outdated builds, unless a judge may be using one. The same text stays built in
    /// other ways, such as with checks on.
    pub fn open(shelf: &Shelf, key: Key) -> Result<Self> {
        let (folder, lock) = shelf.builds()?;
        lease::if_unused(&lock, || {
            for build in entries(&folder) {
                let is_of_use = |receipt: Receipt| {
                    receipt.key.source == key.source && receipt.renewed().is_some()
                };
                if !Receipt::in_folder(&build).is_some_and(is_of_use) {
                    // If the rest will not go, it is at least never found again.
                    let _ = std::fs::remove_file(build.join(RECEIPT));
                    let _ = std::fs::remove_dir_all(build);
                }
            }
        });
        Ok(Self { folder, key, lease: Arc::new(Lease::take(&lock)?) })
    }

    /// A build whose inputs are all unchanged.
    pub fn current(&self) -> Option<Build> {
        entries(&self.folder).find_map(|folder| {
            let receipt = Receipt::in_folder(&folder).filter(|receipt| receipt.key == self.key)?;
            let (inputs, products) = receipt.renewed()?;
            Some(Build { folder, inputs, products, _lease: Arc::clone(&self.lease) })
        })
    }

    pub fn new_folder(&self) -> Result<TempDir> {
        tempfile::Builder::new()
            .prefix("")
            .tempdir_in(&self.folder)
            .context("cannot create a folder to build in")
    }

    /// Keeps a finished build. If its inputs are in doubt it gets no receipt, and so serves once.
    pub fn keep(&self, folder: TempDir, inputs: Snapshot) -> Result<Build> {
        let products = Snapshot::default();
        entries(folder.path()).for_each(|file| products.add(&file));
        if let (Some(inputs), Some(products)) = (inputs.record(), products.record()) {
            let receipt = Receipt { key: self.key.clone(), inputs, products };
            text::write(&folder.path().join(RECEIPT), serde_json::to_vec(&receipt)?)?;
        }
        Ok(Build { folder: folder.keep(), inputs, products, _lease: Arc::clone(&self.lease) })
    }
}
