//! Asks cargo which crates a package is built with, and how.
//!
//! `cargo check` reports each crate's sources, features and build script exactly as a build uses
//! them, whether it comes from a registry, a path or a patch.

use crate::config::Config;
use crate::inputs;
use anyhow::{bail, Context, Result};
use boj_harness::language::toolchain;
use boj_harness::store::answers::hash_name;
use boj_harness::store::fingerprint::{self, Used};
use boj_harness::store::memo::{Memo, Remembered};
use boj_harness::store::project::Project;
use boj_harness::store::shelf::Shelf;
use cargo_metadata::{diagnostic::DiagnosticLevel, PackageId};
use cargo_metadata::{Artifact, BuildScript, DependencyKind, Message, MetadataCommand, Package};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The package in `folder`.
pub fn package(folder: &Path) -> Result<Package> {
    let manifest = folder.join("Cargo.toml");
    let metadata = MetadataCommand::new().manifest_path(&manifest).no_deps().exec();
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

/// What cargo reported.
#[derive(Serialize, Deserialize)]
pub struct Build {
    pub root: Package,
    pub libraries: Vec<Artifact>,
    scripts: Vec<BuildScript>,
    /// The compiler's messages, if the package's own library does not compile.
    pub library_errors: Option<String>,
    /// Changes with any of the crates, their features and the compiler.
    pub state: String,
    /// The user's files that it rests on.
    own_files: Vec<PathBuf>,
    /// The stamps of what cargo made, which it may remove or make anew without us.
    built: Vec<Option<String>>,
}

/// A crate, under the name by which another knows it.
#[derive(Clone)]
pub struct Dependency<'a> {
    pub name: String,
    pub library: &'a Artifact,
}

impl Build {
    /// `used` gets the user's files that it rests on, also if cargo fails.
    pub fn of(project: &Project, folder: &Path, used: &Used) -> Result<Self> {
        let settings =
            project.answers.try_once("cargo's compiler", inputs::compiler_and_environment)?;
        let memo = Memo::new(Shelf::of(project, &folder.join("Cargo.toml")), "cargo", &settings);
        if let Some(Remembered::<Self> { value: build, .. }) = memo.recall() {
            if build.built_stamps() == build.built {
                build.own_files.iter().for_each(|file| used.add(file));
                return Ok(build);
            }
        }
        let own = Used::default();
        let build = Self::ask_cargo(folder, &own);
        own.files().iter().for_each(|file| used.add(file));
        let mut build = build?;
        build.own_files = own.files();
        build.built = build.built_stamps();
        let scripts =
            build.scripts.iter().map(|script| (&script.cfgs, &script.env)).sorted().collect_vec();
        let files = fingerprint::of(build.own_files.iter().map(PathBuf::as_path));
        build.state = hash_name((settings, files, scripts));
        // Only cargo knows when a build script of the user's has to run again.
        let has_own_script = build.scripts.iter().any(|script| is_in_a_folder(&script.package_id));
        if build.library_errors.is_none() && !has_own_script {
            memo.keep(&build, build.own_files.clone());
        }
        Ok(build)
    }

    fn built_stamps(&self) -> Vec<Option<String>> {
        let files = self.libraries.iter().flat_map(|library| &library.filenames);
        files.map(|file| fingerprint::stamp(file.as_ref())).collect()
    }

    fn ask_cargo(folder: &Path, used: &Used) -> Result<Self> {
        inputs::add_settings(folder, used);
        let root = package(folder)?;
        let mut cargo = toolchain::cargo();
        cargo.args(["check", "--quiet", "--message-format=json", "--package", root.name.as_str()]);
        // Any one target will do to have the dependencies built.
        let has_library = root.targets.iter().any(|target| target.is_lib());
        match root.targets.iter().find(|target| target.is_bin()) {
            Some(binary) if !has_library => cargo.args(["--bin", &binary.name]),
            _ => cargo.arg("--lib"),
        };
        let output = toolchain::call(cargo.current_dir(folder))?;

        let (mut libraries, mut scripts, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerArtifact(artifact) if is_for_the_program(&artifact) => {
                    libraries.push(artifact)
                }
                Message::BuildScriptExecuted(script) => scripts.push(script),
                Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                    errors.push(said)
                }
                _ => {}
            }
        }
        let failed = errors
            .iter()
            .filter(|error| is_in_a_folder(&error.package_id) && !error.target.is_bin());
        for error in failed {
            inputs::add_library(error.target.src_path.as_ref(), folder, &[], used);
        }
        for library in libraries.iter().filter(|library| is_own(library)) {
            let package = library.manifest_path.with_file_name("");
            inputs::add_settings(package.as_ref(), used);
            inputs::add_library(
                library.target.src_path.as_ref(),
                package.as_ref(),
                &library.features,
                used,
            );
        }
        // The package's own code is built last, so an error in it comes after all that we need.
        let is_own_error =
            !errors.is_empty() && errors.iter().all(|error| error.package_id == root.id);
        let errors = errors.into_iter().filter_map(|error| error.message.rendered).join("");
        if !output.status.success() && !is_own_error {
            bail!(
                "cargo cannot build the dependencies:\n{errors}{}",
                String::from_utf8_lossy(&output.stderr)
            );
        }
        let library_errors = (has_library && is_own_error).then_some(errors);
        Ok(Self {
            root,
            libraries,
            scripts,
            library_errors,
            state: String::new(),
            own_files: Vec::new(),
            built: Vec::new(),
        })
    }

    /// What a binary of the package can name: its dependencies, and its library.
    pub fn of_the_solution(&self) -> Vec<Dependency<'_>> {
        let own = self.libraries.iter().filter(|library| library.package_id == self.root.id);
        let own = own.map(|library| Dependency { name: crate_name(&library.target.name), library });
        own.chain(self.dependencies(&self.root)).collect()
    }

    pub fn dependencies(&self, package: &Package) -> Vec<Dependency<'_>> {
        let declared =
            package.dependencies.iter().filter(|declared| declared.kind == DependencyKind::Normal);
        let built = declared.filter_map(|declared| {
            let fitting = self.libraries.iter().filter_map(|library| {
                let (name, version) = name_and_version(&library.package_id)?;
                let fits = match &declared.path {
                    Some(folder) => library.manifest_path.parent() == Some(folder),
                    None => declared.req.matches(&version) || declared.req.comparators.is_empty(),
                };
                (name == declared.name && fits).then_some((version, library))
            });
            let (_, library) = fitting.max_by_key(|(version, _)| version.clone())?;
            let name = crate_name(declared.rename.as_ref().unwrap_or(&library.target.name));
            Some(Dependency { name, library })
        });
        built.unique_by(|dependency| dependency.name.clone()).collect()
    }

    pub fn config(&self, package: &Package, id: &PackageId, features: &[String]) -> Config {
        let mut config = Config::default();
        config.cfgs.extend(features.iter().map(|feature| format!("feature={feature:?}")));
        config.environment.extend([
            ("CARGO_MANIFEST_DIR".into(), folder_of(package).display().to_string()),
            ("CARGO_PKG_NAME".into(), package.name.to_string()),
            ("CARGO_PKG_VERSION".into(), package.version.to_string()),
        ]);
        if let Some(script) = self.script(id) {
            config.cfgs.extend(script.cfgs.iter().map(|cfg| cfg.replace(" = ", "=")));
            config.environment.extend(script.env.iter().cloned());
            config.environment.insert("OUT_DIR".into(), script.out_dir.to_string());
        }
        config
    }

    /// With the package's default features, as in a plain `cargo build`.
    pub fn config_of_the_solution(&self) -> Config {
        let (mut features, mut pending) = (BTreeSet::new(), vec!["default".to_string()]);
        while let Some(feature) = pending.pop() {
            if let Some(implied) =
                self.root.features.get(&feature).filter(|_| features.insert(feature))
            {
                pending.extend(implied.iter().cloned());
            }
        }
        self.config(&self.root, &self.root.id, &Vec::from_iter(features))
    }

    /// Why this crate cannot become part of one file.
    pub fn obstacle(&self, library: &Artifact) -> Option<&'static str> {
        if library.target.is_proc_macro() {
            Some("is a procedural macro")
        } else if self
            .script(&library.package_id)
            .is_some_and(|script| !script.linked_libs.is_empty())
        {
            Some("links native code")
        } else {
            None
        }
    }

    pub fn script(&self, id: &PackageId) -> Option<&BuildScript> {
        self.scripts.iter().find(|script| script.package_id == *id)
    }
}

/// Whether it is the package's own library, or a crate in a folder of the user's.
pub fn is_own(library: &Artifact) -> bool {
    is_in_a_folder(&library.package_id)
}

fn is_in_a_folder(id: &PackageId) -> bool {
    id.repr.starts_with("path+")
}

pub fn folder_of(package: &Package) -> PathBuf {
    package.manifest_path.with_file_name("").into()
}

/// What serves only a build script or a procedural macro is compiled whole, not just checked.
fn is_for_the_program(artifact: &Artifact) -> bool {
    let is_checked = artifact.filenames.iter().all(|file| file.extension() == Some("rmeta"));
    artifact.target.is_proc_macro() || (is_checked && !artifact.target.is_bin())
}

fn crate_name(name: &str) -> String {
    name.replace('-', "_")
}

/// An ID ends with `#name@version`, or with `/name#version`.
fn name_and_version(id: &PackageId) -> Option<(&str, cargo_metadata::semver::Version)> {
    let (url, last) = id.repr.rsplit_once('#')?;
    let (name, version) =
        last.split_once('@').or(url.split('?').next()?.rsplit('/').next().zip(Some(last)))?;
    Some((name, version.parse().ok()?))
}
