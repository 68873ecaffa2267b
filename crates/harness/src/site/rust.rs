//! A site's Rust: its compiler, its editions and its crates.

use crate::language::package::Package;
use crate::language::path_roots::path_roots_in;
use crate::language::version::Version;
use crate::language::Language;
use crate::store::project::Project;
use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

pub struct Rust {
    /// With none, nothing is checked against the site's compiler.
    pub version: Option<Version>,
    /// The least that its Rust 2024 can be, where that is another compiler, of an unknown version.
    pub least_for_2024: Option<Version>,
    /// Whether a package's `rust-version` may raise it, since the site may have moved on.
    pub package_may_set_version: bool,
    /// Where the site offers no choice.
    pub only_edition: Option<&'static str>,
    pub cfg: Option<&'static str>,
    pub crates: &'static [Crate],
}

/// One that a solution may use on the site, with its default features on.
pub struct Crate {
    pub package: &'static str,
    pub version: &'static str,
    pub features: &'static [&'static str],
    /// As code writes it, if that does not follow from the package's name.
    pub(super) library: Option<&'static str>,
    /// The crate that its macros name.
    pub(super) implies: Option<&'static str>,
}

impl Crate {
    pub(super) const fn pinned(package: &'static str, version: &'static str) -> Self {
        Self { package, version, features: &[], library: None, implies: None }
    }

    /// The arguments of `cargo add`. A crate's latest version may need a later Rust than a site has.
    pub fn to_add(&self) -> String {
        let exact = format!("{}@{}", self.package, self.version);
        // Cargo finds a feature's crate only under the very name that it was given.
        let features = self.features.iter().map(|name| format!(" --features {exact}/{name}"));
        format!("{exact}{}", features.format(""))
    }

    /// As code writes it.
    pub fn name(&self) -> String {
        self.library.unwrap_or(self.package).replace('-', "_")
    }
}

impl Rust {
    /// By its extension; and for Rust, in the site's only edition, or else in 2024 if its package is.
    pub fn language_of(&self, file: &Path, project: &Project) -> Result<&'static Language> {
        let language = Language::of(file)?;
        if !language.is_rust() {
            return Ok(language);
        }
        let of_the_package = || Package::of(file, project)?.edition.filter(|own| own == "2024");
        let edition = self.only_edition.map(String::from).or_else(of_the_package);
        Ok(edition.and_then(|year| Language::named(&format!("rust{year}"))).unwrap_or(language))
    }

    /// The compiler that the site is known to have for this edition, or the least that it can be.
    pub fn version_for(&self, edition: &str, package: Option<&Package>) -> Option<Version> {
        let asked = package.and_then(|package| package.rust_version);
        let asked = asked.filter(|_| self.package_may_set_version);
        Some(self.version?).max(asked).max(self.least_for(edition))
    }

    /// `None` where the very version is known.
    pub fn least_for(&self, edition: &str) -> Option<Version> {
        self.least_for_2024.filter(|_| edition == "2024")
    }

    pub fn has_crate(&self, name: &str) -> bool {
        self.crate_called(name).is_some()
    }

    /// By the name that code writes.
    pub fn crate_called(&self, name: &str) -> Option<&'static Crate> {
        self.crates.iter().find(|one| one.name() == name)
    }

    /// The crates that it takes to build `code`. One too many costs only time.
    pub fn crates_named_in(&self, code: &str) -> Vec<&'static Crate> {
        if self.crates.is_empty() {
            return Vec::new();
        }
        let roots = path_roots_in(code);
        let named = self.crates.iter().filter(|one| roots.contains(&one.name())).collect_vec();
        let is_implied = |one: &Crate| named.iter().any(|other| other.implies == Some(one.package));
        self.crates.iter().filter(|one| roots.contains(&one.name()) || is_implied(one)).collect()
    }
}
