//! `cargo judge list`

use crate::parallel;
use crate::solution::history::{self, Standing};
use crate::status::Status;
use crate::terminal::markdown;
use crate::terminal::report::{self, printable, say};
use anyhow::Result;
use boj_harness::collection::Collection;
use boj_harness::files::natural;
use boj_harness::files::text::short_path;
use boj_harness::problem::settings::Settings;
use boj_harness::problem::{site, Problem};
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
}

struct Row {
    id: String,
    /// `None` for a problem that has no solution.
    path: Option<PathBuf>,
    settings: Settings,
    state: String,
    fault: Option<anyhow::Error>,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let Collection { solutions, unsolved } = Collection::of(&project.root)?;
    let solved = solutions.into_iter().map(|file| (file.id, Some(file.path)));
    let mut entries = solved.chain(unsolved.into_iter().map(|id| (id, None))).collect_vec();
    entries.sort_by_cached_key(|(id, _)| natural::key(id));

    let mut rows = Vec::new();
    let make = |(id, path): &(String, Option<PathBuf>)| Row::new(project, id, path.clone());
    parallel::in_order(&entries, make, |row| {
        rows.push(row);
        Ok(())
    })?;
    let faults = rows.iter().filter_map(|row| row.fault.as_ref());
    faults.map(|fault| format!("{fault:#}")).dedup().for_each(report::warning);
    rows.retain(|row| args.tag.iter().all(|tag| row.has_tag(tag)));

    if args.markdown {
        say(index(project, &rows))?;
    } else if !rows.is_empty() {
        say(table(&rows))?;
    } else if entries.is_empty() {
        let judge = judge_command(&project.root);
        report::note(format!("No file here is named for a problem. `{judge} new ID` starts one."));
    } else {
        report::note(format!("No problem has the tag {}.", printable(&args.tag.join(" and "))));
    }
    Ok(Status::Success)
}

impl Row {
    fn new(project: &Project, id: &str, path: Option<PathBuf>) -> Self {
        let problem = match Problem::load(&project.root, id) {
            Ok(problem) => problem,
            Err(error) => {
                let (settings, state) = (Settings::default(), "unreadable".into());
                return Self { id: id.into(), path, settings, state, fault: Some(error) };
            }
        };
        let mut state = match &path {
            None => "no solution".into(),
            Some(_) if !problem.has_cases() => "no cases".into(),
            Some(path) => match history::standing(project, &problem, path) {
                Standing::NeverJudged => "never judged".into(),
                Standing::Changed => "changed".into(),
                Standing::Current(verdict) => report::code(verdict, 0),
            },
        };
        if problem.settings.draft {
            state += " (draft)";
        }
        Self { id: problem.id, path, settings: problem.settings, state, fault: None }
    }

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
