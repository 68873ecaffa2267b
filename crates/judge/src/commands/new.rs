//! `cargo judge new`

use crate::create::page::Page;
use crate::create::scaffold;
use crate::create::template::TemplateOptions;
use crate::status::Status;
use crate::terminal::report::{printable, say};
use anyhow::{bail, Result};
use boj_harness::collection::{self, Collection};
use boj_harness::files::text::short_path;
use boj_harness::language::Language;
use boj_harness::problem::{id, site, Problem};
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
    let url = collection::is_url(&args.id).then(|| printable(&args.id));
    let as_path = Some(Path::new(&args.id))
        .filter(|path| url.is_none() && Language::by_extension(path).is_some());
    // A word is taken as it stands, so `new 1753_spfa` starts a problem with cases of its own.
    let is_word = url.is_none() && as_path.is_none();
    let id =
        if is_word { id::of_binary(&args.id).into() } else { collection::id_of(root, &args.id)? };
    let problem = Problem::load(root, &id)?;

    let given = args.path.as_deref().or(as_path);
    if given.is_none() {
        refuse_a_second_file(root, &id)?;
    }
    let template = args.template.load(root, given)?;
    let known_url = url.clone().or(problem.settings.url).or(site::usual_url(&id));
    let heading = Page { url: known_url.as_deref(), ..Page::default() }.heading(&id);
    let mut files =
        vec![(template.destination(project, &id, given)?, template.filled(&id, &heading))];
    if !problem.settings_file.exists() {
        let page =
            Page { title: "", url: url.as_deref(), seconds: Some(2.0), megabytes: Some(256.0) };
        files.push((problem.settings_file, page.settings_file()));
    }
    scaffold::create_and_tell(&files)?;
    if problem.stored.is_empty() {
        say(format!("Next, store a sample with `{} add {id}`.", judge_command(root)))?;
    }
    Ok(Status::Success)
}

fn refuse_a_second_file(root: &Path, id: &str) -> Result<()> {
    if let Some(other) = Collection::of(root)?.solutions.iter().find(|solution| solution.id == id) {
        let path = short_path(&other.path);
        bail!(
            "{path} already exists; nothing was changed. For a second solution, give its path too"
        );
    }
    Ok(())
}
