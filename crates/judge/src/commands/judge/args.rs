//! The arguments of `test`.

use crate::solution::options::{HelperOptions, RunOptions};
use std::path::PathBuf;

#[derive(Default, clap::Args)]
pub struct Args {
    /// The problem, by its ID, a solution's path or its URL; or a folder of problems [default: every solution]
    pub id: Option<String>,
    /// A solution in Rust, C, C++, Python or Java [default: the problem's own]
    pub file: Option<PathBuf>,
    /// Judge only the case of this name, and show its stderr
    #[arg(long, value_name = "NAME", requires = "id")]
    pub case: Option<String>,
    /// Stay, and judge a solution whenever it, its library or its cases are saved
    #[arg(long)]
    pub watch: bool,
    /// Put a solution on the clipboard when it has passed or is unchecked; for Rust, its export
    #[arg(long)]
    pub copy: bool,
    #[command(flatten)]
    pub run: RunOptions,
    #[command(flatten)]
    pub helpers: HelperOptions,
}

impl Args {
    /// Only then is a verdict the solution's, and worth remembering.
    pub fn follow_the_problems_rules(&self) -> bool {
        self.case.is_none()
            && self.run.are_default()
            && self.helpers.given().paths().next().is_none()
    }
}
