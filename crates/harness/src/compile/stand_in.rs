//! A small package of ours, through which cargo builds the crates that a solution needs on a site.
//!
//! Each lies in the cache under a name that is made from its content, so equal ones are one.

use crate::files::text::{create_folder, lossy, replace_file, short_path};
use crate::language::package::MANIFEST;
use crate::language::version::Version;
use crate::language::{toolchain, Language};
use crate::site::Site;
use crate::store::hash::hash_name;
use crate::store::project::Project;
use anyhow::{bail, Result};
use std::path::{Path, PathBuf};
use toml::{toml, Table};

#[derive(Default)]
pub struct StandIn<'a> {
    pub dependencies: Table,
    pub library: Option<Library<'a>>,
    /// The text of the user's lock file, which picks the versions.
    pub lock: String,
    /// Has cargo pick versions that this Rust builds.
    pub rust_version: Option<Version>,
}

/// The user's library, which the stand-in builds as its own.
#[derive(Clone, Copy, Hash)]
pub struct Library<'a> {
    pub name: &'a str,
    pub path: &'a str,
    pub edition: &'a str,
}

const NO_LIBRARY: Library = Library { name: "stand_in", path: "lib.rs", edition: "2021" };

impl StandIn<'_> {
    /// Returns the package's folder.
    pub fn write(self, project: &Project, site: &Site) -> Result<PathBuf> {
        refuse_an_old_pin(project, site)?;
        let all = project.cache("stand-ins")?.join(site.name.unwrap_or_default());
        let flags = site.compiler_options(Language::RUST);
        let settings = toml! { [build] target-dir = "target" rustflags = flags };
        write_once(&all.join(".cargo").join("config.toml"), &settings.to_string())?;

        let id = self.id();
        let folder = all.join(&id);
        write_once(&folder.join(NO_LIBRARY.path), "")?;
        if !self.lock.is_empty() {
            write_once(&folder.join("Cargo.lock"), &self.lock)?;
        }
        write_once(&folder.join(MANIFEST), &self.manifest(id).to_string())?;
        Ok(folder)
    }

    fn id(&self) -> String {
        // A lock file's packages in folders differ between contests, and pick no version.
        let is_a_pin = |line: &&str| line.starts_with("checksum") || line.contains("git+");
        let pins = Vec::from_iter(self.lock.lines().filter(is_a_pin));
        let content = (self.library, self.dependencies.to_string(), pins, self.rust_version);
        format!("p{}", hash_name(content))
    }

    fn manifest(self, id: String) -> Table {
        let Library { name, path, edition } = self.library.unwrap_or(NO_LIBRARY);
        let mut package = toml! { name = id edition = edition };
        if let Some(version) = self.rust_version.map(|version| version.to_string()) {
            package.extend(toml! { resolver = "3" rust-version = version });
        }
        let dependencies = self.dependencies;
        toml! {
            dependencies = dependencies
            package = package
            [lib]
            name = name
            path = path
            [workspace]
        }
    }
}

fn write_once(file: &Path, text: &str) -> Result<()> {
    if !file.exists() {
        create_folder(&file.with_file_name(""))?;
        replace_file(file, text.as_bytes())?;
    }
    Ok(())
}

/// cargo-compete pins the Rust that AtCoder once had, and rustup applies that to the cache too.
pub fn refuse_an_old_pin(project: &Project, site: &Site) -> Result<()> {
    let names = ["rust-toolchain", "rust-toolchain.toml"];
    let mut places =
        project.root.ancestors().flat_map(|folder| names.map(|name| folder.join(name)));
    let Some(pin) = places.find(|file| file.is_file()) else { return Ok(()) };
    let answer = project.once.try_get("pinned cargo", (), || {
        let mut cargo = toolchain::cargo();
        Ok(lossy(toolchain::call(cargo.arg("-V").current_dir(&project.root))?.stdout))
    })?;
    // An older cargo cannot read a stand-in's manifest.
    let too_old = Version::in_text(&answer).filter(|own| *own < Version::FIRST_WITH_EDITION_2024);
    let (Some(pinned), Some(wanted)) = (too_old, site.rust.version) else { return Ok(()) };
    bail!(
        "{} pins Rust {pinned}, which is too old for {}'s crates: delete that file, or write \
         {wanted} in it, which is the site's version",
        short_path(&pin),
        site.name.unwrap_or_default()
    )
}
