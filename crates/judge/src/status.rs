//! The exit code.

use boj_harness::verdict::Verdict;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    Rejected = 1,
    NotJudged = 2,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Success,
            Verdict::Unchecked => Self::NotJudged,
            _ => Self::Rejected,
        }
    }
}
