//! Finds what compiles here and would not on the site, whose compiler may be older.

use crate::terminal::report::{note, warning};
use anyhow::Result;
use boj_export::{Finding, Needs, OldRust, Text};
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
use std::path::{Path, PathBuf};

pub struct Check<'a> {
    project: &'a Project,
    source: &'a Source,
    version: Version,
    /// Whether the site's compiler is only known to be that version or later.
    is_a_bound: bool,
    /// That very compiler.
    rustc: Option<PathBuf>,
}

#[derive(Default)]
pub struct Report {
    findings: Vec<Finding>,
    /// The site's very compiler cannot read the crates that our own has built, so it is not asked.
    links_crates: bool,
    /// Why the check did not get to its end.
    fault: Option<anyhow::Error>,
}

pub struct Refusal {
    pub errors: String,
    /// The most that any of them needs.
    pub needs: Needs,
}

impl<'a> Check<'a> {
    /// `None` where the build itself is the check, or the site's compiler is not known.
    pub fn of(project: &'a Project, source: &'a Source, package: Option<&Package>) -> Option<Self> {
        let (rust, edition) = (&source.site_to_check().rust, source.language.edition());
        let version = rust.version_for(edition, package)?;
        let own = source.language.toolchain(project).ok()?.version;
        let takes_more =
            own.contains("-nightly") || Version::in_text(&own).is_none_or(|own| own > version);
        if source.site_check == SiteCheck::Off || !takes_more {
            return None;
        }
        let is_a_bound = rust.least_for(edition).is_some();
        Some(Self { project, source, version, is_a_bound, rustc: installed(version) })
    }

    /// `text` is what the source is submitted as.
    pub fn run(&self, text: &Text, externs: &Externs) -> Report {
        let links_crates = !externs.options.is_empty();
        let rustc = if links_crates { None } else { self.rustc.as_deref() };
        let mut findings = Vec::new();
        let fault = self.find(text, externs, rustc, &mut findings).err();
        Report { findings, links_crates, fault }
    }

    fn find(
        &self,
        text: &Text,
        externs: &Externs,
        rustc: Option<&Path>,
        findings: &mut Vec<Finding>,
    ) -> Result<()> {
        let Self { project, source, version, .. } = *self;
        let mut options = source.site.compiler_options(source.language);
        options.extend(externs.options.iter().cloned());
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
    pub fn conclude(&self, Report { findings, links_crates, fault }: Report) -> Option<Refusal> {
        let (source, version) = (self.source, self.version);
        if let Some(error) = fault {
            let file = short_path(&source.path);
            warning(format!("{file} could not be checked against Rust {version}: {error:#}"));
        }
        let site = source.site_to_check().name.unwrap_or_default();
        let or_later = if self.is_a_bound { " or later" } else { "" };
        let bar = format!("{site}'s {} is {version}{or_later}", source.language.title());
        let findings = findings.iter().unique_by(|finding| (&finding.place, &finding.cause));
        let (errors, doubts): (Vec<_>, Vec<_>) = findings.partition(|one| self.is_known(one));
        for Finding { place, cause, .. } in doubts {
            warning(format!("{place}: {cause}, and {bar}"));
        }
        let could_be_exact = self.rustc.is_none() && !self.is_a_bound && !links_crates;
        let Some(needs) = errors.iter().map(|error| error.needs).max() else {
            if could_be_exact {
                say_once_how_to_get(self.project, version);
            }
            return None;
        };
        let mut lines = Vec::new();
        if could_be_exact {
            let install = install_command(version);
            lines.push(format!("note: this check is inexact until you run `{install}`"));
        } else if self.rustc.is_none() || links_crates {
            lines.push(format!("note: this check is inexact: Rust {version} itself was not asked"));
        }
        for Finding { place, cause, .. } in errors {
            lines.push(format!("{place}: error: {cause}, and {bar}"));
        }
        Some(Refusal { errors: lines.join("\n"), needs })
    }

    /// Whether the site is known to refuse it.
    fn is_known(&self, finding: &Finding) -> bool {
        finding.is_certain
            && self.source.site_check == SiteCheck::Refuses
            && (!self.is_a_bound || finding.needs == Needs::Nightly)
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

fn install_command(version: Version) -> String {
    format!("rustup toolchain install {version} --profile minimal")
}

fn say_once_how_to_get(project: &Project, version: Version) {
    let mark = |said: PathBuf| std::fs::File::create_new(said.join(version.to_string())).is_ok();
    if project.cache("said").is_ok_and(mark) {
        note(format!(
            "note: without Rust {version}, some of what is too new for it goes unnoticed. For an \
             exact check, run `{}`. This is said only once.",
            install_command(version)
        ));
    }
}
