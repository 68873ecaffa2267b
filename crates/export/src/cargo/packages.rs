//! A package as cargo describes it, without building anything.

use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use cargo_metadata::{Artifact, MetadataCommand, Package, PackageId};
use std::path::{Path, PathBuf};

/// The package in `folder`. Rustup picks a cargo by the folder that it is `asked_in`.
pub fn package(folder: &Path, asked_in: &Path) -> Result<Package> {
    let manifest = folder.join("Cargo.toml");
    let metadata =
        MetadataCommand::new().manifest_path(&manifest).current_dir(asked_in).no_deps().exec();
    let packages =
        metadata.with_context(|| format!("cargo cannot read {}", manifest.display()))?.packages;
    let wanted = manifest.canonicalize()?;
    let is_it =
        |package: &Package| package.manifest_path.canonicalize().is_ok_and(|path| path == wanted);
    packages
        .into_iter()
        .find(is_it)
        .with_context(|| format!("{} has no package", manifest.display()))
}

/// Whether it is the package's own library, or a crate in a folder of the user's.
pub fn is_own(library: &Artifact) -> bool {
    is_in_a_folder(&library.package_id)
}

pub fn is_in_a_folder(id: &PackageId) -> bool {
    id.repr.starts_with("path+")
}

pub fn folder_of(package: &Package) -> PathBuf {
    package.manifest_path.with_file_name("").into()
}

/// An ID ends with `#name@version`, or with `/name#version`.
pub fn name_and_version(id: &PackageId) -> Option<(&str, Version)> {
    let (url, last) = id.repr.rsplit_once('#')?;
    let (name, version) =
        last.split_once('@').or(url.split('?').next()?.rsplit('/').next().zip(Some(last)))?;
    Some((name, version.parse().ok()?))
}
