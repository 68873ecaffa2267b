//! Warns of what compiles here and would not on BOJ, whose compiler is older.

use crate::terminal::report::note;
use anyhow::Result;
use boj_export::{OldRust, Text};
use boj_harness::build::Source;
use boj_harness::files::text::short_path;
use boj_harness::language::package::Package;
use boj_harness::store::fingerprint::stamp;
use boj_harness::store::memo::Memo;
use boj_harness::store::project::Project;
use boj_harness::store::shelf::Shelf;
use std::path::PathBuf;

/// The last version known.
const JUDGES_RUST: Version = [1, 73, 0];
const FIRST_WITH_EDITION_2024: Version = [1, 85, 0];

type Version = [u32; 3];

pub struct Check<'a> {
    project: &'a Project,
    source: &'a Source,
    version: Version,
}

/// The text may yet fail to compile here too, and then the report is of no use.
pub struct Report<'a> {
    check: &'a Check<'a>,
    warnings: Result<Vec<String>>,
    /// `None` if there is nothing new to remember.
    memo: Option<Memo<'a>>,
    was_by_clippy_alone: bool,
}

impl<'a> Check<'a> {
    pub fn new(project: &'a Project, source: &'a Source, package: Option<&Package>) -> Self {
        let asked = package.and_then(|package| parse(package.rust_version.as_ref()?));
        Self { project, source, version: asked.unwrap_or(JUDGES_RUST) }
    }

    /// `text` is what the source is submitted as.
    pub fn run(&self, text: &Text) -> Report<'_> {
        let Self { project, source, version } = *self;
        let mut report = Report {
            check: self,
            warnings: Ok(Vec::new()),
            memo: None,
            was_by_clippy_alone: false,
        };
        let own =
            source.language.toolchain().map(|toolchain| toolchain.version).unwrap_or_default();
        // Then the build itself is the check.
        if own.split(' ').nth(1).and_then(parse).is_some_and(|own| own <= version) {
            return report;
        }
        let edition =
            if version >= FIRST_WITH_EDITION_2024 { source.language.edition() } else { "2021" };
        let rustc = installed(version);
        report.was_by_clippy_alone = rustc.is_none();
        let old = OldRust { version: &show(version), edition, rustc: rustc.as_deref() };
        let key = (text, &old, own, rustc.as_deref().map(stamp));
        let memo = Memo::new(Shelf::of(project, &source.path), "too-new", key);
        match memo.recall() {
            Some(remembered) => report.warnings = Ok(remembered.value),
            None => {
                report.warnings =
                    project.scratch().and_then(|scratch| old.warnings(text, scratch.path()));
                report.memo = Some(memo);
            }
        }
        report
    }
}

impl Report<'_> {
    pub fn into_warnings(self) -> Vec<String> {
        let Check { project, source, version } = *self.check;
        if self.was_by_clippy_alone {
            say_once_how_to_get(project, version);
        }
        if let (Ok(warnings), Some(memo)) = (&self.warnings, self.memo) {
            memo.keep(warnings, Vec::new());
        }
        let (file, version) = (short_path(&source.path), show(version));
        self.warnings.unwrap_or_else(|error| {
            vec![format!("{file} could not be checked against Rust {version}: {error:#}")]
        })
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
