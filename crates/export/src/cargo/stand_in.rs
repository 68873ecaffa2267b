//! A small package that stands in for the user's, on a site that has crates.
//!
//! People copy all of the site's crates into each contest's package, and cargo would check them
//! all, again for each contest. The stand-in has only those that the solution and its library
//! name. All stand-ins share their builds, and contests that need the same share the stand-in.

use super::report::sites_copy;
use super::{inputs, packages};
use crate::request::Request;
use crate::source::config::Config;
use crate::source::flatten;
use crate::source::text::Text;
use anyhow::Result;
use boj_harness::compile::stand_in::{refuse_an_old_pin, Library, StandIn};
use boj_harness::files::text::read_lossy;
use boj_harness::language::package::{manifest_in, Package, MANIFEST};
use boj_harness::language::path_roots::path_roots_in;
use boj_harness::site::rust::Crate;
use boj_harness::store::memo::Memo;
use boj_harness::store::shelf::Shelf;
use boj_harness::store::snapshot::Snapshot;
use cargo_metadata::camino::Utf8PathBuf;
use cargo_metadata::{Dependency, DependencyKind};
use std::path::PathBuf;
use toml::{toml, Table};

/// Whether `solution` names one of the site's crates, where its package means another by that name.
pub fn names_another_version(
    request: &Request,
    package: &Package,
    solution: &Text,
) -> Result<bool> {
    let named = request.site.rust.crates_named_in(solution.as_str());
    if named.is_empty() {
        return Ok(false);
    }
    let manifest = manifest_of(request, package)?;
    let others =
        dependencies(&manifest).filter(|declared| sites_copy(request.site, declared).is_none());
    let own_library = manifest.targets.iter().filter(|target| target.is_lib());
    let mut names = others
        .map(|declared| name_in_code(request, declared))
        .chain(own_library.map(|target| target.name.clone()));
    Ok(names.any(|name| named.iter().any(|one| one.name() == name)))
}

/// The package to ask cargo about. It is the user's own where only that will do.
pub fn folder_for(request: &Request, package: &Package, solution: &Text) -> Result<PathBuf> {
    let site = request.site;
    if site.rust.crates.is_empty() {
        return Ok(package.folder.clone());
    }
    let manifest = manifest_of(request, package)?;
    let mut code = solution.as_str().to_string();
    let library = manifest.targets.iter().find(|target| target.is_lib());
    let library = library.filter(|library| path_roots_in(&code).contains(&library.name));
    if let Some(library) = library {
        let config = Config { snapshot: request.snapshot.clone(), ..Config::default() };
        let Ok(text) = flatten::read(library.src_path.as_ref(), &config) else {
            return Ok(package.folder.clone());
        };
        code = format!("{code}\n{}", text.as_str());
    }
    let mut manifests = package.folder.ancestors().filter_map(|folder| manifest_in(folder).ok());
    let is_patched = manifests.any(|manifest| manifest.contains_key("patch"));
    let named = named_dependencies(request, &manifest, &code);
    let (Some(dependencies), false) = (named, is_patched || package.may_configure(&code)) else {
        return Ok(package.folder.clone());
    };

    let library = library.map(|library| Library {
        name: &library.name,
        path: library.src_path.as_str(),
        edition: library.edition.as_str(),
    });
    let mut locks = package.folder.ancestors().map(|folder| read_lossy(&folder.join("Cargo.lock")));
    let lock = locks.find(|text| !text.is_empty()).unwrap_or_default();
    StandIn { dependencies, library, lock, rust_version: None }.write(request.project, site)
}

/// As cargo reads it, with what its workspace gives. That builds nothing, and writes no file.
fn manifest_of(request: &Request, package: &Package) -> Result<cargo_metadata::Package> {
    let memo =
        Memo::new(Shelf::of(request.project, &package.folder.join(MANIFEST)), "manifest", ());
    if let Some((manifest, files)) = memo.recall() {
        request.snapshot.include(&files);
        return Ok(manifest);
    }
    let files = Snapshot::default();
    inputs::add_settings(&package.folder, &files);
    inputs::add_lock_file(&package.folder, &files);
    request.snapshot.include(&files);
    refuse_an_old_pin(request.project, request.site)?;
    // A contest's folder may pin a toolchain of long ago, which rustup would fetch.
    let manifest = packages::package(&package.folder, &request.project.cache("")?)?;
    memo.keep(&manifest, &files);
    Ok(manifest)
}

fn dependencies(package: &cargo_metadata::Package) -> impl Iterator<Item = &Dependency> {
    package.dependencies.iter().filter(|declared| declared.kind == DependencyKind::Normal)
}

/// Unless the dependency is renamed, code calls it by the name of its library.
fn name_in_code(request: &Request, declared: &Dependency) -> String {
    let of_a_folder = |folder: &Utf8PathBuf| {
        request.snapshot.add(folder.join(MANIFEST).as_ref());
        let manifest = manifest_in(folder.as_ref()).ok()?;
        Some(manifest.get("lib")?.get("name")?.as_str()?.to_string())
    };
    let known = request.site.rust.crates.iter().find(|one| one.package == declared.name);
    let library = declared.path.as_ref().and_then(of_a_folder).or(known.map(Crate::name));
    declared.rename.clone().or(library).unwrap_or(declared.name.clone()).replace('-', "_")
}

/// The table of dependencies, or `None` if one is declared in a way that it cannot repeat.
fn named_dependencies(
    request: &Request,
    package: &cargo_metadata::Package,
    code: &str,
) -> Option<Table> {
    let (site, mut table, roots) = (request.site, Table::new(), path_roots_in(code));
    let others = dependencies(package).filter(|declared| sites_copy(site, declared).is_none());
    let others = Vec::from_iter(others.map(|declared| (name_in_code(request, declared), declared)));
    let is_replaced = |one: &Crate| others.iter().any(|(name, _)| *name == one.name());
    for one in site.rust.crates_named_in(code).into_iter().filter(|one| !is_replaced(one)) {
        let (version, features) = (one.version, one.features.to_vec());
        table.insert(one.package.into(), toml! { version = version features = features }.into());
    }
    for (name, declared) in &others {
        // Only of the site's crates is the library's name certain, so any other is kept.
        let is_the_sites_name = site.rust.crates.iter().any(|one| one.package == declared.name);
        let is_from_crates_io =
            declared.source.as_ref().is_some_and(|source| source.is_crates_io());
        if roots.contains(name) || !(is_the_sites_name && is_from_crates_io) {
            table.insert(
                declared.rename.clone().unwrap_or(declared.name.clone()),
                entry(declared)?.into(),
            );
        }
    }
    Some(table)
}

fn entry(declared: &Dependency) -> Option<Table> {
    if declared.optional || declared.target.is_some() || declared.registry.is_some() {
        return None;
    }
    let (features, has_defaults) = (declared.features.clone(), declared.uses_default_features);
    let mut entry = toml! { features = features default-features = has_defaults };
    let source = declared.source.as_ref().map_or("", |source| source.repr.as_str());
    let mut set = |key: &str, value: &str| entry.insert(key.into(), value.into());
    // With `package`, cargo would call the crate by the entry's key, and not by its library's name.
    if declared.rename.is_some() {
        set("package", &declared.name);
    }
    if let Some(path) = &declared.path {
        set("path", path.as_str());
    } else if let Some(repository) = source.strip_prefix("git+") {
        let (url, reference) = repository.split_once('?').unwrap_or((repository, ""));
        set("git", url);
        // Such as `branch=main`.
        reference.split_once('=').map(|(key, value)| set(key, value));
    } else {
        set("version", &declared.req.to_string());
    }
    Some(entry)
}
