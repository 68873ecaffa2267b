//! Warns of what compiles here and would not on the site, whose compiler may be older.

use crate::terminal::report::{note, warning};
use anyhow::Result;
use boj_export::{OldRust, Text};
use boj_harness::compile::{Externs, Source};
use boj_harness::files::stamp::stamp;
use boj_harness::files::text::short_path;
use boj_harness::language::package::Package;
use boj_harness::language::version::Version;
use boj_harness::store::memo::Memo;
use boj_harness::store::project::{home, Project};
use boj_harness::store::shelf::Shelf;
use boj_harness::store::snapshot::Snapshot;
use std::path::PathBuf;

pub struct Check<'a> {
    project: &'a Project,
    source: &'a Source,
    version: Version,
    edition: &'static str,
    /// That very compiler.
    rustc: Option<PathBuf>,
}

impl<'a> Check<'a> {
    /// `None` where the build itself is the check, or the site's compiler is not known.
    pub fn of(project: &'a Project, source: &'a Source, package: Option<&Package>) -> Option<Self> {
        let rust = &source.site.rust;
        let asked = package.and_then(|package| package.rust_version.as_deref());
        let asked = asked.filter(|_| rust.package_may_set_version).and_then(Version::in_text);
        let version = asked.unwrap_or(rust.version?);
        let edition = match (rust.only_edition, source.language.edition()) {
            (Some(only), _) => only,
            (None, "2024") if version >= Version::FIRST_WITH_EDITION_2024 => "2024",
            // A site that offers a later edition has a later compiler.
            (None, "2024") if source.has_a_chosen_language => return None,
            (None, _) => "2021",
        };
        let own = source.language.toolchain(project).ok()?.version;
        let is_newer = Version::in_text(&own).is_none_or(|own| own > version);
        let differs = is_newer || edition != source.language.edition();
        differs.then(|| Self { project, source, version, edition, rustc: installed(version) })
    }

    /// The warnings for `text`, which is what the source is submitted as.
    pub fn run(&self, text: &Text, externs: &Externs) -> Vec<String> {
        self.warnings(text, externs).unwrap_or_else(|error| {
            let (file, version) = (short_path(&self.source.path), self.version);
            vec![format!("{file} could not be checked against Rust {version}: {error:#}")]
        })
    }

    fn warnings(&self, text: &Text, externs: &Externs) -> Result<Vec<String>> {
        let Self { project, source, version, edition, .. } = *self;
        let mut options = source.site.compiler_options(source.language);
        options.extend(externs.options.iter().cloned());
        // It cannot read the crates that our own compiler has built.
        let rustc = self.rustc.as_deref().filter(|_| externs.options.is_empty());
        let old = OldRust { version: &version.to_string(), edition, rustc, options };
        let key = (text, &old, source.language.toolchain(project)?, old.rustc.map(stamp));
        let memo = Memo::new(Shelf::of(project, &source.path), "too-new", key);
        if let Some((warnings, _)) = memo.recall() {
            return Ok(warnings);
        }
        let warnings = old.warnings(text, project)?;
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
    let usual = home().map(|user| user.join(".rustup"));
    let home = std::env::var_os("RUSTUP_HOME").map(PathBuf::from).or(usual)?;
    home.join("toolchains").read_dir().ok()?.flatten().find_map(|toolchain| {
        let its_version = Version::in_text(toolchain.file_name().to_str()?)?;
        let rustc = toolchain.path().join(format!("bin/rustc{}", std::env::consts::EXE_SUFFIX));
        (its_version.minor == version.minor && rustc.is_file()).then_some(rustc)
    })
}

fn say_once_how_to_get(project: &Project, version: Version) {
    let version = version.to_string();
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
