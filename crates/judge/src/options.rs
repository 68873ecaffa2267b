//! The options that several commands share.

use anyhow::Result;
use boj_harness::problem::{self, Problem};
use boj_harness::run::Limits;
use std::path::PathBuf;
use std::time::Duration;

/// How the solution is built and run.
#[derive(clap::Args)]
pub struct RunOptions {
    /// CPU time limit, in place of the problem's
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Memory limit, in place of the problem's
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,
}

/// Helpers in place of those in the problem's folder.
#[derive(clap::Args)]
pub struct HelperOptions {
    /// A testlib-style checker, called as `checker input output answer`
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// A program that prints an input, called as `generator SEED SIZE` (SIZE is 1 to 100)
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A solution known to be right, which makes the answers of generated cases
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
}

impl RunOptions {
    pub fn limits(&self, problem: &Problem) -> Limits {
        let limits = problem.limits;
        Limits::new(
            self.time_limit.unwrap_or(limits.time),
            self.memory_limit.unwrap_or(limits.memory),
        )
    }
}

impl HelperOptions {
    pub fn apply(&self, problem: &mut Problem) {
        let helpers = &mut problem.helpers;
        for (option, helper) in [
            (&self.checker, &mut helpers.checker),
            (&self.generator, &mut helpers.generator),
            (&self.reference, &mut helpers.reference),
        ] {
            if option.is_some() {
                helper.clone_from(option);
            }
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    problem::time_limit(text.parse().unwrap_or(f64::NAN))
}

fn megabytes(text: &str) -> Result<u64> {
    problem::memory_limit(text.parse().unwrap_or(f64::NAN))
}
