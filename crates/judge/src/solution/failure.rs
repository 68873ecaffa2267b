//! The account of a case that failed, in colour, and with what a second run under checks finds.

use crate::solution::diagnose::diagnose;
use crate::solution::Solution;
use crate::terminal::report;
use anyhow::Result;
use boj_harness::referee::{advice_on_printing, Failure, LongInput, Referee};
use boj_harness::run::Runner;

pub fn account(
    referee: &Referee,
    runner: &mut Runner,
    solution: &Solution,
    failure: &Failure,
) -> Result<String> {
    let run = &failure.attempt.run;
    let mut account = referee.account(failure, LongInput::Start)?;
    account.picture = account.picture.as_deref().map(report::with_coloured_marks);

    let rerun = |checked: &_, limits| Ok(referee.judge(runner, checked, failure.case, limits)?.run);
    if let Some(found) = diagnose(&referee.builder, solution, run, rerun) {
        // The run's own report then says no more.
        if found.is_the_failure {
            (account.stderr, account.cause) = (String::new(), found.text());
        } else {
            account.cause = format!("{}\n{}", account.cause, found.text());
        }
        account.advice = advice_on_printing(failure).map(String::from).or(found.advice());
    }
    // Where any output will do, to pass without the checks shows nothing.
    if referee.problem.checks_output() {
        let advice = referee.advice_on_overflow(&solution.source, failure);
        account.advice = advice.map(String::from).or(account.advice);
    }
    Ok(account.to_string())
}
