//! One thing that an older Rust would refuse.

use boj_harness::language::version::Version;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Finding {
    /// `FILE:LINE`
    pub place: String,
    pub cause: String,
    pub needs: Needs,
    /// Whether the old compiler is sure to refuse it.
    pub is_certain: bool,
}

/// From the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Needs {
    /// The old compiler has refused it, and names no version.
    Unknown,
    Version(Version),
    Nightly,
}

impl Finding {
    pub(super) fn needing(place: String, what: &str, since: Version) -> Self {
        let cause = format!("{what} needs Rust {since}");
        Self { place, cause, needs: Needs::Version(since), is_certain: true }
    }
}
