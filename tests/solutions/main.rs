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
use boj_harness::build::Builder;
use boj_harness::cargo_env;
use boj_harness::cases::visible_entries;
use boj_harness::problem::{id_of, Problem};
use boj_harness::problems::BuiltIn;
use boj_harness::project::Project;
use boj_harness::referee::Referee;
use libtest_mimic::{Arguments, Trial};
use shipped::Shipped;
use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

/// The tests of one problem.
struct Suite {
    referee: Arc<Referee>,
    trials: Vec<Trial>,
}

impl Suite {
    fn add(
        &mut self,
        name: impl Display,
        test: impl FnOnce(&Problem) -> Result<()> + Send + 'static,
    ) {
        self.add_judged(name, |referee| test(&referee.problem));
    }

    fn add_judged(
        &mut self,
        name: impl Display,
        test: impl FnOnce(&Referee) -> Result<()> + Send + 'static,
    ) {
        let referee = Arc::clone(&self.referee);
        self.trials.push(trial(format!("p{}::{name}", referee.problem.id), move || test(&referee)));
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
    let builder = Builder { project: Project::at(root)?, export: programs::export };
    let referee = Arc::new(Referee::new(Problem::load(root, id)?, builder));
    let mut suite = Suite { referee, trials: Vec::new() };
    stored_cases::add(&mut suite)?;
    if let Some(shipped) = Shipped::of(&suite.referee.problem) {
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
    boj_harness::run::serve_if_asked();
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
