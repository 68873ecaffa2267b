//! Builds the crates that a site offers: only those that are named, once for a whole collection.
//!
//! A stand-in for the site's own package lists them all, so that each gets the features that it
//! has on the site.

use super::externs::Externs;
use super::stand_in::StandIn;
use crate::language::package::MANIFEST;
use crate::language::{toolchain, Language};
use crate::site::rust::Crate;
use crate::site::Site;
use crate::store::memo::Memo;
use crate::store::project::Project;
use crate::store::shelf::Shelf;
use crate::store::snapshot::Snapshot;
use anyhow::{Context, Result};
use std::path::PathBuf;
use toml::toml;

pub fn named_in(project: &Project, site: &Site, code: &str) -> Result<Externs> {
    let mut externs = Externs::default();
    for wanted in site.rust.crates_named_in(code) {
        let subject = (site.name, wanted.package);
        let built = project.once.try_get("built crate", subject, || build(project, site, wanted));
        let name = site.name.unwrap_or_default();
        externs.extend(built.with_context(|| format!("cannot get {name}'s {}", wanted.package))?);
    }
    Ok(externs)
}

fn build(project: &Project, site: &Site, wanted: &Crate) -> Result<Externs> {
    let folder = project.once.try_get("stand-in", site.name, || stand_in(project, site))?;
    let rustc = Language::RUST.toolchain(project)?;
    let shelf = Shelf::of(project, &folder.join(MANIFEST));
    let memo = Memo::new(shelf, wanted.package, &rustc);
    if let Some(((externs, state), _)) = memo.recall::<(Externs, String)>() {
        if externs.state() == state {
            return Ok(externs);
        }
    }
    let mut cargo = toolchain::cargo();
    cargo.args(["build", "--release", "--target-dir=target"]).current_dir(&folder);
    cargo.arg(format!("--package={}@{}", wanted.package, wanted.version));
    cargo.env("RUSTC", rustc.compiler);
    let externs = Externs::built_by(&mut cargo, &[&wanted.name()])?;
    memo.keep(&(&externs, externs.state()), &Snapshot::default());
    Ok(externs)
}

/// Writes the package, and returns its folder.
fn stand_in(project: &Project, site: &Site) -> Result<PathBuf> {
    let entry = |one: &Crate| {
        let (version, features) = (format!("={}", one.version), one.features.to_vec());
        (one.package.to_string(), toml! { version = version features = features }.into())
    };
    let dependencies = site.rust.crates.iter().map(entry).collect();
    StandIn { dependencies, rust_version: site.rust.version, ..StandIn::default() }
        .write(project, site)
}
