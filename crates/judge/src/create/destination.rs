//! Where a new solution goes, so that it is found again and can be built.

use super::template::Template;
use crate::terminal::report::warning;
use anyhow::{bail, ensure, Result};
use boj_harness::collection::Collection;
use boj_harness::files::text::{read_lossy, short_path, whole_path};
use boj_harness::language::package::{Package, MANIFEST};
use boj_harness::language::Language;
use boj_harness::problem::id;
use boj_harness::site::Site;
use boj_harness::store::project::Project;
use itertools::Itertools;
use std::path::{Path, PathBuf};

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
    let manifest: toml::Table = read_lossy(&root.join(MANIFEST)).parse().unwrap_or_default();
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

/// A crate is at hand if the site has it, or the package of the file at `path`.
pub fn check_crates(
    project: &Project,
    template: &Template,
    site: &Site,
    path: &Path,
) -> Result<()> {
    let package = Package::of(path, project);
    let is_declared =
        |name: &str| package.iter().any(|package| package.crates.contains(&name.replace('-', "_")));
    let missing = template.crates().into_iter().filter(|one| !is_declared(one.package));
    let missing = missing.filter(|one| package.is_some() || !site.rust.has_crate(&one.name()));
    // The latest proconio needs a later Rust than BOJ has.
    let to_add = missing.map(|one| format!("{}@{}", one.package, one.version)).join(" ");
    match package {
        _ if to_add.is_empty() => {}
        Some(Package { folder, .. }) => {
            warning(format!("to build it, run `cargo add {to_add}` in {}", folder.display()))
        }
        None => bail!(
            "the template uses crates, and {} is in no Cargo package: run `cargo init --lib`, and then `cargo add {to_add}`",
            short_path(path)
        ),
    }
    Ok(())
}
