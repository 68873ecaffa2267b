//! `cargo judge export`

use super::Status;
use crate::report::note;
use crate::{clipboard, export};
use anyhow::{ensure, Context, Result};
use boj_harness::build::{Built, Source};
use boj_harness::language::Language;
use boj_harness::project::{hash_name, Project};
use boj_harness::text::{self, short_path};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const SOURCE_LIMIT: usize = 512 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// A problem's ID, for its solution in src/bin, or a Rust file
    #[arg(value_name = "ID|FILE")]
    solution: PathBuf,
    /// Write to this file, not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Put it on the clipboard, not on stdout
    #[arg(long)]
    copy: bool,
}

pub fn run(project: &Project, args: &Args) -> Result<Status> {
    let is_file = args.solution.extension().is_some();
    let path = if is_file {
        args.solution.clone()
    } else {
        project.require_checkout("export by ID")?;
        project.known_problem(&args.solution.to_string_lossy())?.solution
    };
    let language = Language::by_extension(&path).filter(|language| language.is_rust());
    let unknown = || format!("{} is neither a problem's ID nor a .rs file", short_path(&path));
    let text =
        match export::export(project, &Source::read(&path, language.with_context(unknown)?)?)? {
            Built::Ready(submission) => text::lossy(submission.bytes),
            Built::CompileError(messages) => {
                note(format!("{messages}\nerror: {} does not compile", short_path(&path)));
                return Ok(Status::Rejected);
            }
        };

    let mut places = String::new();
    if let Some(file) = &args.output {
        write_file(project, file, &text)?;
        places += &format!(", written to {}", short_path(file));
    }
    if args.copy {
        clipboard::copy(&text)?;
        places += ", copied to the clipboard";
    }
    if places.is_empty() {
        match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(Status::Success),
            written => written.context("cannot write to stdout")?,
        }
    }
    note(format!("Exported {}: {:.1} KB{places}", short_path(&path), text.len() as f64 / 1024.0));
    if text.len() > SOURCE_LIMIT {
        note(format!("warning: the judge takes at most {} KB", SOURCE_LIMIT >> 10));
    }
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
