//! All that it takes to start a program.

use crate::language::limits::Limits;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;

#[derive(Serialize, Deserialize)]
pub struct Launch {
    pub command: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    pub limits: Limits,
    pub is_helper: bool,
    /// Threads with this in their name are not charged for, where the platform can tell them.
    pub background_threads: Option<String>,
}
