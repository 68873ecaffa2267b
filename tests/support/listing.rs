//! Finds the solutions, lists their tests and runs them.

use super::host::CargoTest;
use super::solution::stop_the_runners;
use super::suite::trial;
use super::{Solution, Suite};
use crate::checks::{output_block, paste};
use anyhow::{bail, ensure, Result};
use boj_harness::checkout::cargo_env;
use boj_harness::collection::{Collection, Skipped, SolutionFile};
use boj_harness::compile::Host;
use boj_harness::language::Language;
use boj_harness::store::project::Project;
use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};
use std::process::ExitCode;
use std::sync::Arc;

type AddTests = fn(&mut Suite) -> Result<()>;

/// Has `add_tests` list the tests of each binary, and runs those that the command line picks.
pub fn test_each_binary(add_tests: AddTests) -> ExitCode {
    boj_harness::run::serve_if_asked();
    let arguments = Arguments::from_args();
    match all_trials(add_tests) {
        Ok(trials) => {
            let conclusion = libtest_mimic::run(&arguments, trials);
            stop_the_runners();
            conclusion.exit_code()
        }
        // Not a test of its own, which a filter could leave out.
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn all_trials(add_tests: AddTests) -> Result<Vec<Trial>> {
    let project = Project::at(&cargo_env::package_folder()?)?;
    let collection = Collection::of(&project)?;
    let Collection { solutions, unsolved, .. } = &collection;
    collection.warnings().iter().for_each(|warning| CargoTest.warn_once(&project, warning));
    ensure!(!solutions.is_empty(), "there is no problem to test in {}", project.root.display());
    let mut trials = Vec::new();
    for file in solutions {
        let path = file.path.strip_prefix(&project.root)?;
        let path = path.iter().map(|part| part.to_string_lossy()).join("/");
        let name = file.binary.clone().unwrap_or(path);
        match trials_of(&project, &collection, &name, file, add_tests) {
            Ok(found) => trials.extend(found),
            Err(error) => trials.push(trial(format!("{name}::setup"), || Err(error))),
        }
    }
    trials.extend(unsolved.iter().map(|id| ignored(id, "has_no_solution")));
    trials.push(trial("output_block".into(), output_block::writes_any_i32));
    Ok(trials)
}

fn trials_of(
    project: &Project,
    collection: &Collection,
    name: &str,
    file: &SolutionFile,
    add_tests: AddTests,
) -> Result<Vec<Trial>> {
    let problem = collection.problem(&file.id)?;
    let solution = Arc::new(Solution::new(project, file.clone(), problem));
    let problem = solution.problem();
    // These tests need nothing but Rust.
    if !Language::of(&file.path)?.is_rust() {
        return Ok(vec![ignored(name, "is_for_cargo_judge_test")]);
    }
    let mut trials = Vec::new();
    if !problem.samples.not_read.is_empty() {
        trials.push(ignored(name, "samples_in_yaml_are_not_run_here_but_by_cargo_judge_test"));
        if !problem.has_cases() {
            return Ok(trials);
        }
    }
    if file.skipped(problem) == Some(Skipped::NoCases) {
        return Ok(vec![ignored(name, "has_no_cases")]);
    }
    let mut suite = Suite { name: name.into(), solution, trials };
    if file.binary.is_some() {
        add_tests(&mut suite)?;
    } else {
        suite.add("paste", paste::is_the_only_test);
    }
    Ok(suite.trials)
}

/// It shows in the list that something is not tested, and why.
fn ignored(name: &str, reason: &'static str) -> Trial {
    trial(format!("{name}::{reason}"), move || bail!(reason.replace('_', " ")))
        .with_ignored_flag(true)
}
