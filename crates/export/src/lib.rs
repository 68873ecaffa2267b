//! Turns a Rust program, its modules and the crates that it uses into one file.
//!
//! What `cargo build` compiles is exported and behaves the same, but for the exceptions in
//! docs/export.md, or it is refused with the cause. Each folder is a stage, and imports only from
//! the folders before it:
//!
//! | Stage | Takes | Gives |
//! |---|---|---|
//! | [`source`] | A crate's root file | One `Text` with the crate's modules in place, in which each line knows its file |
//! | [`cargo`] | A package | A `Build`: the crates that cargo builds for the package, with their features |
//! | [`check`] | A `Text` | What a compiler says of the text: errors, unused imports, what is too new |
//! | [`prune`] | The solution's `Text` and the `Build` | A `Piece` for each crate: its text, less what the solution does not reach |
//! | [`bundle`] | The pieces | One `Text`, in which each crate is a module |
//!
//! This file leads a solution through the stages. One file that needs no crate stops after the first.

mod bundle;
mod cargo;
mod check;
mod prune;
mod request;
mod source;

pub use check::too_new::{Finding, Needs, OldRust};
pub use request::Request;
pub use source::text::Text;

use anyhow::Result;
use boj_harness::compile::Built;
use boj_harness::language::package::Package;
use boj_harness::language::Language;
use boj_harness::site::Site;
use boj_harness::store::memo::Memo;
use boj_harness::store::shelf::Shelf;
use bundle::assemble;
use cargo::report::Build;
use cargo::stand_in;
use check::{advice, edition, lint};
use prune::crate_graph::Crates;
use source::config::Config;
use source::tokens::{self, is_ident, name, walk};
use source::{attributes, flatten};

pub struct Export {
    /// The source's own, if that is one file that needs no crate.
    pub text: Text,
    /// Whether the pruned form did not compile.
    pub is_whole: bool,
}

/// Whatever is not refused has been compiled.
pub fn export(request: &Request) -> Result<Built<Export>> {
    let source = Text::new(request.file, request.source);
    let mut config = Config { snapshot: request.snapshot.clone(), ..Config::default() };
    config.has_debug_assertions = request.has_debug_assertions;
    config.cfgs.extend(request.site.rust.cfg.map(String::from));
    if let Some(Package { folder, .. }) = request.package {
        config.environment.insert("CARGO_MANIFEST_DIR".into(), folder.display().to_string());
        request.snapshot.add(&folder.join("build.rs"));
    }
    let alone = flatten::flatten(request.file, &source, &config)?;
    let is_one_file = alone.as_str() == source.as_str();

    // Most solutions need nothing from cargo, and asking it takes time.
    if let Some(package) = request.package {
        if package.may_configure(alone.as_str())
            || imports_a_crate(request.site, package, &alone)
            || stand_in::names_another_version(request, package, &alone)?
        {
            return export_with_cargo(request, package, &source, &alone);
        }
    }
    match ((request.compile)(&alone)?, request.package) {
        (None, _) if is_one_file => Ok(Built::Ready(Export { text: source, is_whole: false })),
        (None, _) => bundle(request, &mut Crates::new(request, alone, config, None)?),
        (Some(errors), Some(package)) if advice::may_need_crates(&errors) => {
            export_with_cargo(request, package, &source, &alone)
        }
        (Some(errors), package) => {
            Ok(Built::CompileError(advice::with_advice(&alone.relabel(&errors), package.is_some())))
        }
    }
}

/// `alone` is the source with its modules.
fn export_with_cargo(
    request: &Request,
    package: &Package,
    source: &Text,
    alone: &Text,
) -> Result<Built<Export>> {
    let Request { project, file, edition, site, has_debug_assertions, .. } = *request;
    let folder = stand_in::folder_for(request, package, alone)?;
    let build = Build::of(project, &folder, site, request.snapshot)?;
    let mut config =
        Config { snapshot: request.snapshot.clone(), ..build.config_of_the_solution() };
    config.has_debug_assertions = has_debug_assertions;
    config.environment.insert("CARGO_MANIFEST_DIR".into(), package.folder.display().to_string());
    let mut solution = flatten::flatten(file, source, &config)?;
    if !build.of_the_solution().iter().any(|one| one.name == "proconio" && one.is_the_sites) {
        solution = attributes::expand(&solution);
    }
    let key = (&solution, edition, &build.state, std::env::current_dir().ok());
    let name = if has_debug_assertions { "export-debug" } else { "export" };
    let memo = Memo::new(Shelf::of(project, file), name, key);
    if let Some((text, files)) = memo.recall() {
        request.snapshot.include(&files);
        if (request.compile)(&text)?.is_none() {
            return Ok(Built::Ready(Export { text, is_whole: false }));
        }
    }

    let solution = match lint::check(&solution, &build, &config, edition, project)? {
        Built::Ready(solution) => solution,
        // The real library was built without them, and so may lack an item that is used here.
        Built::CompileError(_) if has_debug_assertions => solution,
        Built::CompileError(errors) => {
            // A library that does not compile looks like one that is missing.
            let own = build.library_errors.as_deref().filter(|_| advice::may_need_crates(&errors));
            return Ok(Built::CompileError(advice::with_advice(
                own.unwrap_or(&errors).trim_end(),
                true,
            )));
        }
    };
    let mut crates = Crates::new(request, solution, config, Some(&build))?;
    let outcome = bundle(request, &mut crates);
    request.snapshot.include(&crates.files_read);
    if let Ok(Built::Ready(Export { text, is_whole: false })) = &outcome {
        memo.keep(text, &crates.files_read);
    }
    outcome
}

/// Whether it plainly cannot compile alone, which saves trying.
fn imports_a_crate(site: &Site, package: &Package, solution: &Text) -> bool {
    let tokens = solution.tokens().unwrap_or_default();
    let mut imported = Vec::new();
    for (index, pair) in tokens.windows(2).enumerate() {
        if is_ident(&pair[0], "use") && tokens::attributes(&tokens[..index]).is_empty() {
            imported.extend(name(&pair[1]).filter(|root| package.crates.contains(root)));
        }
    }
    imported.retain(|root| !site.rust.has_crate(root));
    // A module may have a crate's name, as in an earlier export.
    walk(&tokens, &mut |before, rest| {
        if before.last().is_some_and(|keyword| is_ident(keyword, "mod")) {
            imported.retain(|root| !is_ident(&rest[0], root));
        }
    });
    !imported.is_empty()
}

fn bundle(request: &Request, crates: &mut Crates) -> Result<Built<Export>> {
    let mut errors = String::new();
    for is_whole in [false, true] {
        let text = match crates.pieces(!is_whole)? {
            Built::Ready(pieces) => assemble::assemble(&pieces, request.site)?,
            Built::CompileError(refusal) if is_whole => {
                return Ok(Built::CompileError(format!("{errors}\n{refusal}")))
            }
            Built::CompileError(refusal) => return Ok(Built::CompileError(refusal)),
        };
        let Some(messages) = (request.compile)(&text)? else {
            return Ok(Built::Ready(Export { text, is_whole }));
        };
        if let Some(mended) = mended(request, &text)? {
            if (request.compile)(&mended)?.is_none() {
                return Ok(Built::Ready(Export { text: mended, is_whole }));
            }
        }
        errors = text.relabel(&messages);
    }
    crates.refuse_another_version(&errors)?;
    Ok(Built::CompileError(format!(
        "{errors}\nnote: it builds with the real crates, but not as one file with this compiler"
    )))
}

/// The 2024 edition may refuse what a crate's own has taken.
fn mended(request: &Request, text: &Text) -> Result<Option<Text>> {
    if request.edition != "2024" {
        return Ok(None);
    }
    let mut options = request.site.compiler_options(Language::RUST);
    options.extend((request.externs)(text)?.options);
    edition::mended(text, &options, request.project)
}
