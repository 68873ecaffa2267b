//! The Cargo package that a Rust file is built in.

use super::version::Version;
use crate::files::text::{self, whole_path};
use crate::store::project::{is_checkout, Project};
use anyhow::{anyhow, Result};
use std::path::{Path, PathBuf};
use toml::{Table, Value};

pub const MANIFEST: &str = "Cargo.toml";

#[derive(Clone)]
pub struct Package {
    pub folder: PathBuf,
    pub edition: Option<String>,
    /// Unless it is inherited from a checkout's workspace, where it is that of the tools.
    pub rust_version: Option<Version>,
    /// Its own name and its dependencies', as code writes them.
    pub crates: Vec<String>,
}

impl Package {
    /// The nearest one from `file` up to `root`. A file from elsewhere gets the root's.
    pub fn of(file: &Path, project: &Project) -> Option<Self> {
        let (file, root) = (whole_path(file).ok()?, &project.root);
        // The tools' packages hold example solutions, which are the root package's.
        let is_of_the_tools = file.starts_with(root.join("crates")) && is_checkout(root);
        let start = if file.starts_with(root) && !is_of_the_tools { file.parent()? } else { root };
        let mut folders = start.ancestors().take_while(|folder| folder.starts_with(root));
        // Thousands of solutions may share one.
        folders.find_map(|folder| project.once.get("package", folder, || Self::in_folder(folder)))
    }

    /// By a package's name, or as code writes it.
    pub fn has_crate(&self, name: &str) -> bool {
        self.crates.contains(&name.replace('-', "_"))
    }

    /// Whether its features, build script or name may decide what `code` does.
    pub fn may_configure(&self, code: &str) -> bool {
        let has = |word| code.contains(word);
        (has("cfg") && has("feature"))
            || has("CARGO_PKG_")
            || self.folder.join("build.rs").is_file()
    }

    /// Whether the file at this whole path is one of cargo's targets, and so known to an editor.
    pub fn builds(&self, file: &Path) -> bool {
        let manifest = manifest_in(&self.folder).unwrap_or_default();
        let declared = manifest.get("bin").and_then(Value::as_array).into_iter().flatten();
        let mut paths = declared.filter_map(|binary| binary.get("path")?.as_str());
        let finds_binaries = manifest.get("package").and_then(|package| package.get("autobins"))
            != Some(&Value::Boolean(false));
        let own_part = file.strip_prefix(&self.folder).unwrap_or(file);
        match own_part.iter().filter_map(|part| part.to_str()).collect::<Vec<_>>()[..] {
            _ if paths.any(|path| self.folder.join(path) == file) => true,
            ["src", "main.rs"] | ["src", "bin", _] | ["src", "bin", _, "main.rs"] => finds_binaries,
            ["examples", _] => true,
            _ => false,
        }
    }

    /// A manifest that cannot be read still counts: cargo will say what is wrong with it.
    fn in_folder(folder: &Path) -> Option<Self> {
        if !folder.join(MANIFEST).is_file() {
            return None;
        }
        let manifest = manifest_in(folder).ok();
        if manifest.as_ref().is_some_and(|manifest| !manifest.contains_key("package")) {
            return None;
        }
        let with_its_place = |key| setting(manifest.as_ref()?, folder, key);
        let setting = |key| with_its_place(key).map(|(value, _)| value);
        let is_the_users = |(_, place): &(_, &Path)| *place == folder || !is_checkout(place);
        let rust_version = with_its_place("rust-version").filter(is_the_users);
        let dependencies =
            manifest.as_ref().and_then(|manifest| manifest.get("dependencies")?.as_table());
        let crates = dependencies.into_iter().flat_map(Table::keys).cloned().chain(setting("name"));
        Some(Self {
            folder: folder.to_path_buf(),
            edition: setting("edition"),
            rust_version: rust_version.and_then(|(text, _)| Version::in_text(&text)),
            crates: crates.map(|name| name.replace('-', "_")).collect(),
        })
    }
}

/// The one reader of a Cargo.toml. An error is one line, which names the file.
pub fn manifest_in(folder: &Path) -> Result<Table> {
    text::read(&folder.join(MANIFEST), |bytes| {
        text::tidy(bytes)?.parse().map_err(|error: toml::de::Error| anyhow!("{}", error.message()))
    })
}

/// The package's own value, or with `key.workspace = true` its workspace's; and the folder of either.
fn setting<'a>(manifest: &Table, folder: &'a Path, key: &str) -> Option<(String, &'a Path)> {
    if let Value::String(own) = manifest.get("package")?.get(key)? {
        return Some((own.clone(), folder));
    }
    let workspace_in =
        |place: &'a Path| Some((manifest_in(place).ok()?.remove("workspace")?, place));
    let (workspace, place) = folder.ancestors().find_map(workspace_in)?;
    Some((workspace.get("package")?.get(key)?.as_str()?.into(), place))
}
