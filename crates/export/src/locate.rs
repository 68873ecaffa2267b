//! Finds the sources of the crates, at the versions in Cargo.lock, without the network.

use super::CRATES;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

pub struct Crate {
    pub name: String,
    /// Its lib.rs.
    pub root_file: PathBuf,
    pub features: Vec<String>,
    /// Its name, version and licence, as comment lines.
    pub notice: String,
}

/// The `wanted` crates and those that they depend on.
///
/// `cargo metadata` on the workspace would want every member's dependencies downloaded, so
/// it is asked about a scratch package that has the same lock file and only these crates.
pub fn crates(root: &Path, wanted: &BTreeSet<&str>) -> Result<Vec<Crate>> {
    let workspace = metadata(root, root, true)?;
    let declared = &workspace.root_package().context("Cargo.toml has no package")?.dependencies;
    let mut manifest = "[workspace]\n[package]\nname = \"export\"\nversion = \"0.0.0\"\n\
                        [lib]\npath = \"lib.rs\"\n[dependencies]\n"
        .to_string();
    for &name in wanted {
        let dependency = declared
            .iter()
            .find(|dependency| dependency.name == name && dependency.kind == DependencyKind::Normal)
            .with_context(|| format!("{name} is not among the [dependencies] in Cargo.toml"))?;
        let features =
            dependency.features.iter().filter(|feature| *feature != "derive").collect_vec();
        let (version, defaults) = (&dependency.req, dependency.uses_default_features);
        writeln!(
            manifest,
            "{name} = {{ version = \"{version}\", features = {features:?}, default-features = {defaults} }}"
        )?;
    }
    let scratch = tempfile::tempdir()?;
    std::fs::write(scratch.path().join("Cargo.toml"), manifest)?;
    std::fs::copy(root.join("Cargo.lock"), scratch.path().join("Cargo.lock"))
        .context("cannot read Cargo.lock; `cargo build` makes it")?;

    let resolved = metadata(root, scratch.path(), false)?;
    let nodes = &resolved.resolve.as_ref().context("cargo resolved nothing")?.nodes;
    let found = CRATES.into_iter().filter_map(|name| {
        let node = nodes.iter().find(|node| resolved[&node.id].name == name)?;
        Some(describe(&resolved[&node.id], node.features.iter().map(ToString::to_string).collect()))
    });
    found.collect()
}

fn metadata(root: &Path, folder: &Path, members_only: bool) -> Result<Metadata> {
    let mut command = MetadataCommand::new();
    command.manifest_path(folder.join("Cargo.toml")).current_dir(root);
    if members_only {
        command.no_deps();
    }
    let output = command.cargo_command().arg("--offline").output().context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "cargo cannot find the crates offline (`cargo fetch` downloads them): {}",
        String::from_utf8_lossy(&output.stderr).split_whitespace().join(" ")
    );
    Ok(MetadataCommand::parse(String::from_utf8_lossy(&output.stdout))?)
}

fn describe(package: &Package, features: Vec<String>) -> Result<Crate> {
    let Package { name, version, license, repository, .. } = package;
    let library = package.targets.iter().find(|target| target.is_lib());
    let root_file: PathBuf =
        library.with_context(|| format!("{name} has no library"))?.src_path.clone().into();

    let terms = match std::fs::read_to_string(package.manifest_path.with_file_name("LICENSE-MIT")) {
        Ok(text) => text.trim().lines().map(|line| format!("// {line}")).collect_vec(),
        // proconio ships no licence file: its notice is the comment that opens lib.rs.
        Err(_) => std::fs::read_to_string(&root_file)?
            .lines()
            .take_while(|line| *line == "//" || line.starts_with("// "))
            .map(String::from)
            .collect(),
    };
    ensure!(!terms.is_empty(), "cannot find the licence notice of {name} {version}");
    let about = [license, repository].into_iter().flatten().join(", ");
    let notice = format!(
        "// {name} {version} ({about})\n//\n{}\n",
        terms.iter().map(|line| line.trim_end()).join("\n")
    );
    Ok(Crate { name: name.to_string(), root_file, features, notice })
}
