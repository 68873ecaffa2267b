//! What cargo's build of a package rests on. A file that does not exist counts too,
//! since to create it is a change.

use crate::source::config::Config;
use crate::source::flatten;
use boj_harness::language::toolchain;
use boj_harness::store::hash::hash_name;
use boj_harness::store::snapshot::Snapshot;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

/// The rustc that cargo uses.
pub fn rustc() -> OsString {
    toolchain::chosen("RUSTC", "rustc")
}

pub fn compiler_and_environment(package: &Path) -> anyhow::Result<String> {
    let is_for_cargo =
        |name: &str| name.starts_with("CARGO_") || name.starts_with("RUSTC") || name == "RUSTFLAGS";
    let variables = std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_for_cargo));
    Ok(hash_name((toolchain::rustc_version(&rustc(), package)?, BTreeMap::from_iter(variables))))
}

pub fn add_settings(package: &Path, snapshot: &Snapshot) {
    for file in ["build.rs", "src/lib.rs"] {
        snapshot.add(&package.join(file));
    }
    for folder in package.ancestors() {
        for file in ["Cargo.toml", ".cargo/config.toml", ".cargo/config"] {
            snapshot.add(&folder.join(file));
        }
    }
    if let Some(home) = std::env::var_os("CARGO_HOME") {
        snapshot.add(&Path::new(&home).join("config.toml"));
    }
}

/// Cargo writes this file itself, so it is added once cargo has run.
pub fn add_lock_file(package: &Path, snapshot: &Snapshot) {
    package.ancestors().for_each(|folder| snapshot.add(&folder.join("Cargo.lock")));
}

pub fn add_library(root_file: &Path, package: &Path, features: &[String], snapshot: &Snapshot) {
    let cfgs = features.iter().map(|name| format!("feature={name:?}")).collect();
    let environment = [("CARGO_MANIFEST_DIR".into(), package.display().to_string())].into();
    // What goes wrong here is reported if the solution reaches this library.
    let _ = flatten::read(
        root_file,
        &Config { cfgs, environment, snapshot: snapshot.clone(), ..Config::default() },
    );
}
