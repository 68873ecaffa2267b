//! The options that several commands share.

use crate::solution::export;
use anyhow::{ensure, Result};
use boj_harness::compile::{Checks, Source};
use boj_harness::files::text::short_path;
use boj_harness::language::limits::Limits;
use boj_harness::language::{Language, LANGUAGES};
use boj_harness::problem::folder::Helpers;
use boj_harness::problem::{settings, Problem};
use boj_harness::referee::Referee;
use boj_harness::site::Site;
use boj_harness::store::project::{judge_command, Project};
use std::path::{Path, PathBuf, MAIN_SEPARATOR};
use std::time::Duration;

/// How the solution is built and run.
#[derive(Default, clap::Args)]
pub struct RunOptions {
    /// The language, where the file's extension does not tell it
    #[arg(long, value_name = "NAME", value_parser = Vec::from_iter(LANGUAGES.iter().map(|one| one.name)))]
    lang: Option<String>,
    /// CPU time limit, in place of the problem's; nothing is added for the language
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory limit, in place of the problem's; nothing is added for the language
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,
    /// Build with overflow checks and debug assertions (Rust), or sanitizers (C and C++)
    #[arg(long)]
    pub debug: bool,
    #[arg(skip)]
    taken: Taken,
}

/// Whether the running command takes these options. Advice must not name one that it refuses.
#[derive(Default)]
enum Taken {
    #[default]
    Yes,
    No {
        copies: bool,
    },
}

/// Helpers in place of those in the problem's folder.
#[derive(Default, clap::Args)]
pub struct HelperOptions {
    /// A testlib-style checker, called as `checker input output answer`
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// A program that prints an input, called as `generator SEED SIZE` (SIZE is 1 to 100)
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A solution known to be right, which makes the answers of generated cases
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// A testlib-style interactor, called as `interactor input output [answer]`
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
}

impl RunOptions {
    /// For a command that has none of them.
    pub fn not_taken(copies: bool) -> Self {
        Self { taken: Taken::No { copies }, ..Self::default() }
    }

    pub fn source(&self, project: &Project, problem: &Problem, path: &Path) -> Result<Source> {
        let language = language(path, project, problem.site, self.lang.as_deref())?;
        let mut source = Source::solving(problem, path, language)?;
        if self.debug {
            source.checks = Checks::Debug;
        }
        source.memory = self.limits(problem, &source).memory;
        source.has_a_chosen_language = self.lang.is_some();
        if let Taken::No { copies } = self.taken {
            let (judge, file) = (judge_command(&project.root), as_an_argument(path));
            let copy = if copies { " --copy" } else { "" };
            source.command_with_lang = Some(format!("{judge} test {} {file}{copy}", problem.id));
        }
        Ok(source)
    }

    pub fn are_default(&self) -> bool {
        self.lang.is_none()
            && self.time_limit.is_none()
            && self.memory_limit.is_none()
            && !self.debug
    }

    /// A limit that was given is exact. The problem's own get what the language and its checks need on top.
    pub fn limits(&self, problem: &Problem, source: &Source) -> Limits {
        let limits = problem.limits_for(source.language);
        let cost = match &source.language.family.checks {
            Some(checks) if source.checks == Checks::Debug => checks.cost,
            _ => 1,
        };
        Limits::new(
            self.time_limit.unwrap_or(limits.time * cost),
            self.memory_limit.unwrap_or(limits.memory * u64::from(cost)),
        )
    }
}

impl HelperOptions {
    pub fn given(&self) -> Helpers {
        Helpers {
            checker: self.checker.clone(),
            generator: self.generator.clone(),
            reference: self.reference.clone(),
            interactor: self.interactor.clone(),
        }
    }

    pub fn referee(&self, project: &Project, problem: Problem) -> Referee {
        Referee::new(problem.with_helpers(self.given()), export::builder(project))
    }
}

/// As sh, PowerShell and cmd all take it. A name that no quotes make safe is left to the user.
fn as_an_argument(path: &Path) -> String {
    let name = short_path(path).replace(MAIN_SEPARATOR, "/");
    if name.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        name
    } else if name.contains(|c: char| c.is_control() || "\"“”„$`\\!%".contains(c)) {
        "FILE".into()
    } else {
        format!("\"{name}\"")
    }
}

/// The language of `path`, or the one that is `named`, which must not contradict it.
pub fn language(
    path: &Path,
    project: &Project,
    site: &Site,
    named: Option<&str>,
) -> Result<&'static Language> {
    let Some(named) = named.and_then(Language::named) else {
        return site.rust.language_of(path, project);
    };
    let usual = Language::by_extension(path).unwrap_or(named);
    let fits = usual.family.file_name == named.family.file_name;
    ensure!(
        fits,
        "{} is {}, so --lang {} does not fit it",
        short_path(path),
        usual.name,
        named.name
    );
    Ok(named)
}

pub fn seconds(text: &str) -> Result<Duration> {
    settings::time_limit(text.parse().unwrap_or(f64::NAN))
}

fn megabytes(text: &str) -> Result<u64> {
    settings::memory_limit(text.parse().unwrap_or(f64::NAN))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_in_a_command_stays_text() {
        let names = ["src/bin/두_수.rs", "1463 - (1).rs", "$(a).rs", "a`b`.rs"];
        let arguments = names.map(|name| super::as_an_argument(name.as_ref()));
        assert_eq!(arguments, ["src/bin/두_수.rs", "\"1463 - (1).rs\"", "FILE", "FILE"]);
    }
}
