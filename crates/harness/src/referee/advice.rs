//! The one piece of advice that a failure may end with. Each needs evidence, and has its code on a
//! row that fits 80 columns, so that it can be copied.

use super::{advice_on_printing, Failure, Referee};
use crate::compile::{Built, Source};
use crate::files::text::short_path;
use crate::language::Language;
use crate::problem::cases::Origin;
use crate::problem::rules::Rules;
use crate::verdict::lenient::NearMiss;
use crate::verdict::Verdict;
use anyhow::{anyhow, Error};

const ONLY_WITH_OVERFLOW_CHECKS: &str = "\
It fails only because overflow checks are on, which the site's build lacks.
If a number is meant to wrap around, write `a.wrapping_sub(b)`,
`wrapping_add` or `wrapping_mul`.";

/// Up to this, a crash of the reference is a plain mistake.
const SIZE_THAT_ANY_REFERENCE_CAN_DO: usize = 10;
/// `1 << n` is positive in 32 bits up to this.
const SIZE_THAT_FITS_A_MASK: usize = 30;
const CAP_N: &str = "cap n in the generator, as in `n = min(size, 20)`.";

impl Referee {
    pub(super) fn advice(&self, failure: &Failure, cause: &str) -> Option<String> {
        let site = self.problem.site;
        if cause.starts_with("ModuleNotFoundError") && !site.has_python_packages {
            let site = site.name?;
            return Some(format!(
                "{site} has only the standard library: write what you need in the file."
            ));
        }
        if let Some(advice) = advice_on_printing(failure) {
            return Some(advice.into());
        }
        if failure.attempt.verdict() != Verdict::WrongAnswer {
            return None;
        }
        self.advice_on_a_setting(failure).or_else(|| self.doubt_about_the_reference(failure.origin))
    }

    fn advice_on_a_setting(&self, Failure { case, attempt, .. }: &Failure) -> Option<String> {
        let problem = &self.problem;
        if !matches!(problem.rules, Rules::Compared) || problem.built_in.is_some() {
            return None;
        }
        let near_miss = problem.comparison().near_miss(&attempt.output, &case.answer)?;
        let (difference, setting) = match near_miss {
            NearMiss::Decimals { .. } => ("Only decimals differ", "`tolerance = 1e-6` or the like"),
            NearMiss::LetterCase => ("Only letter case differs", "`ignore_case = true`"),
            NearMiss::Order => ("Only the order differs", "`many_answers = true`"),
        };
        let sign = problem.site.sign_of_a_checker;
        let mut advice = format!(
            "{difference}. That is wrong unless {sign}:\nonly then put {setting} in problem.toml."
        );
        if let NearMiss::Decimals { wanted: Some(count) } = near_miss {
            advice +=
                &format!("\nOtherwise print as many decimals as the answer has: here, {count}.");
        }
        Some(advice)
    }

    /// A shift that wraps makes a reference that tries all subsets quick and wrong.
    fn doubt_about_the_reference(&self, origin: Origin) -> Option<String> {
        let Origin::Generator { size } = origin else { return None };
        let helpers = &self.problem.helpers;
        let reference = helpers.reference.as_ref().filter(|_| self.problem.needs_answers())?;
        let can_overflow = !Language::by_extension(reference)?.is_python();
        if size <= SIZE_THAT_FITS_A_MASK || !can_overflow || helpers.generator.is_none() {
            return None;
        }
        Some(format!(
            "At size {size}, a mask or an array in {} may have overflowed. If so,\n{CAP_N}",
            short_path(reference)
        ))
    }

    /// `error` is the reference's, on an input of this `size`.
    pub(super) fn with_advice_on_a_crash(&self, error: Error, size: usize) -> Error {
        if size <= SIZE_THAT_ANY_REFERENCE_CAN_DO || self.problem.helpers.generator.is_none() {
            return error;
        }
        let cause = format!("{error:#}");
        anyhow!("{}\nIf size {size} is more than the reference can do,\n{CAP_N}", cause.trim_end())
    }

    /// The advice for a failure of `source` that the same source does not have without its checks.
    pub fn advice_on_overflow(&self, source: &Source, failure: &Failure) -> Option<&'static str> {
        if !failure.attempt.run.has_overflowed() {
            return None;
        }
        let Ok(Built::Ready(program)) = self.builder.solution(&source.without_checks()) else {
            return None;
        };
        let runner = &mut self.runner().ok()?;
        let attempt = self.judge(runner, &program, failure.case, failure.limits).ok()?;
        attempt.run.ruling.is_accepted().then_some(ONLY_WITH_OVERFLOW_CHECKS)
    }
}
