//! Warns of what compiles here and would not on BOJ, whose compiler is older.

use crate::terminal::report::{note, warning};
use anyhow::Result;
use boj_export::{OldRust, Text};
use boj_harness::build::Source;
use boj_harness::files::text::short_path;
use boj_harness::language::package::Package;
use boj_harness::store::memo::Memo;
use boj_harness::store::project::Project;
use boj_harness::store::shelf::Shelf;
use boj_harness::store::snapshot::{stamp, Snapshot};
use std::path::PathBuf;

/// The last version known.
const JUDGES_RUST: Version = [1, 73, 0];
const FIRST_WITH_EDITION_2024: Version = [1, 85, 0];

type Version = [u32; 3];

pub struct Check<'a> {
    project: &'a Project,
    source: &'a Source,
    version: Version,
    /// That very compiler.
    rustc: Option<PathBuf>,
}

impl<'a> Check<'a> {
    /// `None` where our own compiler is no newer, so that the build itself is the check.
    pub fn of(project: &'a Project, source: &'a Source, package: Option<&Package>) -> Option<Self> {
        let asked = package.and_then(|package| parse(package.rust_version.as_ref()?));
        let version = asked.unwrap_or(JUDGES_RUST);
        let own = source.language.toolchain(project).ok()?.version;
        let is_newer = own.split(' ').nth(1).and_then(parse).is_none_or(|own| own > version);
        is_newer.then(|| Self { project, source, version, rustc: installed(version) })
    }

    /// The warnings for `text`, which is what the source is submitted as.
    pub fn run(&self, text: &Text) -> Vec<String> {
        self.warnings(text).unwrap_or_else(|error| {
            let (file, version) = (short_path(&self.source.path), show(self.version));
            vec![format!("{file} could not be checked against Rust {version}: {error:#}")]
        })
    }

    fn warnings(&self, text: &Text) -> Result<Vec<String>> {
        let Self { project, source, version, .. } = *self;
        let edition =
            if version >= FIRST_WITH_EDITION_2024 { source.language.edition() } else { "2021" };
        let old = OldRust { version: &show(version), edition, rustc: self.rustc.as_deref() };
        let key = (text, &old, source.language.toolchain(project)?, old.rustc.map(stamp));
        let memo = Memo::new(Shelf::of(project, &source.path), "too-new", key);
        if let Some((warnings, _)) = memo.recall() {
            return Ok(warnings);
        }
        let warnings = old.warnings(text, project.scratch()?.path())?;
        memo.keep(&warnings, &Snapshot::default());
        Ok(warnings)
    }

    /// For a text that has compiled here.
    pub fn report(&self, warnings: Vec<String>) {
        if self.rustc.is_none() {
            say_once_how_to_get(self.project, self.version);
        }
        warnings.iter().for_each(warning);
    }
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

fn say_once_how_to_get(project: &Project, version: Version) {
    let version = show(version);
    if project
        .cache("said")
        .is_ok_and(|said| std::fs::File::create_new(said.join(&version)).is_ok())
    {
        note(format!(
            "note: without Rust {version}, newer syntax goes unnoticed. To have it checked, run \
             `rustup toolchain install {version} --profile minimal`. This is said only once."
        ));
    }
}

/// Takes `1.73`, `1.73.0` and `1.73.0-x86_64-unknown-linux-gnu`.
fn parse(text: &str) -> Option<Version> {
    let mut numbers = text.split('-').next()?.split('.').map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next().unwrap_or(Some(0))?])
}

fn show([major, minor, patch]: Version) -> String {
    format!("{major}.{minor}.{patch}")
}
