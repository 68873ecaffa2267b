//! Asks cargo which crates a package is built with, and how.
//!
//! `cargo check` reports each crate's sources, features and build script exactly as a build uses
//! them, whether it comes from a registry, a path or a patch.

use super::inputs;
use super::own_builds::{self, Checked};
use super::packages::{folder_of, is_in_a_folder, name_and_version, package};
use crate::source::config::Config;
use anyhow::Result;
use boj_harness::files::stamp::stamp;
use boj_harness::language::package::MANIFEST;
use boj_harness::site::rust::Crate;
use boj_harness::site::Site;
use boj_harness::store::hash::hash_name;
use boj_harness::store::memo::Memo;
use boj_harness::store::project::Project;
use boj_harness::store::shelf::Shelf;
use boj_harness::store::snapshot::Snapshot;
use cargo_metadata::semver::{Comparator, Op, Version};
use cargo_metadata::{Artifact, BuildScript, DependencyKind, Package, PackageId};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::Path;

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
    #[serde(skip)]
    site: Option<&'static Site>,
    /// The stamps of what cargo made, which it may remove or make anew without us.
    built: Vec<Option<String>>,
}

/// A crate, under the name by which another knows it.
#[derive(Clone)]
pub struct Dependency<'a> {
    pub name: String,
    pub library: &'a Artifact,
    /// Whether the site's own copy serves, so that it stays out of the export.
    pub is_the_sites: bool,
}

impl Build {
    /// `snapshot` gets the user's files that it rests on, also if cargo fails.
    pub fn of(
        project: &Project,
        folder: &Path,
        site: &'static Site,
        snapshot: &Snapshot,
    ) -> Result<Self> {
        let build = Self::on_any_site(project, folder, snapshot)?;
        Ok(Self { state: hash_name((&build.state, site.name)), site: Some(site), ..build })
    }

    fn on_any_site(project: &Project, folder: &Path, snapshot: &Snapshot) -> Result<Self> {
        let settings = project
            .once
            .try_get("cargo's compiler", folder, || inputs::compiler_and_environment(folder))?;
        let memo = Memo::new(Shelf::of(project, &folder.join(MANIFEST)), "cargo", &settings);
        if let Some((build, own_files)) = memo.recall::<Self>() {
            if stamps(&build.libraries) == build.built {
                snapshot.include(&own_files);
                return Ok(build);
            }
        }
        let own_files = Snapshot::default();
        inputs::add_settings(folder, &own_files);
        let asked = package(folder, folder)
            .and_then(|root| Ok((own_builds::check(&root, &own_files)?, root)));
        snapshot.include(&own_files);
        let (Checked { libraries, scripts, library_errors }, root) = asked?;

        let outputs =
            scripts.iter().map(|script| (&script.cfgs, &script.env)).sorted().collect_vec();
        let state = hash_name((settings, own_files.state(), outputs));
        let build = Self {
            root,
            built: stamps(&libraries),
            libraries,
            scripts,
            library_errors,
            state,
            site: None,
        };
        // Only cargo knows when a build script of the user's has to run again.
        let has_own_script = build.scripts.iter().any(|script| is_in_a_folder(&script.package_id));
        if build.library_errors.is_none() && !has_own_script {
            memo.keep(&build, &own_files);
        }
        Ok(build)
    }

    /// What a binary of the package can name: its dependencies, and its library.
    pub fn of_the_solution(&self) -> Vec<Dependency<'_>> {
        let own = self.libraries.iter().filter(|library| library.package_id == self.root.id);
        let own = own.map(|library| Dependency {
            name: crate_name(&library.target.name),
            library,
            is_the_sites: false,
        });
        own.chain(self.dependencies(&self.root, &self.default_features())).collect()
    }

    /// Those that `package` has when it is built with `features`.
    pub fn dependencies(&self, package: &Package, features: &[String]) -> Vec<Dependency<'_>> {
        let turned_on =
            features.iter().filter_map(|feature| package.features.get(feature)).flatten();
        // `dep:serde` and `serde/std` turn a crate on, and `serde?/std` does not.
        let turned_on = turned_on
            .filter_map(|item| {
                item.strip_prefix("dep:").or(item.split_once('/').map(|(name, _)| name))
            })
            .collect_vec();
        let declared = package.dependencies.iter().filter(|declared| {
            let name = declared.rename.as_ref().unwrap_or(&declared.name);
            declared.kind == DependencyKind::Normal
                && (!declared.optional || turned_on.contains(&name.as_str()))
        });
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
            let is_the_sites = self.site.and_then(|site| sites_copy(site, declared)).is_some();
            Some(Dependency { name, library, is_the_sites })
        });
        built.unique_by(|dependency| dependency.name.clone()).collect()
    }

    pub fn config(&self, package: &Package, id: &PackageId, features: &[String]) -> Config {
        let mut config = Config::default();
        config.cfgs.extend(features.iter().map(|feature| format!("feature={feature:?}")));
        config.cfgs.extend(self.site.and_then(|site| site.rust.cfg).map(String::from));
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
        self.config(&self.root, &self.root.id, &self.default_features())
    }

    fn default_features(&self) -> Vec<String> {
        let (mut features, mut pending) = (BTreeSet::new(), vec!["default".to_string()]);
        while let Some(feature) = pending.pop() {
            if let Some(implied) =
                self.root.features.get(&feature).filter(|_| features.insert(feature))
            {
                pending.extend(implied.iter().cloned());
            }
        }
        Vec::from_iter(features)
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

    pub fn site_name(&self) -> Option<&str> {
        self.site?.name
    }

    pub fn script(&self, id: &PackageId) -> Option<&BuildScript> {
        self.scripts.iter().find(|script| script.package_id == *id)
    }
}

/// The site's crate that serves for `declared`, unless that asks for an incompatible version.
pub fn sites_copy(site: &Site, declared: &cargo_metadata::Dependency) -> Option<&'static Crate> {
    let is_from_crates_io = declared.source.as_ref().is_some_and(|source| source.is_crates_io());
    let copy = site.rust.crates.iter().find(|one| one.package == declared.name)?;
    let pinned: Version = copy.version.parse().ok()?;
    let is_compatible = |wanted: &Comparator| {
        let is_a_version = matches!(wanted.op, Op::Exact | Op::Caret | Op::Tilde);
        is_a_version
            && wanted.major == pinned.major
            && (pinned.major > 0 || wanted.minor == Some(pinned.minor))
    };
    let fits = declared.req.matches(&pinned) || declared.req.comparators.iter().any(is_compatible);
    (is_from_crates_io && declared.rename.is_none() && fits).then_some(copy)
}

fn stamps(libraries: &[Artifact]) -> Vec<Option<String>> {
    libraries
        .iter()
        .flat_map(|library| &library.filenames)
        .map(|file| stamp(file.as_ref()).map(hash_name))
        .collect()
}

fn crate_name(name: &str) -> String {
    name.replace('-', "_")
}
