//! `cargo judge new`

use crate::create::page::Page;
use crate::create::template::TemplateOptions;
use crate::create::{destination, scaffold};
use crate::solution::argument::{as_a_source, Target};
use crate::status::Status;
use crate::terminal::report::{note, printable, say, warning};
use anyhow::{bail, Result};
use boj_harness::files::text::short_path;
use boj_harness::language::package::Package;
use boj_harness::site;
use boj_harness::store::project::{judge_command, Project};
use std::path::PathBuf;

const WHAT_TO_FILL_IN: &str =
    "# From the problem's page: title, time_limit_seconds, memory_limit_mb\n";

#[derive(clap::Args)]
pub struct Args {
    /// The problem's ID, such as 1000 or abc300_a, or its URL
    id: String,
    /// Where the solution goes: a file, or a folder for it [default: src/bin in a Cargo package]
    path: Option<PathBuf>,
    #[command(flatten)]
    template: TemplateOptions,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let root = &project.root;
    let template = args.template.load(root, args.path.as_deref().or(as_a_source(&args.id)))?;
    let (Target { problem, collection, url, .. }, as_path) =
        Target::to_start(project, &args.id, &template.extension)?;
    let url = url.as_deref().map(printable);

    let (id, given) = (&problem.id, args.path.as_deref().or(as_path.as_deref()));
    if let (None, [other, ..]) = (given, &collection.solutions_of(id)[..]) {
        let path = short_path(&other.path);
        bail!(
            "{path} already exists; nothing was changed. For a second solution, give its path too"
        );
    }
    let known_url = url.clone().or(problem.settings.url.clone()).or(site::usual_url(id));
    let heading = Page { url: known_url.as_deref(), ..Page::default() }.heading(id);
    let site = problem.site;
    let path = destination::choose(project, &template, id, site, given)?;
    let advice = destination::advice_on_the_editor(project, &path, "new");
    if Package::of(&path, project).is_some() {
        if let Some(advice) = destination::advice_on_crates(project, &template, &path) {
            warning(advice);
        }
    }
    let mut files = vec![(path, template.filled(id, site, &heading))];
    if !problem.settings_file.exists() {
        let known = Page { url: url.as_deref(), ..Page::default() }.settings_file();
        files.push((problem.settings_file.clone(), known + WHAT_TO_FILL_IN));
    }
    scaffold::create_and_tell(&files)?;
    advice.iter().for_each(note);
    if problem.settings.time.is_none() || problem.settings.memory.is_none() {
        let (limits, file) = (problem.settings.limits_on(site), short_path(&problem.settings_file));
        let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.memory >> 20);
        say(format!(
            "The limits are not known, so {seconds} s and {megabytes} MB apply: put the page's in {file}."
        ))?;
    }
    if !problem.has_cases() {
        say(format!("Next, store a sample with `{} add {id}`.", judge_command(root)))?;
    }
    Ok(Status::Success)
}
