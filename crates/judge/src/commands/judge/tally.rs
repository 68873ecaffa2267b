//! Runs one build of a solution on its cases, and counts what comes of them.

use super::args::Args;
use crate::solution::{failure, Solution};
use crate::terminal::report::{self, say};
use anyhow::{ensure, Context, Result};
use boj_harness::compile::Checks;
use boj_harness::problem::cases::Recipe;
use boj_harness::referee::{Failure, Referee};
use boj_harness::run::Run;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::io;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Prints a line a case, and an account of the first failure.
    Full,
    /// Prints nothing, and stops at the first failure.
    None,
}

impl Detail {
    pub(super) fn show(self, text: String) -> io::Result<()> {
        match self {
            Self::Full => say(text),
            Self::None => Ok(()),
        }
    }
}

#[derive(Default)]
pub struct Tally {
    /// All cases but those that are left out.
    pub total: usize,
    pub passed: usize,
    pub unchecked: usize,
    /// The generated cases that the reference is too slow for.
    pub left_out: usize,
    /// Its verdict, and its case's name.
    pub first_failure: Option<(Verdict, String)>,
    /// The first failure's, or else that of each unchecked case. A case itself can be too large to keep.
    accounts: Vec<String>,
    /// The name of the first case whose stderr has not been shown.
    first_with_stderr: Option<String>,
}

impl Tally {
    pub fn verdict(&self) -> Verdict {
        match self.first_failure {
            Some((verdict, _)) => verdict,
            None if self.unchecked > 0 => Verdict::Unchecked,
            None => Verdict::Accepted,
        }
    }

    /// What follows the rows of the cases.
    fn show_the_findings(&self, solution: &Solution, detail: Detail) -> io::Result<()> {
        for account in &self.accounts {
            detail.show(account.clone())?;
        }
        let (Some(name), None) = (&self.first_with_stderr, &self.first_failure) else {
            return Ok(());
        };
        detail.show(if solution.source.checks == Checks::Debug {
            format!("The program writes to stderr, as on {name}: --case shows what.")
        } else {
            format!(
                "The program still writes to stderr, as on {name}. At full size that may be TLE."
            )
        })
    }
}

/// Shows all but the last line of the report.
pub fn run_cases(
    referee: &Referee,
    solution: &Solution,
    recipes: &[Recipe],
    args: &Args,
    detail: Detail,
) -> Result<Tally> {
    let (mut runner, mut tally) = (referee.runner()?, Tally::default());
    for (number, recipe) in (1..).zip(recipes) {
        let context = || format!("case {}", recipe.name());
        let Some(case) = referee.make(&mut runner, recipe).with_context(context)? else {
            tally.left_out += 1;
            continue;
        };
        let attempt = referee
            .judge(&mut runner, &solution.program, &case, solution.limits)
            .with_context(context)?;
        let (name, verdict) = (report::visible(&recipe.name()), attempt.run.ruling.verdict);
        detail.show(row(&attempt.run, &name))?;
        let mut account = |heading: &str| {
            if detail == Detail::None {
                return Ok(String::new());
            }
            let failed = Failure {
                name: &name,
                origin: recipe.origin(),
                case: &case,
                attempt: &attempt,
                program: &solution.program,
                limits: solution.limits,
            };
            let text = failure::account(referee, &mut runner, solution, &failed)?;
            anyhow::Ok(format!("\n{heading}: {name}\n{text}"))
        };
        match verdict {
            Verdict::Accepted => tally.passed += 1,
            _ if tally.first_failure.is_some() => {}
            Verdict::Unchecked => {
                tally.unchecked += 1;
                tally.accounts.push(account("Unchecked")?);
            }
            _ => {
                tally.first_failure = Some((verdict, name.clone()));
                tally.accounts = vec![account("First failure")?];
            }
        }
        if attempt.is_accepted() && !attempt.run.stderr.trim().is_empty() {
            if args.case.is_some() {
                let lines = attempt.run.stderr.trim_end().lines().map(report::visible);
                detail.show(format!("Stderr:\n  {}", lines.format("\n  ")))?;
            } else {
                tally.first_with_stderr.get_or_insert(name);
            }
        }
        let left = recipes.len() - number;
        if matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit) && left > 0 {
            detail.show(format!("  ({left} more not run: each could take the whole limit)"))?;
            break;
        }
        if detail == Detail::None && verdict.is_a_failure() {
            break;
        }
    }
    tally.total = recipes.len() - tally.left_out;
    ensure!(tally.total > 0, "nothing was judged: the reference is too slow for that case");
    tally.show_the_findings(solution, detail)?;
    Ok(tally)
}

fn row(Run { ruling, usage, .. }: &Run, case: &str) -> String {
    let (time, memory) = (report::milliseconds(usage.cpu), report::megabytes(usage.memory));
    let code = report::code(ruling.verdict, 3);
    format!("  {code} {time:>12} {memory:>10}  {case}")
}
