//! Stores a problem as the Competitive Companion browser extension sends it.

mod name;

use crate::create::destination;
use crate::create::page::Page;
use crate::create::scaffold::{self, NewFile};
use crate::create::template::TemplateOptions;
use crate::terminal::report::{self, printable};
use anyhow::{Context, Result};
use boj_harness::collection::Collection;
use boj_harness::files::text::{replace_file, short_path, tidy};
use boj_harness::problem::cases::Case;
use boj_harness::problem::settings::{memory_limit, time_limit};
use boj_harness::problem::{id, Problem};
use boj_harness::site::Site;
use boj_harness::store::project::{judge_command, Project};
use boj_harness::verdict::exact::compare;
use serde::Deserialize;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    name: String,
    url: String,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    input: Option<Stream>,
    output: Option<Stream>,
}

/// Where a solution reads or writes.
#[derive(Deserialize)]
struct Stream {
    #[serde(rename = "type")]
    kind: Option<String>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

impl Message {
    fn page(&self) -> Page<'_> {
        let seconds = self.time_limit.map(|time| time / 1000.0);
        Page {
            title: &self.name,
            url: Some(&self.url),
            seconds: seconds.filter(|&time| time_limit(time).is_ok()),
            megabytes: self.memory_limit.filter(|&memory| memory_limit(memory).is_ok()),
        }
    }
}

/// Where and how the solutions are started.
pub struct Options {
    pub template: TemplateOptions,
    pub folder: Option<PathBuf>,
    /// Whether a save is judged with no command.
    pub is_watched: bool,
}

pub struct Stored {
    /// What to tell the user.
    pub account: String,
    /// All the files that were made, if a solution is among them. It is not worth judging yet.
    pub of_a_new_solution: Vec<PathBuf>,
    pub advice_on_the_editor: Option<String>,
}

/// Creates what is missing.
pub fn store(project: &Project, message: &Message, options: &Options) -> Result<Stored> {
    let (root, page) = (&project.root, message.page());
    let collection = Collection::of(project)?;
    let problem = find_problem(&collection, message)?;
    let (id, mut files, mut done) = (&problem.id, Vec::new(), Vec::new());
    let mut new_solution = None;
    if collection.solutions_of(id).is_empty() {
        let (template, site) = (options.template.load(root, None)?, Site::of_url(&message.url));
        let path = destination::choose(project, &template, id, site, options.folder.as_deref())?;
        done.push(short_path(&path));
        files.push((path.clone(), template.filled(id, site, &page.heading(id))));
        new_solution = Some(path);
    }
    for (key, known, sent) in [
        ("time_limit_seconds", problem.settings.time.is_some(), page.seconds),
        ("memory_limit_mb", problem.settings.memory.is_some(), page.megabytes),
    ] {
        if !known && sent.is_none() {
            report::warning(format!("no usable {key} came with it, so the default applies"));
        }
    }
    let settings_file = &problem.settings_file;
    let mut filled_in = None;
    if settings_file.exists() {
        filled_in = page.fill_in(settings_file)?;
    } else {
        files.push((settings_file.clone(), page.settings_file()));
    }
    done.extend((filled_in.is_some() || !settings_file.exists()).then(|| "its limits".into()));
    let judge = judge_command(root);
    let mut next =
        if options.is_watched { String::new() } else { format!("\nNext: {judge} test {id}") };
    // Such a sample shows an exchange, and is no input for any program.
    if message.interactive == Some(true) && problem.helpers.interactor.is_none() {
        next = format!(
            "\nNext: it is interactive: write testdata/{id}/interactor.py, then `{judge} add {id}`"
        );
    } else if message.interactive != Some(true) {
        let samples = new_samples(&problem, &message.tests)?;
        done.extend((!samples.is_empty()).then(|| report::count(samples.len(), "sample")));
        files.extend(samples.into_iter().flatten());
    }
    scaffold::create(&files)?;
    if let Some(text) = filled_in {
        let context = || format!("cannot write {}", short_path(settings_file));
        replace_file(settings_file, text.as_bytes()).with_context(context)?;
    }
    let mut streams = [&message.input, &message.output].into_iter().flatten();
    if streams.any(|stream| matches!(stream.kind.as_deref(), Some("file" | "regex"))) {
        report::warning(format!(
            "{id} wants file I/O on its site. Here it gets stdin and stdout, so change that before you submit"
        ));
    }

    let done =
        if done.is_empty() { "nothing new".into() } else { format!("created {}", done.join(", ")) };
    let made = files.into_iter().map(|(path, _)| path);
    Ok(Stored {
        account: format!("{id} {}: {done}{next}", report::visible(&message.name)),
        of_a_new_solution: made.filter(|_| new_solution.is_some()).collect(),
        advice_on_the_editor: new_solution
            .and_then(|path| destination::advice_on_the_editor(project, &path, "listen")),
    })
}

/// Problems on other sites may share a name, so those are told apart by their URLs.
fn find_problem(collection: &Collection, message: &Message) -> Result<Problem> {
    if let Some(id) = id::of_page(&message.url, &message.name) {
        return collection.problem(&id);
    }
    let name = name::id_from_name(&message.name);
    let mut problem = collection.problem(&name)?;
    for number in 2.. {
        let is_free = collection.solutions_of(&problem.id).is_empty() && !problem.folder.exists();
        if is_free || problem.settings.url == Some(printable(&message.url)) {
            break;
        }
        problem = collection.problem(&format!("{name}_{number}"))?;
    }
    Ok(problem)
}

/// The files of each sample that is not stored yet, under any name.
fn new_samples(problem: &Problem, samples: &[Sample]) -> Result<Vec<Vec<NewFile>>> {
    // Stored cases can be large, and UTF-16 with CRLF makes a text at most four times as long.
    let longest = samples.iter().map(|sample| 4 * sample.input.len() as u64 + 8).max().unwrap_or(0);
    let is_small =
        |(input, _): (&Path, _)| input.metadata().is_ok_and(|file| file.len() <= longest);
    let small = problem.stored.iter().filter(|case| case.files(false).is_ok_and(is_small));
    let mut stored =
        Vec::from_iter(small.filter_map(|case| Some((case.name.clone(), case.read(false).ok()?))));

    let names = (1..).map(|number| format!("sample-{number}"));
    let mut names = names.filter(|name| scaffold::check_case_name(problem, name).is_ok());
    let mut new = Vec::new();
    for Sample { input, output } in samples {
        let case = Case::new(tidy(input.clone().into())?, tidy(output.clone().into())?);
        let same_input = Vec::from_iter(stored.iter().filter(|(_, old)| old.input == case.input));
        if same_input.iter().any(|(_, old)| compare(&old.answer, &case.answer).is_accepted()) {
            continue;
        }
        let name = names.next().context("no name is free for a sample")?;
        // Left out, it would let a solution pass that fails the page's own sample.
        if let Some((other, _)) = same_input.first() {
            report::warning(format!(
                "the answer of {other} differs from the page's, which is now {name}: delete the wrong one"
            ));
        }
        new.push(scaffold::case(problem, &name, &case));
        stored.push((name, case));
    }
    Ok(new)
}
