//! Every test of the solutions. The list is made at run time from src/bin and testdata/, and
//! each name starts with its binary, so `cargo test 5213` picks one problem.

mod differential;
mod input_forms;
mod input_limits;
mod output_block;
mod paste;
mod programs;
mod shipped;
mod stored_cases;
mod streams;

use anyhow::{Context, Result};
use boj_harness::cargo_env;
use boj_harness::cases::visible_entries;
use boj_harness::problem::{id_of, Problem};
use boj_harness::problems::BuiltIn;
use libtest_mimic::{Arguments, Trial};
use shipped::Shipped;
use std::path::Path;
use std::process::ExitCode;

/// The tests of one problem.
struct Suite {
    problem: Problem,
    trials: Vec<Trial>,
}

impl Suite {
    fn add(
        &mut self,
        name: impl std::fmt::Display,
        test: impl FnOnce(&Problem) -> Result<()> + Send + 'static,
    ) {
        let problem = self.problem.clone();
        self.trials.push(trial(format!("p{}::{name}", problem.id), move || test(&problem)));
    }
}

fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

fn trials_of(root: &Path, source: &Path) -> Result<Vec<Trial>> {
    let Some(id) = id_of(source) else {
        anyhow::bail!(
            "no cases can be found for it: name it src/bin/p<ID>.rs, with testdata/<ID>/"
        );
    };
    let mut suite = Suite { problem: Problem::load(root, id)?, trials: Vec::new() };
    stored_cases::add(&mut suite)?;
    suite.add("paste", paste::compiles_alone_and_runs);
    if let Some(shipped) = Shipped::of(&suite.problem) {
        suite.add("io_blocks", paste::io_blocks_are_current);
        differential::add(&mut suite, BuiltIn::of(id).context("it has no generator")?);
        input_forms::add(&mut suite, shipped);
        input_limits::add(&mut suite, shipped);
        streams::add(&mut suite);
    }
    Ok(suite.trials)
}

fn all_trials() -> Result<Vec<Trial>> {
    let root = cargo_env::package_folder()?;
    let folder = root.join("src").join("bin");
    let mut trials = Vec::new();
    for source in visible_entries(&folder)? {
        if source.extension().is_some_and(|end| end == "rs") || source.join("main.rs").exists() {
            let name = source.file_stem().unwrap_or_default().to_string_lossy();
            match trials_of(&root, &source) {
                Ok(found) => trials.extend(found),
                Err(error) => trials.push(trial(format!("{name}::setup"), || Err(error))),
            }
        }
    }
    anyhow::ensure!(!trials.is_empty(), "there is no problem to test in {}", folder.display());
    trials.push(trial("output_block".into(), output_block::writes_any_i32));
    Ok(trials)
}

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    match all_trials() {
        Ok(trials) => libtest_mimic::run(&arguments, trials).exit_code(),
        // Not a test of its own, which a filter could leave out.
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
