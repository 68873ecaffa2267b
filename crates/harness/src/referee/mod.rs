//! Gives a solution its verdict on a case, by the problem's rules. A compile error comes from
//! [`crate::compile`] instead, and a crash or a passed limit from [`crate::run`].

mod account;
mod advice;
mod checker;
mod crash;
mod interactor;
mod making;
mod printing;
mod reference;
mod testlib;

pub use account::{Account, Failure, LongInput};
pub use printing::{advice_on_a_slow_output, advice_on_printing};
pub use reference::{NoAnswer, Solved};

use crate::compile::{Builder, Program};
use crate::files::text;
use crate::language::limits::Limits;
use crate::problem::cases::Case;
use crate::problem::rules::Rules;
use crate::problem::Problem;
use crate::run::{Run, Runner};
use crate::store::once::OnceCache;
use crate::verdict::lenient::Comparison;
use crate::verdict::{Ruling, Verdict};
use anyhow::{ensure, Result};
use checker::Checker;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

pub struct Attempt {
    /// Its ruling is the verdict, with the check of the output included.
    pub run: Run,
    /// What the solution printed, or the end of its exchange with an interactor.
    pub output: String,
    pub is_exchange: bool,
}

impl Attempt {
    pub fn verdict(&self) -> Verdict {
        self.run.ruling.verdict
    }

    pub fn is_accepted(&self) -> bool {
        self.run.ruling.is_accepted()
    }
}

pub struct Referee {
    pub problem: Problem,
    pub builder: Builder,
    built_helpers: OnceCache,
    /// Whether the helper that has the last word has shown that it can fail.
    helper_can_fail: AtomicBool,
    /// Whether the reference has answered any generated case.
    has_an_answer: AtomicBool,
    record_of_the_reference: OnceLock<Mutex<reference::Record>>,
}

impl Referee {
    /// Whoever judges a problem comes through here, and so hears what it leaves out.
    pub fn new(problem: Problem, builder: Builder) -> Self {
        problem.warnings().iter().for_each(|warning| builder.warn_once(warning));
        let (built_helpers, helper_can_fail, has_an_answer, record_of_the_reference) =
            Default::default();
        Self {
            problem,
            builder,
            built_helpers,
            helper_can_fail,
            has_an_answer,
            record_of_the_reference,
        }
    }

    pub fn runner(&self) -> Result<Runner> {
        Runner::new(&self.builder.project)
    }

    /// A helper is built when it is first needed, which may be never.
    pub fn helper(&self, path: &Path) -> Result<Program> {
        self.built_helpers.try_get("built helper", path, || self.builder.helper(path))
    }

    pub fn judge(
        &self,
        runner: &mut Runner,
        solution: &Program,
        case: &Case,
        limits: Limits,
    ) -> Result<Attempt> {
        // So that a slow flood is seen for what it is before the time runs out. Only a checker
        // or a tolerance may accept something far longer than the case itself.
        let most_output = (256 << 10) + 2 * (case.input.len() + case.answer.len()) as u64;
        let tight = Limits { output: most_output, ..limits };
        let Case { input, answer, .. } = case;
        match &self.problem.rules {
            Rules::Compared => {
                let limits =
                    if self.problem.comparison().tolerance.is_some() { limits } else { tight };
                run_and_check(runner, solution, input, limits, |_, output| {
                    Ok(self.compare(output, case))
                })
            }
            Rules::ManyAnswers => run_and_check(runner, solution, input, limits, |_, output| {
                Ok(self.ruling_among_many_answers(output, answer))
            }),
            Rules::AnyOutput => {
                run_and_check(runner, solution, input, limits, |_, _| Ok(Ruling::ACCEPTED))
            }
            Rules::BuiltInChecker(check) => {
                run_and_check(runner, solution, input, tight, |_, output| {
                    let ruling = check(input, output, answer, self.problem.site.padding)?;
                    let is_by_tokens = self.problem.comparison().by_tokens;
                    let is_forgiven = is_by_tokens && ruling.verdict == Verdict::Presentation;
                    Ok(if is_forgiven { Ruling::ACCEPTED } else { ruling })
                })
            }
            Rules::Checker(checker) => {
                run_and_check(runner, solution, input, limits, |runner, output| {
                    self.check(runner, checker, case, output)
                })
            }
            Rules::Interactor { interactor, checker } => self.interact(
                runner,
                solution,
                &self.helper(interactor)?,
                checker.as_deref(),
                case,
                limits,
            ),
        }
    }

    fn compare(&self, output: &str, case: &Case) -> Ruling {
        let comparison = self.problem.comparison();
        let ruling = comparison.ruling(output, &case.answer);
        // A trimmed answer does not show whether the site's own is padded.
        let is_in_doubt = ruling.verdict == Verdict::Presentation
            && case.is_trimmed
            && self.problem.built_in.is_none()
            && Comparison { padding: None, ..comparison }
                .ruling(output, &case.answer)
                .is_accepted();
        if !is_in_doubt {
            return ruling;
        }
        Verdict::Unchecked.because(
            "Only blanks at the ends of lines differ, and the extension has trimmed this sample: \
             look at the page's.",
        )
    }

    fn ruling_among_many_answers(&self, output: &str, answer: &str) -> Ruling {
        let ruling = self.problem.comparison().ruling(output, answer);
        if ruling.is_accepted() || output.trim().is_empty() {
            return ruling;
        }
        Verdict::Unchecked.because("The output differs from the answer: check it by eye.")
    }

    fn interact(
        &self,
        runner: &mut Runner,
        solution: &Program,
        interactor: &Program,
        checker: Option<&Path>,
        case: &Case,
        limits: Limits,
    ) -> Result<Attempt> {
        let talk = interactor::talk(runner, solution, interactor, case, limits)?;
        let (mut run, name) = (talk.run, &interactor.name);
        if run.ruling.is_accepted() {
            if talk.has_unread_output {
                self.builder.warn_once(&format!(
                    "{} wrote more after {name} had ended, which nobody checked",
                    solution.name
                ));
            }
            match checker {
                Some(checker) => run.ruling = self.check(runner, checker, case, &talk.record)?,
                None => {
                    self.require_an_interactor_that_judges(runner, interactor, case, &talk.record)?
                }
            }
        }
        Ok(Attempt { run, output: talk.transcript, is_exchange: true })
    }

    /// With no checker, its acceptance is the verdict, unless that may mean nothing.
    fn require_an_interactor_that_judges(
        &self,
        runner: &mut Runner,
        interactor: &Program,
        case: &Case,
        record: &str,
    ) -> Result<()> {
        let name = &interactor.name;
        ensure!(
            record.trim().is_empty() || self.is_the_answer(record, case),
            "what {name} recorded is not the stored answer, and no checker reads it. Add a \
             checker; or, if the interactor gives the verdict itself, let it leave its output file empty"
        );
        if !self.helper_can_fail.load(Ordering::Relaxed) {
            if interactor::accepts_silence(runner, interactor, case)? {
                return self.distrust(
                    format!("{name} accepts a solution that says nothing"),
                    record,
                    case,
                );
            }
            self.helper_can_fail.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    fn check(
        &self,
        runner: &mut Runner,
        checker: &Path,
        case: &Case,
        output: &str,
    ) -> Result<Ruling> {
        let checker = self.checker(checker, case)?;
        let ruling = checker.ask(runner, output)?;
        if !ruling.is_accepted() {
            return Ok(ruling);
        }
        if !self.helper_can_fail.load(Ordering::Relaxed) {
            if checker.accepts_anything(runner) {
                self.distrust(
                    format!("{} accepts anything, even nonsense", checker.program.name),
                    output,
                    case,
                )?;
            } else {
                self.helper_can_fail.store(true, Ordering::Relaxed);
            }
        }
        if !self.is_the_answer(output, case) {
            checker.require_the_other_order_to_accept(runner, output)?;
        }
        Ok(ruling)
    }

    fn checker<'a>(&self, path: &Path, case: &'a Case) -> Result<Checker<'a>> {
        Ok(Checker {
            program: self.helper(path)?,
            style: self.problem.settings.checker_style,
            case,
        })
    }

    /// A helper that cannot fail proves nothing, so only the answer itself may pass.
    fn distrust(&self, fault: String, output: &str, case: &Case) -> Result<()> {
        const ADVICE: &str = "it has to exit with 1 for a wrong output";
        ensure!(
            self.is_the_answer(output, case),
            "{fault}, and the output is not the stored answer: {ADVICE}"
        );
        self.builder.warn_once(&format!("{fault}: {ADVICE}"));
        Ok(())
    }

    fn is_the_answer(&self, output: &str, case: &Case) -> bool {
        !case.answer.is_empty()
            && self.problem.comparison().ruling(output, &case.answer).is_accepted()
    }
}

/// `check` is asked only about the output of a run that went well.
fn run_and_check(
    runner: &mut Runner,
    solution: &Program,
    input: &str,
    limits: Limits,
    check: impl FnOnce(&mut Runner, &str) -> Result<Ruling>,
) -> Result<Attempt> {
    let (mut run, output) = runner.run(solution, &[], input.as_bytes(), limits)?;
    let output = text::lossy(output);
    if run.ruling.is_accepted() {
        run.ruling = check(runner, &output)?;
    }
    Ok(Attempt { run, output, is_exchange: false })
}
