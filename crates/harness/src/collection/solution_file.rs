//! One source file, with the problem that its path names.

use super::naming::{IdKind, Identity};
use crate::problem::Problem;
use crate::site::layout::is_number;
use std::path::PathBuf;

#[derive(Clone)]
pub struct SolutionFile {
    pub id: String,
    pub path: PathBuf,
    /// Its name, if it is a binary that cargo finds in src/bin.
    pub binary: Option<String>,
    /// Its file's name, less the extension; for `main.py`, its folder's.
    pub name: String,
    /// The letter of a task that it or its folder is named by, in lower case.
    pub letter: Option<String>,
    pub(super) identity: Identity,
    /// A folder in testdata that serves it under another name.
    pub(super) stored_as: Option<String>,
    /// Why a manifest that may name its problem could not be read.
    pub(super) fault: Option<String>,
}

/// Why a solution is left out when all are tested or timed.
#[derive(Clone, Copy, PartialEq)]
pub enum Skipped {
    Draft,
    NoCases,
}

impl SolutionFile {
    /// Whether nothing but its path went into its ID.
    pub fn is_of_no_site(&self) -> bool {
        self.identity.site.is_none()
    }

    /// Whether its ID is a problem's, and not just made of its path.
    pub fn has_a_problems_id(&self) -> bool {
        self.identity.kind == IdKind::Problem
    }

    /// The task's letter that its path has beside a number of BOJ's, which may then be a contest's.
    pub(super) fn task_in_doubt(&self) -> Option<&str> {
        let is_by_number = is_number(&self.id) && self.identity.url.is_none();
        self.identity.task.as_deref().or(self.letter.as_deref()).filter(|_| is_by_number)
    }

    pub(super) fn names_a_problem(&self) -> bool {
        self.binary.is_some() || self.identity.kind != IdKind::MerePath
    }

    /// A binary with no cases is not skipped, so that it is reported.
    pub fn skipped(&self, problem: &Problem) -> Option<Skipped> {
        if problem.settings.draft {
            Some(Skipped::Draft)
        } else if self.binary.is_none() && !problem.has_cases() {
            Some(Skipped::NoCases)
        } else {
            None
        }
    }
}
