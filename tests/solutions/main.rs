//! Every test of the solutions. The list is made at run time from the solutions and testdata/,
//! and each name starts with its binary or its path, so `cargo test 5213` picks one problem.

mod cases;
mod differential;
mod input_forms;
mod input_limits;
mod output_block;
mod paste;
mod programs;
mod streams;
mod subject;

use anyhow::{bail, ensure, Result};
use boj_harness::checkout::{blocks, cargo_env};
use boj_harness::collection::{Collection, SolutionFile};
use boj_harness::compile::{Builder, Host};
use boj_harness::language::Language;
use boj_harness::referee::Referee;
use boj_harness::store::project::Project;
use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};
use programs::CargoTest;
use std::process::ExitCode;
use std::sync::Arc;
use subject::{trial, Subject, Suite};

/// It shows in the list that something is not tested, and why.
fn ignored(name: &str, reason: &'static str) -> Trial {
    trial(format!("{name}::{reason}"), move || bail!(reason.replace('_', " ")))
        .with_ignored_flag(true)
}

fn trials_of(
    project: &Project,
    collection: &Collection,
    name: &str,
    file: SolutionFile,
) -> Result<Vec<Trial>> {
    let problem = collection.problem(&file.id)?;
    for warning in problem.warnings().into_iter().chain(problem.idle_generator_warning()) {
        CargoTest.warn(&warning);
    }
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
    if file.binary.is_none() && !problem.has_cases() {
        return Ok(vec![ignored(name, "has_no_cases")]);
    }
    let builder = Builder::new(project, &CargoTest);
    let subject = Arc::new(Subject { file, referee: Referee::new(problem, builder) });
    let mut suite = Suite { name: name.into(), subject: Arc::clone(&subject), trials };
    // Cargo has not built it, so it is built as the judge would build it.
    if subject.file.binary.is_none() {
        suite.add("paste", |subject| {
            paste::compiles_alone_and_runs(subject, &subject.problem().cases()?)
        });
        return Ok(suite.trials);
    }

    cases::add(&mut suite)?;
    if let Some(built_in) = subject.problem().built_in {
        if subject.problem().plain_solution.is_some() {
            differential::add(&mut suite, built_in);
        }
        if blocks::carries_input_block(&subject.file.path) {
            suite.add("io_blocks", paste::io_blocks_are_current);
            suite.add("no_warnings", paste::compiles_without_a_warning);
            input_forms::add(&mut suite, built_in);
            input_limits::add(&mut suite, built_in);
            streams::add(&mut suite);
        }
    }
    Ok(suite.trials)
}

fn all_trials() -> Result<Vec<Trial>> {
    let project = Project::at(&cargo_env::package_folder()?)?;
    let collection = Collection::of(&project)?;
    let Collection { solutions, unsolved, warnings, .. } = &collection;
    warnings
        .iter()
        .chain(&collection.advice_on_stored_cases())
        .for_each(|text| CargoTest.warn(text));
    ensure!(!solutions.is_empty(), "there is no problem to test in {}", project.root.display());
    let mut trials = Vec::new();
    for file in solutions {
        let path = file
            .path
            .strip_prefix(&project.root)?
            .iter()
            .map(|part| part.to_string_lossy())
            .join("/");
        let name = file.binary.clone().unwrap_or(path);
        match trials_of(&project, &collection, &name, file.clone()) {
            Ok(found) => trials.extend(found),
            Err(error) => trials.push(trial(format!("{name}::setup"), || Err(error))),
        }
    }
    trials.extend(unsolved.iter().map(|id| ignored(id, "has_no_solution")));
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
