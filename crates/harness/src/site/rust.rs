//! A site's Rust: its compiler, its editions and its crates.

use crate::language::package::Package;
use crate::language::Language;
use crate::store::project::Project;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::Path;

pub struct Rust {
    /// With none, nothing is checked against the site's compiler.
    pub version: Option<&'static str>,
    /// Whether a package's `rust-version` takes its place, since the site may have moved on.
    pub package_may_set_version: bool,
    /// Where the site offers no choice.
    pub only_edition: Option<&'static str>,
    /// A package of an earlier edition is built as 2021.
    pub(super) oldest_edition: &'static str,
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

    /// As code writes it.
    pub fn name(&self) -> String {
        self.library.unwrap_or(self.package).replace('-', "_")
    }
}

impl Rust {
    /// By its extension; and for Rust, in the edition of its package, or else the site's.
    pub fn language_of(&self, file: &Path, project: &Project) -> Result<&'static Language> {
        let language = Language::of(file)?;
        if !language.is_rust() {
            return Ok(language);
        }
        let edition = match Package::of(file, project) {
            Some(package) => package.edition.filter(|own| **own >= *self.oldest_edition),
            None => self.only_edition.map(String::from),
        };
        Ok(edition.and_then(|year| Language::named(&format!("rust{year}"))).unwrap_or(language))
    }

    pub fn has_crate(&self, name: &str) -> bool {
        self.crates.iter().any(|one| one.name() == name)
    }

    /// The crates that it takes to build `code`. One too many costs only time.
    pub fn crates_named_in(&self, code: &str) -> Vec<&'static Crate> {
        if self.crates.is_empty() {
            return Vec::new();
        }
        let roots = path_roots(code);
        let named = self.crates.iter().filter(|one| roots.contains(&one.name())).collect_vec();
        let is_implied = |one: &Crate| named.iter().any(|other| other.implies == Some(one.package));
        self.crates.iter().filter(|one| roots.contains(&one.name()) || is_implied(one)).collect()
    }
}

/// The words of `code` that may be the first segment of a path.
pub fn path_roots(code: &str) -> HashSet<String> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    let is_comment = |line: &&str| line.trim_start().starts_with("//");
    let code = code.lines().filter(|line| !is_comment(line)).join("\n");
    let runs = code.chars().chunk_by(|&c| is_in_a_word(c));
    let tokens = runs.into_iter().map(|(_, run)| run.filter(|c| !c.is_whitespace()).collect());
    let tokens: Vec<String> = tokens.filter(|token: &String| !token.is_empty()).collect();

    let (mut roots, mut is_in_an_import, mut is_from_std) = (HashSet::new(), false, false);
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map_or("", String::as_str);
        let follows_a_segment = index >= 2
            && tokens[index - 1] == "::"
            && !["use", "as", "in", "for", "impl", "dyn", "return"].contains(&&*tokens[index - 2]);
        if token == "use" || token == "extern" {
            (is_in_an_import, is_from_std) = (true, next == "std");
        } else if token.contains(';') {
            (is_in_an_import, is_from_std) = (false, false);
        } else if (is_in_an_import || next.starts_with("::")) && !is_from_std && !follows_a_segment
        {
            roots.insert(token.clone());
        }
    }
    roots
}
