//! A version of Rust.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Hash, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version {
    pub minor: u32,
    patch: u32,
}

impl Version {
    pub const FIRST_WITH_EDITION_2024: Self = Self::new(85);

    pub const fn new(minor: u32) -> Self {
        Self { minor, patch: 0 }
    }

    /// The one in `1.73`, `1.73.0-x86_64-unknown-linux-gnu` or `rustc 1.73.0 (cc66ad468 2023-10-03)`.
    pub fn in_text(text: &str) -> Option<Self> {
        let version = text.split([' ', '-']).find_map(|word| word.strip_prefix("1."))?;
        let (minor, patch) = version.split_once('.').unwrap_or((version, "0"));
        Some(Self { minor: minor.parse().ok()?, patch: patch.parse().ok()? })
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}.{}", self.minor, self.patch)
    }
}
