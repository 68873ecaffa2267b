//! What the judge gives the exporter.

use crate::source::text::Text;
use anyhow::Result;
use boj_harness::compile::Externs;
use boj_harness::language::package::Package;
use boj_harness::site::Site;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;
use std::path::Path;

pub struct Request<'a> {
    pub project: &'a Project,
    pub file: &'a Path,
    pub source: &'a str,
    /// The package that names the crates.
    pub package: Option<&'a Package>,
    pub edition: &'a str,
    pub site: &'static Site,
    /// Such an export is only run here.
    pub has_debug_assertions: bool,
    /// Builds those of the site's crates that a text names.
    pub externs: &'a dyn Fn(&Text) -> Result<Externs>,
    /// Gets each file that the export rests on, but for the source.
    pub snapshot: &'a Snapshot,
    /// Compiles a text alone, as `Main.rs`, and gives the messages if that fails.
    pub compile: &'a dyn Fn(&Text) -> Result<Option<String>>,
}
