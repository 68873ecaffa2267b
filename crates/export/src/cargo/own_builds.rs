//! Runs `cargo check` on a package, so that no stale build of the user's own code is taken.
//!
//! Cargo goes by dates, and misses a file that was put in with an old one. So where cargo calls one of
//! the user's crates fresh, cargo is asked again, with a setting that is made from the content of that
//! crate's files. Any build that cargo already has under that setting is a build of this very content.

use super::inputs;
use super::packages::{folder_of, is_in_a_folder, is_own, name_and_version};
use anyhow::{bail, Result};
use boj_harness::language::toolchain;
use boj_harness::store::snapshot::Snapshot;
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, BuildScript, CompilerMessage, Message, Package, TargetKind};
use itertools::Itertools;
use std::process::Output;

pub struct Checked {
    pub libraries: Vec<Artifact>,
    pub scripts: Vec<BuildScript>,
    /// The compiler's messages, if the package's own library does not compile.
    pub library_errors: Option<String>,
}

/// `snapshot` gets the user's files that the result rests on, also if cargo fails.
pub fn check(root: &Package, snapshot: &Snapshot) -> Result<Checked> {
    let folder = folder_of(root);
    if let Some(library) = root.targets.iter().find(|target| target.is_lib()) {
        inputs::add_library(library.src_path.as_ref(), &folder, &[], snapshot);
    }
    let mut report = Report::of(root, &[])?;
    inputs::add_lock_file(&folder, snapshot);
    let known_beforehand = snapshot.state();
    report.add_own_files(root, snapshot);

    let own = report.libraries.iter().filter(|library| is_own(library));
    if own.clone().any(|library| library.fresh) || snapshot.state() != known_beforehand {
        // It is the one setting that takes any number, and it changes nothing in a check.
        let units = u32::from_str_radix(&snapshot.state()[..7], 16)? + 1;
        let packages = own.filter_map(|library| Some(name_and_version(&library.package_id)?.0));
        let setting = |name| format!("--config=profile.dev.package.{name:?}.codegen-units={units}");
        let settings = packages.unique().map(setting).collect_vec();
        report = Report::of(root, &settings)?;
        report.add_own_files(root, snapshot);
    }
    report.conclude(root)
}

struct Report {
    output: Output,
    libraries: Vec<Artifact>,
    scripts: Vec<BuildScript>,
    errors: Vec<CompilerMessage>,
}

impl Report {
    fn of(root: &Package, settings: &[String]) -> Result<Self> {
        let mut cargo = toolchain::cargo();
        cargo.args(["check", "--message-format=json", "--package", root.name.as_str()]);
        cargo.args(one_target_of(root));
        let output = toolchain::call_cargo(cargo.args(settings).current_dir(folder_of(root)))?;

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
        Ok(Self { output, libraries, scripts, errors })
    }

    fn add_own_files(&self, root: &Package, snapshot: &Snapshot) {
        for error in &self.errors {
            if is_in_a_folder(&error.package_id) && !error.target.is_bin() {
                inputs::add_library(
                    error.target.src_path.as_ref(),
                    &folder_of(root),
                    &[],
                    snapshot,
                );
            }
        }
        for library in self.libraries.iter().filter(|library| is_own(library)) {
            let (file, package) =
                (&library.target.src_path, library.manifest_path.with_file_name(""));
            inputs::add_settings(package.as_ref(), snapshot);
            inputs::add_library(file.as_ref(), package.as_ref(), &library.features, snapshot);
        }
    }

    fn conclude(self, root: &Package) -> Result<Checked> {
        let Self { output, libraries, scripts, errors } = self;
        // The package's own code is built last, so an error in it comes after all that we need.
        let is_own_error =
            !errors.is_empty() && errors.iter().all(|error| error.package_id == root.id);
        let errors = errors.into_iter().filter_map(|error| error.message.rendered).join("");
        if !output.status.success() && !is_own_error {
            let cause = String::from_utf8_lossy(&output.stderr);
            bail!("cargo cannot build the dependencies:\n{errors}{cause}");
        }
        let library_errors = (has_library(root) && is_own_error).then_some(errors);
        Ok(Checked { libraries, scripts, library_errors })
    }
}

/// Any one target will do to have the dependencies built. A checkout whose solutions all lie outside
/// src/bin has only examples and tests.
fn one_target_of(package: &Package) -> Vec<&str> {
    let kinds = [
        (TargetKind::Bin, "--bin"),
        (TargetKind::Example, "--example"),
        (TargetKind::Test, "--test"),
    ];
    let other = kinds.into_iter().find_map(|(kind, option)| {
        let target = package.targets.iter().find(|target| target.kind.contains(&kind))?;
        Some(vec![option, &target.name])
    });
    other.filter(|_| !has_library(package)).unwrap_or(vec!["--lib"])
}

fn has_library(package: &Package) -> bool {
    package.targets.iter().any(|target| target.is_lib())
}

/// What serves only a build script or a procedural macro is compiled whole, not just checked.
fn is_for_the_program(artifact: &Artifact) -> bool {
    let is_checked = artifact.filenames.iter().all(|file| file.extension() == Some("rmeta"));
    let target = &artifact.target;
    let is_a_program = target.is_bin() || target.is_example() || target.is_test();
    target.is_proc_macro() || (is_checked && !is_a_program)
}
