//! Joins the exporter to the judge's compiler.

use crate::solution::{old_rust, other_edition};
use crate::terminal::progress;
use crate::terminal::report::{note, warning};
use anyhow::{Context, Result};
use boj_export::{Export, Request, Text};
use boj_harness::compile::{Builder, Built, Compiler, Host, Source, Submission};
use boj_harness::files::text::{decode, short_path};
use boj_harness::language::package::{Package, MANIFEST};
use boj_harness::store::project::Project;
use itertools::Itertools;
use std::cell::RefCell;
use std::panic::resume_unwind;
use std::sync::Arc;

/// A generated chain of `else if` nests thousands deep.
const PARSERS_STACK: usize = 128 << 20;

pub fn builder(project: &Project) -> Builder {
    Builder::new(project, &Judge)
}

/// For all of a collection, whose thousands of problems may each have one.
pub fn warn_of_all(project: &Project, warnings: Vec<String>) {
    const MOST_SHOWN: usize = 20;
    let mut warnings = warnings.into_iter().unique();
    warnings.by_ref().take(MOST_SHOWN).for_each(|warning| Judge.warn_once(project, &warning));
    let hidden = warnings.collect_vec();
    hidden.iter().for_each(|warning| Judge.silence(project, warning));
    if !hidden.is_empty() {
        warning(format!("{} more warnings: `test ID` shows all of one problem's", hidden.len()));
    }
}

struct Judge;

impl Host for Judge {
    fn export(
        &self,
        builder: &Builder,
        source: &Source,
        compiler: &Compiler,
    ) -> Result<Built<Submission>> {
        let project = &builder.project;
        let package = Package::of(&source.path, project);
        let context = || format!("cannot read {}", short_path(&source.path));
        let code = decode(&source.bytes).with_context(context)?;
        let check = old_rust::Check::of(project, source, package.as_ref());
        // Its edition and its `rust-version` bear on the verdict.
        package.iter().for_each(|package| builder.snapshot.add(&package.folder.join(MANIFEST)));
        let last_report = RefCell::default();
        let compile = |text: &Text| {
            let externs = compiler.externs(text.as_str())?;
            let (built, report) = std::thread::scope(|scope| {
                let checker = std::thread::Builder::new().stack_size(PARSERS_STACK);
                let checking = checker
                    .spawn_scoped(scope, || check.as_ref().map(|check| check.run(text, &externs)))
                    .context("cannot start the check against the site's compiler")?;
                let built = compiler.compile(text.as_str().as_bytes())?;
                let report = checking.join().unwrap_or_else(|panic| resume_unwind(panic));
                anyhow::Ok((built, report))
            })?;
            match built {
                Built::Ready(_) => {
                    last_report.replace(report.unwrap_or_default());
                    Ok(None)
                }
                Built::CompileError(messages) => Ok(Some(messages)),
            }
        };
        let request = Request {
            project,
            file: &source.path,
            source: &code,
            package: package.as_ref(),
            edition: source.language.edition(),
            snapshot: &builder.snapshot,
            site: source.site,
            has_debug_assertions: source.has_debug_assertions(),
            externs: &|text| compiler.externs(text.as_str()),
            compile: &compile,
        };
        let Export { text, is_whole } = match boj_export::export(&request)? {
            Built::Ready(export) => export,
            Built::CompileError(mut messages) => {
                if let Some(advice) = other_edition::advice(builder, source, &messages) {
                    messages = format!("{messages}\n{advice}");
                }
                return Ok(Built::CompileError(messages));
            }
        };
        if is_whole {
            note("note: the pruned form did not compile, so the crates are included whole");
        }
        let bytes = text.as_str().into();
        if let Some(refusal) = check.and_then(|check| check.conclude(last_report.take())) {
            let way_out = other_edition::way_out(builder, source, &refusal);
            return Ok(Built::CompileError(format!("{}\n{way_out}", refusal.errors)));
        }
        let relabel = Arc::new(move |message: &str| text.relabel(message));
        Ok(Built::Ready(Submission { bytes, relabel }))
    }

    fn warn(&self, text: &str) {
        warning(text)
    }

    fn announce(&self, work: &str) {
        progress::show(work);
    }
}
