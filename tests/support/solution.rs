//! One solution under test, and how it is tried on a case.

use super::host::CargoTest;
use anyhow::Result;
use boj_harness::collection::SolutionFile;
use boj_harness::compile::{Builder, Program};
use boj_harness::files::text::short_path;
use boj_harness::language::limits::Limits;
use boj_harness::problem::cases::{Case, Origin, Recipe};
use boj_harness::problem::Problem;
use boj_harness::referee::{Attempt, Failure, LongInput, Referee};
use boj_harness::run::Runner;
use boj_harness::store::project::Project;
use std::fmt;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

/// Far above any problem's limits, because a debug build is slow: they only catch a hang.
pub const LIMITS: Limits = Limits::new(Duration::from_secs(10), 2 << 30);

const ONLY_UNDER_CARGO: &str = "Only cargo's debug build fails. If a file was put in with an old \
                                date, that build is stale: run `cargo clean -p boj`.";

pub struct Solution {
    pub file: SolutionFile,
    pub referee: Referee,
    pub(super) alone: OnceLock<Result<Program, String>>,
    pub(super) has_told_build_error: AtomicBool,
}

pub struct NamedCase {
    pub name: String,
    /// `None` for one that a test has made itself.
    pub recipe: Option<Recipe>,
    pub texts: Case,
}

/// Ends a test as ignored.
#[derive(Debug)]
pub enum Ignored {
    /// The problem has many right answers, and the output is not the stored one.
    Unchecked,
    /// The case is a generated one, and has no answer to compare with.
    ReferenceTooSlow,
}

impl fmt::Display for Ignored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unchecked => "unchecked, since another answer may be right too",
            Self::ReferenceTooSlow => "left out, since the reference is too slow for this input",
        })
    }
}

/// Each runner is a process, so a test hands its own on to the next.
static IDLE_RUNNERS: Mutex<Vec<Runner>> = Mutex::new(Vec::new());

impl Solution {
    pub fn new(project: &Project, file: SolutionFile, problem: Problem) -> Self {
        let referee = Referee::new(problem, Builder::new(project, &CargoTest));
        Self { file, referee, alone: OnceLock::new(), has_told_build_error: AtomicBool::new(false) }
    }

    pub fn name(&self) -> String {
        short_path(&self.file.path)
    }

    pub fn problem(&self) -> &Problem {
        &self.referee.problem
    }

    /// `None` for a generated case that the reference is too slow for.
    pub fn read_case(&self, recipe: &Recipe) -> Result<Option<NamedCase>> {
        let texts = self.with_a_runner(|runner| self.referee.make(runner, recipe))?;
        Ok(texts.map(|texts| NamedCase {
            name: recipe.name(),
            recipe: Some(recipe.clone()),
            texts,
        }))
    }

    /// Feeds `program` the case's input, and compares its output with the answer as the judge does.
    pub fn run_and_compare(&self, program: &Program, case: &NamedCase) -> Result<Attempt> {
        self.with_a_runner(|runner| self.referee.judge(runner, program, &case.texts, LIMITS))
    }

    /// The verdict, the input, and the expected and the actual output.
    pub fn describe_failure(
        &self,
        program: &Program,
        case: &NamedCase,
        attempt: &Attempt,
    ) -> Result<String> {
        let origin = case.recipe.as_ref().map_or(Origin::Other, Recipe::origin);
        let failure = Failure {
            name: &case.name,
            origin,
            case: &case.texts,
            attempt,
            program,
            limits: LIMITS,
        };
        let mut account = self.referee.account(&failure, LongInput::NameOnly)?;
        let advice = if program.is_built_by_cargo() {
            Some(ONLY_UNDER_CARGO)
        } else {
            self.referee.advice_on_overflow(&self.source()?, &failure)
        };
        account.advice = advice.map(String::from).or(account.advice);
        Ok(format!("{}\n{account}", attempt.run.ruling.verdict.name()))
    }

    pub fn with_a_runner<T>(&self, work: impl FnOnce(&mut Runner) -> Result<T>) -> Result<T> {
        let idle = || IDLE_RUNNERS.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut runner = spare.map_or_else(|| self.referee.runner(), Ok)?;
        let result = work(&mut runner)?;
        idle().push(runner);
        Ok(result)
    }
}

pub(super) fn stop_the_runners() {
    IDLE_RUNNERS.lock().unwrap_or_else(PoisonError::into_inner).clear();
}
