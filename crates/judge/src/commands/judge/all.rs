//! `test` with no ID, or with a folder: every solution, on every core.

use super::args::Args;
use super::summary::{conclude, mention, Line};
use super::tally::Detail;
use super::trial::{judge, Outcome};
use crate::parallel;
use crate::solution::export::warn_of_all;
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
    let all = chosen.unwrap_or(&collection.solutions);
    let (judge, mut warnings) = (judge_command(&project.root), collection.unsearched.clone());
    if chosen.is_none() {
        warnings = collection.warnings();
        shelf::sweep(project);
    }
    let (mut solutions, mut left_out) = (Vec::new(), LeftOut::default());
    for files in all.chunk_by(|first, second| first.id == second.id) {
        let problem =
            collection.problem(&files[0].id).map(|one| one.with_helpers(args.helpers.given()));
        warnings.extend(problem.iter().flat_map(Problem::warnings));
        // A problem that cannot be read, or a binary with no cases, stays in to be reported.
        for file in files {
            match problem.as_ref().ok().and_then(|problem| file.skipped(problem)) {
                Some(Skipped::Draft) => left_out.drafts.push(file.id.clone()),
                Some(Skipped::NoCases) => left_out.without_cases.push(file.id.clone()),
                None => solutions.push(file.clone()),
            }
        }
    }
    warn_of_all(project, warnings);
    ensure!(!all.is_empty(), "there is no solution here: `{judge} new ID` starts one");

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
