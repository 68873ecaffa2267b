//! `cargo judge export`

use crate::solution::argument::Target;
use crate::solution::{export, how_to_submit, options, require_the_sites_language};
use crate::status::Status;
use crate::terminal::clipboard;
use crate::terminal::report::{note, pass_on};
use anyhow::{anyhow, ensure, Context, Result};
use boj_harness::compile::{Built, SiteCheck, Source};
use boj_harness::files::text::{self, short_path};
use boj_harness::language::Language;
use boj_harness::site;
use boj_harness::store::hash::hash_name;
use boj_harness::store::project::Project;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A Rust file, or a problem by its ID or its URL
    #[arg(value_name = "ID|FILE")]
    solution: PathBuf,
    /// Write to this file, not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Put it on the clipboard, not on stdout
    #[arg(long)]
    copy: bool,
    /// The edition to check it with [default: its package's]
    #[arg(long, value_name = "NAME", value_parser = ["rust2021", "rust2024"])]
    lang: Option<String>,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let (problem, path) =
        Target::solution_and_any_problem(project, &args.solution.to_string_lossy())?;
    let is_rust = Language::by_extension(&path).is_some_and(Language::is_rust);
    ensure!(is_rust, "{} is not a .rs file, and only Rust is exported", short_path(&path));
    let site = problem.as_ref().map_or(&site::UNKNOWN, |problem| problem.site);
    let language = options::language(&path, project, site, args.lang.as_deref())?;
    // With the same options as in `test`, that build serves here too.
    let mut source = match &problem {
        Some(problem) => Source::solving(problem, &path, language)?,
        None => Source { site_check: SiteCheck::Warns, ..Source::read(&path, language)? },
    };
    source.has_a_chosen_language = args.lang.is_some();
    require_the_sites_language(&source)?;
    let exported = match export::builder(project).solution(&source)? {
        Built::Ready(exported) => exported,
        Built::CompileError(messages) => {
            note(format!("{messages}\nerror: {} was not exported", short_path(&path)));
            return Ok(Status::Rejected);
        }
    };
    let text = String::from_utf8_lossy(&exported.submitted);

    let mut places = String::new();
    if let Some(file) = &args.output {
        write_file(project, file, &text)?;
        places += &format!(", written to {}", short_path(file));
    }
    if args.copy {
        clipboard::copy(&text).map_err(|error| anyhow!("{error:#}; use -o FILE"))?;
        places += ", copied to the clipboard";
    }
    if places.is_empty() {
        pass_on(text.as_bytes())?;
    }
    let (name, size) = (short_path(&path), text.len() as f64 / 1024.0);
    note(format!("Exported {name}: {size:.1} KB{places}.{}", how_to_submit(project, &source)));
    Ok(Status::Success)
}

/// Replaces a file only if nothing is lost by it: it is empty, or the same, or an earlier
/// export to this very path that nobody has edited since.
fn write_file(project: &Project, file: &Path, text: &str) -> Result<()> {
    let context = || format!("cannot write {}", short_path(file));
    let absolute = std::path::absolute(file).with_context(context)?;
    let receipts = project.cache("receipts")?;
    let receipt = |content: &[u8]| receipts.join(hash_name((&absolute, content)));
    if file.is_file() {
        let old = std::fs::read(file).with_context(context)?;
        if old == text.as_bytes() {
            return Ok(());
        }
        ensure!(
            old.is_empty() || receipt(&old).exists(),
            "{} exists and is not an unedited export: delete it, or choose another name",
            short_path(file)
        );
    }
    // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
    if file.exists() && !file.is_file() {
        return std::fs::write(file, text).with_context(context);
    }
    text::replace_file(file, text.as_bytes()).with_context(context)?;
    Ok(std::fs::write(receipt(text.as_bytes()), "")?)
}
