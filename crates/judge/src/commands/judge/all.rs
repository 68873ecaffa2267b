//! `test` with no ID, or with a folder: every solution, on every core.

use super::args::Args;
use super::summary::{conclude, mention, Line};
use super::trial::{judge, Detail, Outcome};
use crate::parallel;
use crate::solution::export::warn_once;
use crate::status::Status;
use crate::terminal::progress;
use crate::terminal::report::say;
use anyhow::{ensure, Result};
use boj_harness::collection::{Collection, Skipped, SolutionFile};
use boj_harness::problem::Problem;
use boj_harness::store::project::{judge_command, Project};
use boj_harness::store::shelf;
use boj_harness::verdict::Verdict;
use std::sync::RwLock;

/// What is not judged, by ID.
#[derive(Default)]
struct LeftOut {
    drafts: Vec<String>,
    without_cases: Vec<String>,
}

/// With no `chosen` solutions, all.
pub fn run(
    project: &Project,
    collection: &Collection,
    chosen: Option<&[SolutionFile]>,
    args: &Args,
) -> Result<Status> {
    let mut solutions = chosen.unwrap_or(&collection.solutions).to_vec();
    let judge = judge_command(&project.root);
    if chosen.is_none() {
        warn_once(project, &collection.warnings());
        shelf::sweep(project);
    }
    warn_once(project, &collection.unsearched);
    ensure!(!solutions.is_empty(), "there is no solution here: `{judge} new ID` starts one");
    let mut left_out = LeftOut::default();
    solutions.retain(|file| left_out.keeps(project, collection, file, args));

    let (mut lines, machine) = (Vec::new(), RwLock::new(()));
    let show_progress = |done| progress::show(&format!("Judged {done} of {}", solutions.len()));
    show_progress(0);
    let work = |file: &SolutionFile| {
        let problem = collection.problem(&file.id);
        Line::new(
            &file.id,
            &file.path,
            &problem.and_then(|problem| fairly(project, problem, file, args, &machine)),
        )
    };
    parallel::in_order(&solutions, work, |line| {
        say(&line.text)?;
        lines.push(line);
        show_progress(lines.len());
        Ok(())
    })?;

    say("")?;
    mention(&left_out.drafts, "draft", "left out")?;
    mention(&left_out.without_cases, "solution", "with no cases")?;
    if chosen.is_none() {
        mention(&collection.unsolved, "problem", "with no solution")?;
    }
    ensure!(!lines.is_empty(), "nothing was judged: `{judge} add ID` stores a case");
    conclude(&lines)
}

impl LeftOut {
    /// A problem that cannot be read, or a binary with no cases, stays in to be reported.
    fn keeps(
        &mut self,
        project: &Project,
        collection: &Collection,
        file: &SolutionFile,
        args: &Args,
    ) -> bool {
        let Ok(problem) = collection.problem(&file.id) else { return true };
        let problem = problem.with_helpers(args.helpers.given());
        warn_once(project, &problem.warnings());
        match file.skipped(&problem) {
            Some(Skipped::Draft) => self.drafts.push(problem.id),
            Some(Skipped::NoCases) => self.without_cases.push(problem.id),
            None => return true,
        }
        false
    }
}

/// The other cores' work can slow a program down, so a TLE counts only on a quiet `machine`.
fn fairly(
    project: &Project,
    problem: Problem,
    file: &SolutionFile,
    args: &Args,
    machine: &RwLock<()>,
) -> Result<Outcome> {
    let referee = args.helpers.referee(project, problem);
    let shared = machine.read();
    let outcome = judge(&referee, &file.path, args, Detail::None)?;
    drop(shared);
    if outcome.verdict != Verdict::TimeLimit || parallel::cores() == 1 {
        return Ok(outcome);
    }
    let _alone = machine.write();
    judge(&referee, &file.path, args, Detail::None)
}
