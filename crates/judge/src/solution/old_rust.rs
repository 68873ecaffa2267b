//! Finds what compiles here and would not on the site, whose compiler may be older.

use crate::terminal::report::{note, warning};
use anyhow::Result;
use boj_export::{Finding, OldRust, Text};
use boj_harness::compile::{Externs, SiteCheck, Source};
use boj_harness::files::stamp::stamp;
use boj_harness::files::text::short_path;
use boj_harness::language::package::Package;
use boj_harness::language::version::Version;
use boj_harness::store::memo::Memo;
use boj_harness::store::project::{home, Project};
use boj_harness::store::shelf::Shelf;
use boj_harness::store::snapshot::Snapshot;
use itertools::Itertools;
use std::path::PathBuf;

pub struct Check<'a> {
    project: &'a Project,
    source: &'a Source,
    version: Version,
    /// That very compiler.
    rustc: Option<PathBuf>,
}

#[derive(Default)]
pub struct Report {
    findings: Vec<Finding>,
    /// Why the check did not get to its end.
    fault: Option<anyhow::Error>,
}

impl<'a> Check<'a> {
    /// `None` where the build itself is the check, or the site's compiler is not known.
    pub fn of(project: &'a Project, source: &'a Source, package: Option<&Package>) -> Option<Self> {
        let version = source.site.rust.version_for(source.language.edition(), package)?;
        let own = Version::in_text(&source.language.toolchain(project).ok()?.version);
        let is_needed = source.site_check != SiteCheck::Off && own.is_none_or(|own| own > version);
        is_needed.then(|| Self { project, source, version, rustc: installed(version) })
    }

    /// `text` is what the source is submitted as.
    pub fn run(&self, text: &Text, externs: &Externs) -> Report {
        let mut findings = Vec::new();
        let fault = self.find(text, externs, &mut findings).err();
        Report { findings, fault }
    }

    fn find(&self, text: &Text, externs: &Externs, findings: &mut Vec<Finding>) -> Result<()> {
        let Self { project, source, version, .. } = *self;
        let mut options = source.site.compiler_options(source.language);
        options.extend(externs.options.iter().cloned());
        // It cannot read the crates that our own compiler has built.
        let rustc = self.rustc.as_deref().filter(|_| externs.options.is_empty());
        let old = OldRust { version, edition: source.language.edition(), rustc, options };
        let key = (text, &old, source.language.toolchain(project)?, old.rustc.map(stamp));
        let memo = Memo::new(Shelf::of(project, &source.path), "too-new", key);
        if let Some((remembered, _)) = memo.recall() {
            *findings = remembered;
            return Ok(());
        }
        old.check(text, project, findings)?;
        memo.keep(findings, &Snapshot::default());
        Ok(())
    }

    /// For a text that has compiled here. Warns of what is suspected, and returns the errors.
    pub fn conclude(&self, Report { findings, fault }: Report) -> Option<String> {
        let (source, version) = (self.source, self.version);
        if self.rustc.is_none() {
            say_once_how_to_get(self.project, version);
        }
        if let Some(error) = fault {
            let file = short_path(&source.path);
            warning(format!("{file} could not be checked against Rust {version}: {error:#}"));
        }
        let site = source.site.name.unwrap_or_default();
        let bar = format!("{site}'s {} is {version}", source.language.title());
        let findings = findings.iter().unique_by(|finding| (&finding.place, &finding.cause));
        let (errors, doubts): (Vec<_>, Vec<_>) = findings
            .partition(|finding| finding.is_certain && source.site_check == SiteCheck::Refuses);
        for Finding { place, cause, .. } in doubts {
            warning(format!("{place}: {cause}, and {bar}"));
        }
        let way_out = self.way_out(errors.iter().map(|error| error.since).max()?);
        let errors =
            errors.iter().map(|one| format!("{}: error: {}, and {bar}", one.place, one.cause));
        Some(format!("{}\nhelp: write it another way{way_out}", errors.format("\n")))
    }

    fn way_out(&self, needed: Option<Version>) -> &'static str {
        let with_2024 = Version::FIRST_WITH_EDITION_2024;
        if !self.source.site.rust.package_may_set_version {
            ""
        } else if self.version < with_2024 && needed <= Some(with_2024) {
            ", or give `--lang rust2024` and submit it as Rust 2024"
        } else {
            "; or if the site's Rust is newer by now, set `rust-version` in Cargo.toml"
        }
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
            "note: without Rust {version}, some of what is too new for it goes unnoticed. For an exact check, run \
             `rustup toolchain install {version} --profile minimal`. This is said only once."
        ));
    }
}
