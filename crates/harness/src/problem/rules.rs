//! How a problem is judged. The rules are decided once, and [`crate::referee`] acts on them.

use crate::built_in::{BuiltIn, Check};
use crate::problem::folder::Helpers;
use crate::problem::settings::Settings;
use std::path::PathBuf;

#[derive(Clone)]
pub enum Rules {
    /// The output is compared with the answer, exactly or as the settings allow.
    Compared,
    /// The same, but an output that differs is unchecked, since it may be right too.
    ManyAnswers,
    /// Any output will do, since only a crash or a passed limit is looked for.
    AnyOutput,
    BuiltInChecker(Check),
    Checker(PathBuf),
    /// As in testlib, a checker beside an interactor reads what that has written down.
    Interactor {
        interactor: PathBuf,
        checker: Option<PathBuf>,
    },
}

impl Rules {
    pub fn decide(helpers: &Helpers, settings: &Settings, built_in: Option<&BuiltIn>) -> Self {
        let checker = helpers.checker.clone();
        if let Some(interactor) = helpers.interactor.clone() {
            Self::Interactor { interactor, checker }
        } else if let Some(checker) = checker {
            Self::Checker(checker)
        } else if settings.many_answers && built_in.is_none() {
            Self::ManyAnswers
        } else if let Some(check) = built_in.and_then(|known| known.check) {
            Self::BuiltInChecker(check)
        } else {
            Self::Compared
        }
    }

    pub fn answer(&self) -> Answer {
        match self {
            Self::Compared | Self::ManyAnswers | Self::BuiltInChecker(_) => Answer::Compared,
            Self::Checker(_) => Answer::ForTheChecker,
            Self::Interactor { .. } | Self::AnyOutput => Answer::Optional,
        }
    }
}

/// The part that a case's answer plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    /// No verdict can be given without it.
    Compared,
    /// A stored case has one, but a generated one may do without.
    ForTheChecker,
    /// Nothing compares it. An exchange is no answer, so no reference can make one.
    Optional,
}
