//! Every test of the solutions. The list is made at run time from src/bin and testdata/, and
//! each name starts with its binary, so `cargo test 5213` picks one problem.

mod cases;
mod differential;
mod input_forms;
mod input_limits;
mod output_block;
mod paste;
mod programs;
mod streams;

use anyhow::{ensure, Result};
use boj_harness::build::Builder;
use boj_harness::problem::Problem;
use boj_harness::project::Project;
use boj_harness::referee::Referee;
use boj_harness::{blocks, cargo_env, id};
use libtest_mimic::{Arguments, Trial};
use std::fmt::Display;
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
        self.trials
            .push(trial(format!("{}::{name}", referee.problem.binary), move || test(&referee)));
    }
}

fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

fn warn(warning: &str) {
    eprintln!("warning: {warning}");
}

fn trials_of(project: &Project, id: &str) -> Result<Vec<Trial>> {
    let problem = Problem::load(&project.root, id)?;
    for warning in problem.warnings().into_iter().chain(problem.idle_generator_warning()) {
        warn(&warning);
    }
    let builder = Builder { project: project.clone(), export: programs::export, warn };
    let referee = Arc::new(Referee::new(problem, builder));
    let mut suite = Suite { referee, trials: Vec::new() };
    cases::add(&mut suite)?;
    let problem = &suite.referee.clone().problem;
    if let Some(built_in) = problem.built_in {
        if problem.plain_solution.exists() {
            differential::add(&mut suite, built_in);
        }
        if blocks::carries_input_block(&problem.solution) {
            suite.add("io_blocks", paste::io_blocks_are_current);
            suite.add_judged("no_warnings", paste::compiles_without_a_warning);
            input_forms::add(&mut suite, built_in);
            input_limits::add(&mut suite, built_in);
            streams::add(&mut suite);
        }
    }
    Ok(suite.trials)
}

fn all_trials() -> Result<Vec<Trial>> {
    let project = Project::at(&cargo_env::package_folder()?)?;
    let mut trials = Vec::new();
    for binary in id::binaries(&project.root)? {
        match trials_of(&project, id::of_binary(&binary.name)) {
            Ok(found) => trials.extend(found),
            Err(error) => trials.push(trial(format!("{}::setup", binary.name), || Err(error))),
        }
    }
    let root = project.root.display();
    ensure!(!trials.is_empty(), "there is no problem to test in the src/bin of {root}");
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
