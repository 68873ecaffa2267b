//! Where a new solution goes, so that it is found again and can be built.

use super::template::Template;
use anyhow::{bail, ensure, Result};
use boj_harness::collection::Collection;
use boj_harness::files::text::{extension, short_path, whole_path};
use boj_harness::language::package::{manifest_in, Package, MANIFEST};
use boj_harness::language::Language;
use boj_harness::problem::id;
use boj_harness::site::rust::Crate;
use boj_harness::site::{Site, SITES};
use boj_harness::store::project::{judge_command, Project};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// With no name, cargo takes the folder's, and refuses one such as `2026-ps`.
const INIT: &str = "cargo init --lib --name solutions";

/// `given` is a source file, or a folder for one.
pub fn choose(
    project: &Project,
    template: &Template,
    id: &str,
    site: &Site,
    given: Option<&Path>,
) -> Result<PathBuf> {
    let path = match given {
        Some(file) if Language::by_extension(file).is_some() => whole_path(file)?,
        _ => {
            let folder = folder(project, template, given)?;
            let name = if folder.ends_with("src/bin") { id::binary_name(id) } else { id.into() };
            folder.join(format!("{name}.{}", template.extension))
        }
    };
    let root = &project.root;
    ensure!(!path.exists(), "{} already exists; nothing was changed", short_path(&path));
    ensure!(
        path.starts_with(root) && Collection::assuming(project, id)?.file(&path).id == id,
        "{} would not be found as a solution of {id}: put it under {}, with {id} in its name",
        short_path(&path),
        root.display()
    );
    if template.extension == "rs" {
        check_binary_name(&path)?;
        check_crates(project, template, site, &path)?;
    }
    Ok(path)
}

/// The one that is `given`, or else the usual one.
pub fn folder(project: &Project, template: &Template, given: Option<&Path>) -> Result<PathBuf> {
    if let Some(folder) = given {
        if !folder.is_dir() && folder.extension().is_some() {
            Language::of(folder)?;
            bail!("{} is a file's name, and a folder is needed", short_path(folder));
        }
        return Ok(whole_path(folder)?);
    }
    let (root, is_rust) = (&project.root, template.extension == "rs");
    let package_at = |folder: &Path| Some(Package::of(&folder.join(MANIFEST), project)?.folder);
    if !is_rust {
        return Ok(package_at(root).map_or(root.clone(), |_| root.join("solutions")));
    }
    let members = members(root);
    let only_member =
        members.iter().exactly_one().ok().and_then(|member| package_at(&root.join(member)));
    match package_at(root).or(package_at(&whole_path(".".as_ref())?)).or(only_member) {
        Some(package) => Ok(package.join("src").join("bin")),
        None if root.join(MANIFEST).is_file() => bail!(
            "cargo builds nothing at a workspace's root, so give a package's folder as the last \
             argument, such as {}/src/bin",
            members.iter().find(|member| !member.contains('*')).map_or("PACKAGE", |member| member)
        ),
        None => Ok(root.clone()),
    }
}

/// Of the workspace at `root`, as its manifest lists them.
fn members(root: &Path) -> Vec<String> {
    let manifest = manifest_in(root).unwrap_or_default();
    let listed =
        manifest.get("workspace").and_then(|workspace| workspace.get("members")?.as_array());
    listed.into_iter().flatten().filter_map(|member| member.as_str().map(String::from)).collect()
}

fn check_binary_name(path: &Path) -> Result<()> {
    let Some(package) =
        path.ancestors().nth(3).filter(|_| path.with_file_name("").ends_with("src/bin"))
    else {
        return Ok(());
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    ensure!(id::is_usable(&name), "cargo forbids a binary called {name}");
    for other in id::binaries(package)? {
        // Windows and macOS take names that differ only in case for the same file.
        if other.name.to_lowercase() == name.to_lowercase() {
            bail!("{} already exists; nothing was changed", short_path(&other.source));
        }
    }
    Ok(())
}

/// In no package, a file has only the crates of its site.
fn check_crates(project: &Project, template: &Template, site: &Site, path: &Path) -> Result<()> {
    let has_them = Package::of(path, project).is_some()
        || template.crates().iter().all(|one| site.rust.has_crate(&one.name()));
    match advice_on_crates(project, template, path) {
        Some(advice) if !has_them => bail!(advice),
        _ => Ok(()),
    }
}

/// What to type, if the file at `path` is in no package that has the template's crates.
pub fn advice_on_crates(project: &Project, template: &Template, path: &Path) -> Option<String> {
    let package = Package::of(path, project);
    let is_declared = |name: &str| package.iter().any(|package| package.has_crate(name));
    let missing = template.crates().into_iter().filter(|one| !is_declared(one.package));
    let to_add = missing.map(Crate::to_add).join(" ");
    let with_crates = SITES.iter().filter(|site| !site.rust.crates.is_empty());
    let with_crates = with_crates.filter_map(|site| site.name).join(" and ");
    match package {
        _ if to_add.is_empty() => None,
        Some(Package { folder, .. }) => Some(format!(
            "for cargo to build the template, run `cargo add {to_add}` in {}",
            folder.display()
        )),
        None => Some(format!(
            "the template's crates need a Cargo package on any site but {with_crates}: run \
             `{INIT}`, and then `cargo add {to_add}`"
        )),
    }
}

/// For a new Rust file that cargo does not build. `command` is the one that has made it.
pub fn advice_on_the_editor(project: &Project, path: &Path, command: &str) -> Option<String> {
    let package = Package::of(path, project);
    if extension(path) != "rs" || package.as_ref().is_some_and(|package| package.builds(path)) {
        return None;
    }
    let (first, package) = match package {
        Some(package) => (String::new(), package.folder),
        None => (format!("run `{INIT}`, "), project.root.clone()),
    };
    let folder = short_path(&package.join("src").join("bin"));
    let id = if command == "new" { " ID" } else { "" };
    Some(format!(
        "note: rust-analyzer will not see {}, since cargo does not build it. For its help, \
         {first}move the file to {folder}, and next time type `{} {command}{id} {folder}`.",
        short_path(path),
        judge_command(&project.root)
    ))
}
