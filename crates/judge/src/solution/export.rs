//! Joins the exporter to the judge's compiler.

use crate::solution::old_rust;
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
use std::sync::Arc;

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
                let checking =
                    check.as_ref().map(|check| scope.spawn(|| check.run(text, &externs)));
                (
                    compiler.compile(text.as_str().as_bytes()),
                    checking.and_then(|checking| checking.join().ok()),
                )
            });
            match built? {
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
            externs: &|text| compiler.externs(text.as_str()),
            compile: &compile,
        };
        let Export { text, is_whole } = match boj_export::export(&request)? {
            Built::Ready(export) => export,
            Built::CompileError(messages) => return Ok(Built::CompileError(messages)),
        };
        if is_whole {
            note("note: the pruned form did not compile, so the crates are included whole");
        }
        let bytes = text.as_str().into();
        if let Some(errors) = check.and_then(|check| check.conclude(last_report.take())) {
            return Ok(Built::CompileError(errors));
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
