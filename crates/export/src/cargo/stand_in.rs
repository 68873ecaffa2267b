//! A small package that stands in for the user's, on a site that has crates.
//!
//! People copy all of the site's crates into each contest's package, and cargo would check them
//! all, again for each contest. The stand-in has only those that the solution and its library
//! name. All stand-ins share their builds, and contests that need the same share the stand-in.

use crate::cargo::inputs;
use crate::cargo::report::{self, sites_copy};
use crate::source::config::Config;
use crate::source::flatten;
use crate::source::text::Text;
use crate::Request;
use anyhow::Result;
use boj_harness::files::text::{create_folder, read_lossy, replace_file};
use boj_harness::language::package::{Package, MANIFEST};
use boj_harness::site::rust::path_roots;
use boj_harness::site::Site;
use boj_harness::store::answers::hash_name;
use boj_harness::store::memo::Memo;
use boj_harness::store::shelf::Shelf;
use boj_harness::store::snapshot::Snapshot;
use cargo_metadata::{Dependency, DependencyKind};
use itertools::Itertools;
use std::path::{Path, PathBuf};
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
        .map(|declared| name_in_code(request.site, declared))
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
    let library = library.filter(|library| path_roots(&code).contains(&library.name));
    if let Some(library) = library {
        let config = Config { snapshot: request.snapshot.clone(), ..Config::default() };
        let Ok(text) = flatten::read(library.src_path.as_ref(), &config) else {
            return Ok(package.folder.clone());
        };
        code = format!("{code}\n{}", text.as_str());
    }
    let above = |name| package.folder.ancestors().map(move |folder| read_lossy(&folder.join(name)));
    let is_patched = above(MANIFEST).any(|text| text.contains("[patch"));
    let named = named_dependencies(site, &manifest, &code);
    let (Some(named), false) = (named, is_patched || package.may_configure(&code)) else {
        return Ok(package.folder.clone());
    };

    let (name, path, edition) = match library {
        Some(library) => (&*library.name, library.src_path.as_str(), library.edition.as_str()),
        None => ("stand_in", "lib.rs", "2021"),
    };
    // The user's lock file picks the versions. Its packages in folders differ between contests.
    let lock = above("Cargo.lock").find(|text| !text.is_empty()).unwrap_or_default();
    let pins = lock.lines().filter(|line| line.starts_with("checksum") || line.contains("git+"));
    let id =
        format!("p{}", hash_name((name, path, edition, named.to_string(), pins.collect_vec())));
    let package_name = id.as_str();
    let manifest = toml! {
        dependencies = named
        [package]
        name = package_name
        edition = edition
        [lib]
        name = name
        path = path
        [workspace]
    };

    let all = request.project.cache("stand-ins")?.join(site.name.unwrap_or_default());
    let flags = site.compiler_options(boj_harness::language::Language::RUST);
    let settings = toml! { [build] target-dir = "target" rustflags = flags };
    write_once(&all.join(".cargo").join("config.toml"), &settings.to_string())?;
    let folder = all.join(&id);
    write_once(&folder.join("lib.rs"), "")?;
    if !lock.is_empty() {
        write_once(&folder.join("Cargo.lock"), &lock)?;
    }
    write_once(&folder.join(MANIFEST), &manifest.to_string())?;
    Ok(folder)
}

fn write_once(file: &Path, text: &str) -> Result<()> {
    if !file.exists() {
        create_folder(&file.with_file_name(""))?;
        replace_file(file, text.as_bytes())?;
    }
    Ok(())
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
    // A contest's folder may pin a toolchain of long ago, which rustup would fetch.
    let manifest = report::package(&package.folder, &request.project.cache("")?)?;
    memo.keep(&manifest, &files);
    Ok(manifest)
}

fn dependencies(package: &cargo_metadata::Package) -> impl Iterator<Item = &Dependency> {
    package.dependencies.iter().filter(|declared| declared.kind == DependencyKind::Normal)
}

fn name_in_code(site: &Site, declared: &Dependency) -> String {
    let known = site.rust.crates.iter().find(|one| one.package == declared.name);
    let usual = known.map_or(declared.name.clone(), |one| one.name());
    declared.rename.clone().unwrap_or(usual).replace('-', "_")
}

/// The table of dependencies, or `None` if one is declared in a way that it cannot repeat.
fn named_dependencies(site: &Site, package: &cargo_metadata::Package, code: &str) -> Option<Table> {
    let (mut table, roots) = (Table::new(), path_roots(code));
    for one in site.rust.crates_named_in(code) {
        let (version, features) = (one.version, one.features.to_vec());
        table.insert(one.package.into(), toml! { version = version features = features }.into());
    }
    for declared in dependencies(package).filter(|declared| sites_copy(site, declared).is_none()) {
        // A library of one's own may be called otherwise than its package.
        let is_the_sites_name = site.rust.crates.iter().any(|one| one.package == declared.name);
        let is_from_crates_io =
            declared.source.as_ref().is_some_and(|source| source.is_crates_io());
        if roots.contains(&name_in_code(site, declared))
            || !(is_the_sites_name && is_from_crates_io)
        {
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
    let (package, features) = (declared.name.as_str(), declared.features.clone());
    let has_defaults = declared.uses_default_features;
    let mut entry = toml! { package = package features = features default-features = has_defaults };
    let source = declared.source.as_ref().map_or("", |source| source.repr.as_str());
    let mut set = |key: &str, value: &str| entry.insert(key.into(), value.into());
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
