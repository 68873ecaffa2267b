//! Each solution's last verdict, with all that it rested on.

use crate::terminal::report;
use anyhow::Result;
use boj_harness::files::text::replace_file;
use boj_harness::language::package::Package;
use boj_harness::language::Language;
use boj_harness::problem::Problem;
use boj_harness::store::hash::hash_name;
use boj_harness::store::project::Project;
use boj_harness::store::shelf::Shelf;
use boj_harness::store::snapshot::{Inputs, Record, Snapshot};
use boj_harness::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::path::Path;

const NAME: &str = "verdict";
/// Raise it whenever the judge comes to refuse what it has accepted.
const RULES_VERSION: u32 = 4;
/// The folder for lists of files outside the root. The hundreds of headers that one C++ solution
/// reads are the same for thousands of others, so each list is stored and checked only once.
const SHARED_LISTS: &str = "lists";

#[derive(Serialize, Deserialize)]
struct Entry {
    verdict: Verdict,
    key: String,
    in_the_root: Record,
    shared_list: String,
    shared_state: String,
}

enum Standing {
    NeverJudged,
    Changed,
    Current(Verdict),
}

/// The state of a problem whose folder cannot be read.
pub const UNREADABLE: &str = "unreadable";

/// What `list` and the watch say of a solution, or of a problem that has none.
pub fn state(project: &Project, problem: &Problem, solution: Option<&Path>) -> String {
    let state = match solution {
        None => "no solution".into(),
        Some(_) if problem.require_usable_samples().is_err() => "cannot be judged".into(),
        Some(_) if !problem.has_cases() => "no cases".into(),
        Some(path) => match standing(project, problem, path) {
            Standing::NeverJudged => "never judged".into(),
            Standing::Changed => "changed".into(),
            Standing::Current(verdict) => report::code(verdict, 0),
        },
    };
    state + if problem.settings.draft { " (draft)" } else { "" }
}

fn standing(project: &Project, problem: &Problem, solution: &Path) -> Standing {
    let Some(entry) = Shelf::of(project, solution).recall::<Entry>(NAME) else {
        return Standing::NeverJudged;
    };
    let is_current = key(project, problem, solution).is_ok_and(|key| key == entry.key)
        && entry.in_the_root.inputs.present_state(project) == entry.in_the_root.state
        && state_of_the_list(project, &entry.shared_list) == Some(entry.shared_state);
    if is_current {
        Standing::Current(entry.verdict)
    } else {
        Standing::Changed
    }
}

fn state_of_the_list(project: &Project, name: &str) -> Option<String> {
    project.once.get("state of a list", name, || {
        let list = std::fs::read(project.cache_path(SHARED_LISTS).join(name)).ok()?;
        Some(serde_json::from_slice::<Inputs>(&list).ok()?.present_state(project))
    })
}

/// With no verdict, the earlier one is in doubt too.
pub fn remember(
    project: &Project,
    problem: &Problem,
    solution: &Path,
    verdict: Option<Verdict>,
    snapshot: &Snapshot,
) {
    let entry = |verdict| {
        let is_in_the_root = |file: &Path| file.starts_with(&project.root);
        let (key, [in_the_root, outside]) = match snapshot.records(is_in_the_root) {
            Some(records) => (key(project, problem, solution).ok()?, records),
            // No key is empty, so it will show as changed.
            None => (String::new(), Snapshot::default().records(is_in_the_root)?),
        };
        let shared_list = store_the_list(project, &outside.inputs).ok()?;
        Some(Entry { verdict, key, in_the_root, shared_list, shared_state: outside.state })
    };
    let shelf = Shelf::of(project, solution);
    match verdict.and_then(entry) {
        Some(entry) => shelf.remember(NAME, &entry),
        None => shelf.forget(NAME),
    }
}

/// Returns its name.
fn store_the_list(project: &Project, inputs: &Inputs) -> Result<String> {
    let (name, list) = (hash_name(inputs), serde_json::to_vec(inputs)?);
    let file = project.cache(SHARED_LISTS)?.join(&name);
    if std::fs::read(&file).ok().as_ref() != Some(&list) {
        replace_file(&file, &list)?;
    }
    Ok(name)
}

/// All that a verdict rests on, but for the contents of files. The project keeps what it has worked out, so
/// this gives after the work what it would have given before.
fn key(project: &Project, problem: &Problem, solution: &Path) -> Result<String> {
    let language = problem.site.rust.language_of(solution, project)?;
    let package = language.is_rust().then(|| Package::of(solution, project)).flatten();
    // A helper whose compiler is missing may never have been needed.
    let toolchain = |helper| Language::by_extension(helper)?.toolchain(project).ok();
    let helpers = Vec::from_iter(problem.helpers.paths().map(toolchain));
    let package = package.map(|package| (package.folder, package.rust_version));
    let own = (language.name, language.toolchain(project)?, package);
    Ok(hash_name((RULES_VERSION, problem.state(), own, helpers)))
}
