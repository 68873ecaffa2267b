//! A source file, and what is submitted for it.

use super::externs::Externs;
use crate::files::text::{self, short_path};
use crate::language::{java, Language};
use crate::problem::Problem;
use crate::site::{self, Site};
use anyhow::{bail, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a program gets where no problem's limit applies.
const USUAL_MEMORY: u64 = 256 << 20;

/// A mistake in the source is a result like any other. An error means that the judge failed.
pub enum Built<T> {
    Ready(T),
    /// The compiler's messages.
    CompileError(String),
}

impl<T> Built<T> {
    /// For a source that is not being judged.
    pub fn or_error(self, name: &str) -> Result<T> {
        match self {
            Self::Ready(built) => Ok(built),
            Self::CompileError(messages) => bail!("{name} does not compile:\n{messages}"),
        }
    }
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// What pasting the file gives: UTF-8 with no byte order mark, or else the file's own bytes.
    pub bytes: Vec<u8>,
    /// Whose compilers and options it gets.
    pub site: &'static Site,
    pub site_check: SiteCheck,
    /// Whether `--lang` has named the language, which then counts before a `-std` in `CXX`.
    pub has_a_chosen_language: bool,
    /// Where the running command has no `--lang`, one that judges this source and has.
    pub command_with_lang: Option<String>,
    /// The limit, in bytes. The stack's size follows from it, which Windows fixes at link time.
    pub memory: u64,
    pub checks: Checks,
    /// Crates to link, where it is not exported.
    pub externs: Externs,
}

/// What a build has beyond the site's own. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Checks {
    Off,
    /// Rust's overflow checks alone, which build quicker than what a backtrace needs.
    Overflow,
    /// All that the language has, such as the sanitizers, with what leads to the line that fails.
    Traced,
    /// In Rust, also `debug_assert!` and `cfg(debug_assertions)`, which change an export too.
    Debug,
}

/// What becomes of a text that builds here, and that the site would refuse.
#[derive(Clone, Copy, PartialEq)]
pub enum SiteCheck {
    /// The text is never submitted, or has been checked.
    Off,
    /// Nothing tells the site, so the usual one is only a guess.
    Warns,
    Refuses,
}

/// Makes a message about the copy that was built name the user's own files and lines.
pub type Relabel = Arc<dyn Fn(&str) -> String + Send + Sync>;

/// The one file that would be pasted into the judge.
pub struct Submission {
    pub bytes: Vec<u8>,
    pub relabel: Relabel,
}

impl Source {
    pub fn solving(problem: &Problem, path: &Path, language: &'static Language) -> Result<Self> {
        let is_known = *problem.site != site::UNKNOWN;
        Ok(Self {
            site: problem.site,
            site_check: if is_known { SiteCheck::Refuses } else { SiteCheck::Warns },
            memory: problem.limits_for(language).memory,
            ..Self::read(path, language)?
        })
    }

    /// For a file that solves no problem, such as a checker.
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let saved = text::read(path, Ok)?;
        // A C compiler takes comments in any code page.
        let bytes = text::decode(&saved).map_or(saved, String::into_bytes);
        Ok(Self { path: path.to_path_buf(), bytes, ..Self::empty(language) })
    }

    /// A program that does nothing.
    pub(super) fn empty(language: &'static Language) -> Self {
        Self {
            path: language.name.into(),
            language,
            bytes: language.family.empty_program.into(),
            site: &site::UNKNOWN,
            site_check: SiteCheck::Off,
            has_a_chosen_language: false,
            command_with_lang: None,
            memory: USUAL_MEMORY,
            checks: Checks::Off,
            externs: Externs::default(),
        }
    }

    /// What takes the place of `Main` in the name of the copy that is built, and of its product.
    pub(super) fn stem(&self) -> String {
        let is_free = self.language.is_java() && self.site.java.takes_any_class;
        let class = is_free.then(|| java::main_class(&String::from_utf8_lossy(&self.bytes)));
        class.flatten().unwrap_or("Main".into())
    }

    pub fn has_debug_assertions(&self) -> bool {
        self.checks == Checks::Debug && self.language.is_rust()
    }

    /// What to do to have it built as the language of this name, such as ``give `--lang c++23` ``.
    pub fn way_to_choose(&self, name: &str) -> String {
        match &self.command_with_lang {
            Some(command) => format!("run `{command} --lang {name}`"),
            None => format!("give `--lang {name}`"),
        }
    }

    /// As the site builds it. Its warnings have been given.
    pub fn without_checks(&self) -> Self {
        Self { checks: Checks::Off, site_check: SiteCheck::Off, ..self.clone() }
    }

    /// Whose compiler and size limit it is checked against.
    pub fn site_to_check(&self) -> &'static Site {
        match self.site_check {
            SiteCheck::Warns => site::USUAL,
            SiteCheck::Off | SiteCheck::Refuses => self.site,
        }
    }

    /// Why the site would refuse a text of `size` bytes.
    pub(super) fn fault_of_size(&self, size: usize) -> Option<String> {
        let limit = self.site_to_check().source_limit.filter(|limit| size > *limit)?;
        let site = self.site_to_check().name.filter(|_| self.site_check != SiteCheck::Off)?;
        Some(format!("it comes to {size} bytes, and {site} takes at most {limit}"))
    }

    /// The source as it is.
    pub fn alone(&self) -> Submission {
        let copy = self.language.family.file_name.replace("Main", &self.stem());
        let name = short_path(&self.path);
        let relabel = Arc::new(move |message: &str| message.replace(&copy, &name));
        Submission { bytes: self.bytes.clone(), relabel }
    }
}
