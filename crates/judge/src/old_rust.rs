//! Warns of what compiles here and would not on BOJ, whose compiler is older.

use crate::report::{note, warning};
use anyhow::Result;
use boj_export::{OldRust, Text};
use boj_harness::build::Source;
use boj_harness::package::Package;
use boj_harness::project::Project;
use boj_harness::text::short_path;
use boj_harness::toolchain;
use std::path::PathBuf;

/// The last version known.
const JUDGES_RUST: Version = [1, 73, 0];
const FIRST_WITH_EDITION_2024: Version = [1, 85, 0];

type Version = [u32; 3];

/// `text` is what `source` is submitted as.
pub fn warn(project: &Project, source: &Source, text: &Text) {
    let asked = Package::of(&source.path, &project.root).and_then(|package| package.rust_version);
    let version = asked.as_deref().and_then(parse).unwrap_or(JUDGES_RUST);
    match check(project, source, text, version) {
        Ok(warnings) => warnings.iter().for_each(warning),
        Err(error) => warning(format!(
            "{} could not be checked against Rust {}: {error:#}",
            short_path(&source.path),
            show(version)
        )),
    }
}

fn check(project: &Project, source: &Source, text: &Text, version: Version) -> Result<Vec<String>> {
    let edition =
        if version >= FIRST_WITH_EDITION_2024 { source.language.edition() } else { "2021" };
    let own = toolchain::rustc()?.version.split(' ').nth(1).and_then(parse);
    if own.is_some_and(|own| own <= version) {
        return Ok(Vec::new());
    }
    let rustc = installed(version);
    if rustc.is_none() {
        say_once_how_to_get(project, version)?;
    }
    let old = OldRust { version: &show(version), edition, rustc: rustc.as_deref() };
    old.warnings(text, project.scratch()?.path())
}

/// It is looked for in rustup's folder, since to ask rustup could start a download.
fn installed(version: Version) -> Option<PathBuf> {
    let user = std::env::var_os(if cfg!(windows) { "USERPROFILE" } else { "HOME" });
    let usual = user.map(|user| PathBuf::from(user).join(".rustup"));
    let home = std::env::var_os("RUSTUP_HOME").map(PathBuf::from).or(usual)?;
    home.join("toolchains").read_dir().ok()?.flatten().find_map(|toolchain| {
        let its_version = parse(toolchain.file_name().to_str()?)?;
        let rustc = toolchain.path().join(format!("bin/rustc{}", std::env::consts::EXE_SUFFIX));
        (its_version[..2] == version[..2] && rustc.is_file()).then_some(rustc)
    })
}

fn say_once_how_to_get(project: &Project, version: Version) -> Result<()> {
    let version = show(version);
    if std::fs::File::create_new(project.cache("said")?.join(&version)).is_ok() {
        note(format!(
            "note: without Rust {version}, newer syntax goes unnoticed. To have it checked, run \
             `rustup toolchain install {version} --profile minimal`. This is said only once."
        ));
    }
    Ok(())
}

/// Takes `1.73`, `1.73.0` and `1.73.0-x86_64-unknown-linux-gnu`.
fn parse(text: &str) -> Option<Version> {
    let mut numbers = text.split('-').next()?.split('.').map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next().unwrap_or(Some(0))?])
}

fn show([major, minor, patch]: Version) -> String {
    format!("{major}.{minor}.{patch}")
}
