//! Cases: stored in a problem's folder, or generated when their turn comes.

use crate::built_in::Shape;
use crate::files::text::{read_tidy, short_path};
use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq)]
pub struct Case {
    pub input: String,
    /// Empty where a checker or an interactor does without.
    pub answer: String,
    /// Whether it came through the browser extension, which trims the end of every line.
    pub is_trimmed: bool,
}

impl Case {
    pub fn new(input: String, answer: String) -> Self {
        Self { input, answer, is_trimmed: false }
    }
}

/// How to get a case. But for a sample it holds no data, so a list of them is small.
#[derive(Clone)]
pub enum Recipe {
    Stored(StoredCase),
    /// One of several in another tool's file.
    Sample {
        name: String,
        case: Case,
    },
    Pitfall(&'static Shape),
    /// From the problem's own generator, or else the built-in one.
    Random {
        size: usize,
    },
    /// From the built-in generator, where the problem has its own too.
    BuiltInRandom {
        size: usize,
    },
    Worst(&'static Shape),
}

impl Recipe {
    pub fn name(&self) -> String {
        match self {
            Self::Stored(case) => case.name.clone(),
            Self::Sample { name, .. } => name.clone(),
            Self::Pitfall(shape) => format!("edge/{}", shape.0),
            Self::Random { size } => format!("random/size-{size}"),
            Self::BuiltInRandom { size } => format!("built-in/size-{size}"),
            Self::Worst(shape) => format!("worst/{}", shape.0),
        }
    }

    pub(super) fn renamed(mut self, new_name: String) -> Self {
        if let Self::Stored(StoredCase { name, .. }) | Self::Sample { name, .. } = &mut self {
            *name = new_name;
        }
        self
    }

    /// `None` unless the case has files of its own.
    pub fn stored(&self) -> Option<&StoredCase> {
        match self {
            Self::Stored(case) => Some(case),
            _ => None,
        }
    }

    pub fn origin(&self) -> Origin<'_> {
        match self {
            Self::Stored(case) => Origin::Files(case),
            &Self::Random { size } => Origin::Generator { size },
            _ => Origin::Other,
        }
    }
}

/// What the account of a failure tells of where its case has come from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Files(&'a StoredCase),
    /// The answer is then the reference's, if there is one.
    Generator {
        size: usize,
    },
    Other,
}

#[derive(Clone)]
pub struct StoredCase {
    pub name: String,
    pub(crate) input: Option<PathBuf>,
    pub(crate) answer: Option<PathBuf>,
}

impl StoredCase {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.input.iter().chain(&self.answer)
    }

    /// The files of the input and the answer. It fails if one that is needed is missing.
    pub fn files(&self, needs_answer: bool) -> Result<(&Path, Option<&Path>)> {
        let (present, extension) = match (&self.input, &self.answer) {
            (Some(input), None) if needs_answer => (input, "out"),
            (Some(input), answer) => return Ok((input, answer.as_deref())),
            (None, answer) => (answer.as_ref().context("a case has no files")?, "in"),
        };
        let stem = present.file_stem().unwrap_or_default().to_string_lossy();
        bail!("{} has no {stem}.{extension} beside it: add that file", short_path(present))
    }

    pub fn read(&self, needs_answer: bool) -> Result<Case> {
        let (input, answer) = self.files(needs_answer)?;
        let answer = answer.map(read_tidy).transpose()?.unwrap_or_default();
        Ok(Case::new(read_tidy(input)?, answer))
    }
}
