//! Joins the exporter to the judge's compiler.

use crate::solution::old_rust;
use crate::terminal::report::{note, warning};
use anyhow::{Context, Result};
use boj_export::{Outcome, Request, Text};
use boj_harness::build::{Builder, Built, Compiler, Source, Submission};
use boj_harness::files::text::{decode, short_path};
use boj_harness::language::package::Package;
use boj_harness::store::fingerprint::Used;
use boj_harness::store::project::Project;
use std::cell::RefCell;
use std::io::IsTerminal;
use std::sync::Arc;

pub struct Exported {
    /// What is pasted: for a source that needs no change, byte for byte.
    pub bytes: Vec<u8>,
    /// The same, knowing where its lines came from.
    pub text: Text,
}

pub fn builder(project: &Project) -> Builder {
    Builder {
        project: project.clone(),
        export: submission,
        used: Used::default(),
        warn: |text| warning(text),
        announce: |text| {
            if std::io::stderr().is_terminal() {
                note(text)
            }
        },
    }
}

fn submission(
    builder: &Builder,
    source: &Source,
    compiler: &Compiler,
) -> Result<Built<Submission>> {
    Ok(match export(builder, source, compiler)? {
        Built::Ready(Exported { bytes, text }) => Built::Ready(Submission {
            bytes,
            relabel: Arc::new(move |message| text.relabel(message)),
        }),
        Built::CompileError(messages) => Built::CompileError(messages),
    })
}

pub fn export(builder: &Builder, source: &Source, compiler: &Compiler) -> Result<Built<Exported>> {
    let project = &builder.project;
    let package = Package::of(&source.path, &project.root);
    let context = || format!("cannot read {}", short_path(&source.path));
    let code = decode(source.bytes.clone()).with_context(context)?;
    let check = source.is_for_boj.then(|| old_rust::Check::new(project, source, package.as_ref()));
    let warnings = RefCell::new(Vec::new());
    let compile = |text: &Text| {
        let (built, report) = std::thread::scope(|scope| {
            let checking = check.as_ref().map(|check| scope.spawn(|| check.run(text)));
            (
                compiler.compile(text.as_str().as_bytes()),
                checking.and_then(|checking| checking.join().ok()),
            )
        });
        match built? {
            Built::Ready(_) => {
                warnings.replace(report.map(old_rust::Report::into_warnings).unwrap_or_default());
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
        used: &builder.used,
        compile: &compile,
    };
    let built = match boj_export::export(&request)? {
        Outcome::Unchanged => Built::Ready(Exported {
            bytes: source.bytes.clone(),
            text: Text::new(&source.path, &code),
        }),
        Outcome::Exported { text, is_whole } => {
            if is_whole {
                note("note: the pruned form did not compile, so the crates are included whole");
            }
            Built::Ready(Exported { bytes: text.as_str().into(), text })
        }
        Outcome::Refused(messages) => Built::CompileError(messages),
    };
    warnings.take().iter().for_each(warning);
    Ok(built)
}
