//! `cargo judge list`

use crate::parallel;
use crate::solution::export::warn_of_all;
use crate::solution::history;
use crate::status::Status;
use crate::terminal::markdown;
use crate::terminal::report::{self, printable, say};
use anyhow::Result;
use boj_harness::collection::Collection;
use boj_harness::files::natural;
use boj_harness::files::text::short_path;
use boj_harness::problem::settings::Settings;
use boj_harness::problem::Problem;
use boj_harness::site;
use boj_harness::store::project::{judge_command, Project};
use itertools::Itertools;
use std::path::PathBuf;
use unicode_width::UnicodeWidthStr;

/// One long title or path must not push every other line apart.
const MOST_PADDING: usize = 44;

#[derive(clap::Args)]
pub struct Args {
    /// Only the problems that have this tag; may be repeated, for those that have all
    #[arg(long, value_name = "NAME")]
    tag: Vec<String>,
    /// Print a table for a README in the root, with links to the problems and the files
    #[arg(long)]
    markdown: bool,
    /// Print the source files that name no problem
    #[arg(long, conflicts_with_all = ["tag", "markdown"])]
    unnamed: bool,
}

struct Row {
    id: String,
    /// `None` for a problem that has no solution.
    path: Option<PathBuf>,
    settings: Settings,
    state: String,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let collection = Collection::of(project)?;
    if args.unnamed {
        warn_of_all(project, collection.warnings());
        let paths = collection.unnamed.iter().map(|file| short_path(&file.path));
        paths.sorted().try_for_each(|path| say(printable(&path)))?;
        return Ok(Status::Success);
    }
    let solved = collection.solutions.iter().map(|file| &file.id).dedup();
    let ids = solved
        .chain(&collection.unsolved)
        .sorted_by_cached_key(|id| natural::key(id))
        .collect_vec();

    let (mut rows, mut warnings) = (Vec::new(), collection.warnings());
    let make = |id: &&String| rows_of(project, &collection, id);
    parallel::in_order(&ids, make, |(more_rows, more_warnings)| {
        rows.extend(more_rows);
        warnings.extend(more_warnings);
        Ok(())
    })?;
    warn_of_all(project, warnings);
    warn_of_letters(&collection);
    rows.retain(|row| args.tag.iter().all(|tag| row.has_tag(tag)));

    if args.markdown {
        say(index(project, &rows))?;
    } else if !rows.is_empty() {
        say(table(&rows))?;
    } else if ids.is_empty() {
        let judge = judge_command(&project.root);
        report::note(format!("No file here is named for a problem. `{judge} new ID` starts one."));
    } else {
        report::note(format!("No problem has the tag {}.", printable(&args.tag.join(" and "))));
    }
    if !collection.unnamed.is_empty() {
        let (judge, count) = (judge_command(&project.root), collection.unnamed.len());
        let files = report::count(count, "source file");
        let verb = if count == 1 { "names" } else { "name" };
        report::note(format!("{files} {verb} no problem: see `{judge} list --unnamed`."));
    }
    Ok(Status::Success)
}

fn warn_of_letters(collection: &Collection) {
    let ids = collection.solutions.iter().map(|file| &file.id).dedup();
    let mut advice = ids.filter_map(|id| collection.advice_on_letters(id));
    match (advice.next(), advice.count()) {
        (None, _) => {}
        (Some(first), 0) => report::warning(first),
        (Some(first), more) => report::warning(format!("{first} (likewise {more} more)")),
    }
}

/// A row for each of the problem's solutions, and its warnings.
fn rows_of(project: &Project, collection: &Collection, id: &str) -> (Vec<Row>, Vec<String>) {
    let problem = collection.problem(id);
    let row = |path: Option<PathBuf>| {
        let (settings, state) = match &problem {
            Ok(problem) => {
                (problem.settings.clone(), history::state(project, problem, path.as_deref()))
            }
            Err(_) => (Settings::default(), history::UNREADABLE.into()),
        };
        Row { id: id.into(), path, settings, state }
    };
    let paths = collection.solutions_of(id).into_iter().map(|file| Some(file.path.clone()));
    let rows = paths.pad_using(1, |_| None).map(row).collect();
    let mut warnings = problem.iter().flat_map(Problem::warnings).collect_vec();
    let fault = problem.and_then(|problem| problem.require_usable_samples()).err();
    warnings.extend(fault.map(|error| format!("{error:#}")));
    (rows, warnings)
}

impl Row {
    fn has_tag(&self, wanted: &str) -> bool {
        self.settings.tags.iter().any(|tag| tag.to_lowercase() == wanted.to_lowercase())
    }
}

fn table(rows: &[Row]) -> String {
    let cells = |row: &Row| {
        let path = row.path.as_deref().map(short_path).unwrap_or_default();
        [&row.id, &row.settings.title, &row.settings.tags.join(", "), &path]
            .map(|cell| printable(cell))
    };
    let cells = rows.iter().map(cells).collect_vec();
    let widths: [usize; 4] = std::array::from_fn(|column| {
        cells.iter().map(|row| row[column].width()).max().unwrap_or(0).min(MOST_PADDING)
    });
    let mut lines = Vec::new();
    for (row, cells) in rows.iter().zip(&cells) {
        let mut line = String::new();
        for (cell, width) in cells.iter().zip(widths).filter(|(_, width)| *width > 0) {
            line += cell;
            line += &" ".repeat(2 + width.saturating_sub(cell.width()));
        }
        lines.push(line + &row.state);
    }
    lines.join("\n")
}

fn index(project: &Project, rows: &[Row]) -> String {
    let mut lines = vec!["| Problem | Title | Tags | Solution |\n|---|---|---|---|".to_string()];
    for Row { id, path, settings, .. } in rows {
        let Some(path) = path else { continue };
        let url = settings.url.clone().or(site::usual_url(id));
        let problem = markdown::link_to_page(id, url.as_deref());
        let solution = markdown::link_to_file(path.strip_prefix(&project.root).unwrap_or(path));
        let (title, tags) =
            (markdown::text(&settings.title), markdown::text(&settings.tags.join(", ")));
        lines.push(format!("| {problem} | {title} | {tags} | {solution} |"));
    }
    lines.join("\n")
}
