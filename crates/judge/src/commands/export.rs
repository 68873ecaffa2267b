//! `cargo judge export`

use super::Status;
use crate::checkout::Checkout;
use crate::compile::Language;
use crate::program::read_source;
use crate::report::{note, short_path};
use crate::{clipboard, export};
use anyhow::{ensure, Context, Result};
use boj_harness::problem::is_id;
use boj_harness::verdict::Failure;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const SOURCE_LIMIT: usize = 512 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// A problem's number, for src/bin/p<ID>.rs, or a Rust file
    #[arg(value_name = "ID|FILE")]
    solution: PathBuf,
    /// Write to this file, not to stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Put it on the clipboard, not on stdout
    #[arg(long)]
    copy: bool,
}

pub fn run(checkout: &Checkout, args: &Args) -> Result<Status> {
    let path = match args.solution.to_str().filter(|text| is_id(text)) {
        Some(id) => checkout.problem(id)?.solution,
        None => args.solution.clone(),
    };
    let is_rust = Language::of(&path).is_ok_and(|language| language == Language::Rust);
    ensure!(is_rust, "{} is neither a problem's number nor a .rs file", short_path(&path));
    let exported = export::export(checkout, &path, &read_source(&path, Language::Rust)?);
    let text = match exported.map_err(anyhow::Error::downcast::<Failure>) {
        Ok(exported) => exported.text,
        Err(Ok(failure)) => {
            note(format!("{}\nerror: {} does not compile", failure.reason, short_path(&path)));
            return Ok(Status::Rejected);
        }
        Err(Err(error)) => return Err(error),
    };

    let mut places = String::new();
    if let Some(file) = &args.output {
        write_file(checkout, file, &text)?;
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
fn write_file(checkout: &Checkout, file: &Path, text: &str) -> Result<()> {
    let context = || format!("cannot write {}", short_path(file));
    let absolute = std::path::absolute(file).with_context(context)?;
    let receipt = |content: &[u8]| checkout.cache_entry("receipts", (&absolute, content));
    if file.is_file() {
        let old = std::fs::read(file).with_context(context)?;
        if old == text.as_bytes() {
            return Ok(());
        }
        ensure!(
            old.is_empty() || receipt(&old)?.exists(),
            "{} exists and is not an unedited export: delete it, or choose another name",
            short_path(file)
        );
    }
    std::fs::write(file, text).with_context(context)?;
    Ok(std::fs::write(receipt(text.as_bytes())?, "")?)
}
