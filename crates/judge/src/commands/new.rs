//! `cargo judge new`

use crate::create::page::Page;
use crate::create::template::{Template, TemplateOptions};
use crate::create::{destination, scaffold};
use crate::solution::argument::{self, Target};
use crate::status::Status;
use crate::terminal::report::{printable, say};
use anyhow::{bail, Result};
use boj_harness::collection::Collection;
use boj_harness::files::text::short_path;
use boj_harness::language::package::MANIFEST;
use boj_harness::problem::id;
use boj_harness::site::layout::Task;
use boj_harness::site::{self, Site};
use boj_harness::store::project::{judge_command, Project};
use std::path::{Path, PathBuf};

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
    let url = argument::is_url(&args.id).then(|| printable(&args.id));
    let as_path = argument::is_source(&args.id).then(|| PathBuf::from(&args.id));
    let template = args.template.load(root, args.path.as_deref().or(as_path.as_deref()))?;
    let as_path = as_path.or(task_in_this_contest(root, &args.id, &template)?);
    let (problem, collection) = if url.is_some() || as_path.is_some() {
        let argument = as_path.as_deref().map_or(args.id.as_str().into(), Path::to_string_lossy);
        let Target { problem, collection, .. } = Target::of(project, &argument)?;
        (problem, collection)
    } else {
        // A word is taken as it stands, so `new 1753_spfa` starts a problem with cases of its own.
        let collection = Collection::of(project)?;
        (collection.problem(id::of_binary(&args.id))?, collection)
    };

    let (id, given) = (&problem.id, args.path.as_deref().or(as_path.as_deref()));
    if let (None, [other, ..]) = (given, &collection.solutions_of(id)[..]) {
        let path = short_path(&other.path);
        bail!(
            "{path} already exists; nothing was changed. For a second solution, give its path too"
        );
    }
    let known_url = url.clone().or(problem.settings.url.clone()).or(site::usual_url(id));
    let heading = Page { url: known_url.as_deref(), ..Page::default() }.heading(id);
    let site = url.as_deref().map_or(problem.site, Site::of_url);
    let path = destination::choose(project, &template, id, site, given)?;
    let mut files = vec![(path, template.filled(id, &heading))];
    if !problem.settings_file.exists() {
        let limits = problem.settings.limits;
        let page = Page {
            title: &problem.settings.title,
            url: url.as_deref(),
            seconds: Some(limits.time.as_secs_f64()),
            megabytes: Some((limits.memory >> 20) as f64),
        };
        files.push((problem.settings_file.clone(), page.settings_file()));
    }
    scaffold::create_and_tell(&files)?;
    if !problem.has_cases() {
        say(format!("Next, store a sample with `{} add {id}`.", judge_command(root)))?;
    }
    Ok(Status::Success)
}

/// The file for `new b`, in a contest's folder.
fn task_in_this_contest(root: &Path, word: &str, template: &Template) -> Result<Option<PathBuf>> {
    let mut folder = argument::contest_folder(root)?;
    if folder == root || Task::named(word).is_none_or(|task| task.has_a_title) {
        return Ok(None);
    }
    if template.extension == "rs" && folder.join(MANIFEST).is_file() {
        folder.extend(["src", "bin"]);
    }
    Ok(Some(folder.join(format!("{word}.{}", template.extension))))
}
