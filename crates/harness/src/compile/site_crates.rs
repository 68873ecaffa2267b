//! Builds the crates that a site offers: only those that are named, once for a whole collection.
//!
//! A stand-in for the site's own package lists them all, so that each gets the features that it
//! has on the site.

use super::externs::Externs;
use crate::files::text::{create_folder, replace_file};
use crate::language::{toolchain, Language};
use crate::site::rust::Crate;
use crate::site::Site;
use crate::store::memo::Memo;
use crate::store::project::Project;
use crate::store::shelf::Shelf;
use crate::store::snapshot::Snapshot;
use anyhow::{Context, Result};
use std::path::PathBuf;

pub fn named_in(project: &Project, site: &Site, code: &str) -> Result<Externs> {
    let mut externs = Externs::default();
    for wanted in site.rust.crates_named_in(code) {
        let question = (site.name, wanted.package);
        let built = project.answers.try_once(question, || build(project, site, wanted));
        let name = site.name.unwrap_or_default();
        externs.extend(built.with_context(|| format!("cannot get {name}'s {}", wanted.package))?);
    }
    Ok(externs)
}

fn build(project: &Project, site: &Site, wanted: &Crate) -> Result<Externs> {
    let folder = project.answers.try_once(("stand-in", site.name), || stand_in(project, site))?;
    let rustc = Language::RUST.toolchain(project)?;
    let shelf = Shelf::of(project, &folder.join("Cargo.toml"));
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
    // With that resolver, the crates' own dependencies are versions that the site's Rust builds.
    let mut manifest = format!(
        "[package]\nname = \"site\"\nedition = \"2021\"\nresolver = \"3\"\nrust-version = {:?}\n\n\
         [lib]\npath = \"lib.rs\"\n\n[workspace]\n\n[dependencies]\n",
        site.rust.version.unwrap_or_default()
    );
    for Crate { package, version, features, .. } in site.rust.crates {
        manifest +=
            &format!("{package} = {{ version = \"={version}\", features = {features:?} }}\n");
    }
    let folder = project.cache("sites")?.join(site.name.unwrap_or_default());
    create_folder(&folder)?;
    for (name, text) in [("lib.rs", ""), ("Cargo.toml", &manifest)] {
        let file = folder.join(name);
        if std::fs::read_to_string(&file).ok().as_deref() != Some(text) {
            replace_file(&file, text.as_bytes())?;
        }
    }
    Ok(folder)
}
