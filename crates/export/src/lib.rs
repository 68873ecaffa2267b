//! Turns a Rust program, its modules and the crates that it uses into one file.
//!
//! What `cargo build` compiles is exported and behaves the same, or it is refused with the cause.
//! Each stage takes text and gives text, and opens with an example:
//!
//! 1. [`flatten`], [`attributes`] and [`lint`] make one plain text of each crate.
//! 2. [`load`], [`prune`], [`imports`] and [`cut`] keep what the solution reaches.
//! 3. [`adapt`], [`scopes`], [`compact`] and [`assemble`] make modules of it.

mod adapt;
mod advice;
mod assemble;
mod attributes;
mod cache;
mod compact;
mod config;
mod crates;
mod cut;
mod diagnostics;
mod flatten;
mod imports;
mod inputs;
mod lint;
mod load;
mod locate;
mod mentions;
mod notice;
mod prune;
mod scopes;
mod text;
mod tokens;
mod too_new;
mod traits;
mod tree;
mod unit;

pub use text::Text;
pub use too_new::OldRust;

use anyhow::Result;
use boj_harness::fingerprint::Used;
use config::Config;
use crates::Crates;
use locate::Build;
use std::path::Path;

pub struct Request<'a> {
    pub file: &'a Path,
    pub source: &'a str,
    /// The folder whose Cargo.toml names the crates.
    pub package: Option<&'a Path>,
    /// Gets each of the user's files that the export rests on.
    pub used: &'a Used,
    pub edition: &'a str,
    /// A folder in which exports are remembered.
    pub cache: &'a Path,
    pub scratch: &'a Path,
    /// Compiles a text alone, as `Main.rs`, and gives the messages if that fails.
    pub compile: &'a dyn Fn(&str) -> Result<Option<String>>,
}

pub enum Outcome {
    /// The source is one file that needs no crate.
    Unchanged,
    /// `is_whole` if the pruned form did not compile.
    Exported { text: Text, is_whole: bool },
    /// The compiler's messages, or another cause.
    Refused(String),
}

/// Whatever is not refused has been compiled.
pub fn export(request: &Request) -> Result<Outcome> {
    let source = Text::new(request.file, request.source);
    let mut config = Config { used: request.used.clone(), ..Config::default() };
    if let Some(package) = request.package {
        config.environment.insert("CARGO_MANIFEST_DIR".into(), package.display().to_string());
        request.used.add(&package.join("build.rs"));
    }
    let alone = flatten::flatten(request.file, &source, &config)?;
    let is_one_file = alone.as_str() == source.as_str();

    // Most solutions need nothing from cargo, and asking it takes time.
    let package = match request.package {
        Some(package) if may_be_configured(package, &alone) => package,
        package => {
            let errors =
                (request.compile)(if is_one_file { request.source } else { alone.as_str() })?;
            match (errors, package) {
                (None, _) if is_one_file => return Ok(Outcome::Unchanged),
                (None, _) => return bundle(request, Crates::new(alone, config, None)?),
                (Some(errors), Some(package)) if advice::may_need_crates(&errors) => package,
                (Some(errors), _) => {
                    let errors = alone.relabel(&errors);
                    return Ok(Outcome::Refused(advice::with_advice(&errors, package.is_some())));
                }
            }
        }
    };

    let build = Build::of(package, request.used)?;
    let config = Config { used: request.used.clone(), ..build.config_of_the_solution() };
    let solution = attributes::expand(&flatten::flatten(request.file, &source, &config)?);
    let remembered = cache::Entry::new(request.cache, &solution, &config, request.edition, &build)?;
    if let Some(text) = remembered.read() {
        if (request.compile)(text.as_str())?.is_none() {
            return Ok(Outcome::Exported { text, is_whole: false });
        }
    }
    let outcome = match lint::check(&solution, &build, &config, request.edition, request.scratch)? {
        Ok(solution) => bundle(request, Crates::new(solution, config, Some(&build))?)?,
        Err(errors) => Outcome::Refused(match &build.library_errors {
            // A library that does not compile looks like one that is missing.
            Some(own) if advice::may_need_crates(&errors) => {
                advice::with_advice(own.trim_end(), true)
            }
            _ => advice::with_advice(&errors, true),
        }),
    };
    if let Outcome::Exported { text, is_whole: false } = &outcome {
        remembered.write(text);
    }
    Ok(outcome)
}

/// Whether the package's features, build script or name may decide what the solution does.
fn may_be_configured(folder: &Path, solution: &Text) -> bool {
    let has = |word| solution.as_str().contains(word);
    (has("cfg") && has("feature")) || has("CARGO_PKG_") || folder.join("build.rs").is_file()
}

fn bundle(request: &Request, mut crates: Crates) -> Result<Outcome> {
    let mut errors = String::new();
    for is_whole in [false, true] {
        let text = match crates.pieces(!is_whole)? {
            Ok(pieces) => assemble::assemble(&pieces)?,
            Err(refusal) if is_whole => {
                return Ok(Outcome::Refused(format!("{errors}\n{refusal}")))
            }
            Err(refusal) => return Ok(Outcome::Refused(refusal)),
        };
        match (request.compile)(text.as_str())? {
            None => return Ok(Outcome::Exported { text, is_whole }),
            Some(messages) => errors = text.relabel(&messages),
        }
    }
    Ok(Outcome::Refused(format!(
        "{errors}\nnote: it builds with the real crates, but not as one file with this compiler"
    )))
}
