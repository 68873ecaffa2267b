//! The user's files that cargo's build of a package rests on. One that does not exist counts
//! too, since to create it is a change.

use crate::config::Config;
use crate::flatten::flatten;
use crate::text::Text;
use boj_harness::fingerprint::Used;
use std::path::Path;

pub fn add_settings(package: &Path, used: &Used) {
    for file in ["build.rs", "src/lib.rs"] {
        used.add(&package.join(file));
    }
    for folder in package.ancestors() {
        for file in ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", ".cargo/config"] {
            used.add(&folder.join(file));
        }
    }
    if let Some(home) = std::env::var_os("CARGO_HOME") {
        used.add(&Path::new(&home).join("config.toml"));
    }
}

pub fn add_library(root_file: &Path, features: &[String], used: &Used) {
    let cfgs = features.iter().map(|name| format!("feature={name:?}")).collect();
    let config = Config { cfgs, used: used.clone(), ..Config::default() };
    // What goes wrong here is reported if the solution reaches this library.
    let _ = Text::read(root_file).and_then(|text| flatten(root_file, &text, &config));
}
