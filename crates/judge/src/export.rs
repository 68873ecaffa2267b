//! Joins the exporter to the judge's compiler.

use crate::report::note;
use anyhow::{Context, Result};
use boj_export::Outcome;
use boj_harness::build::{Builder, Built, Compiler, Source, Submission};
use boj_harness::project::Project;
use boj_harness::text::{decode, short_path};

pub fn builder(project: &Project) -> Builder {
    Builder { project: project.clone(), export }
}

pub fn export(project: &Project, source: &Source) -> Result<Built<Submission>> {
    let context = || format!("cannot read {}", short_path(&source.path));
    let text = decode(source.bytes.clone()).with_context(context)?;
    let compiler = Compiler::new(project, source.language)?;
    let errors = |text: &str| match compiler.compile(text.as_bytes())? {
        Built::Ready(_) => Ok(None),
        Built::CompileError(messages) => Ok(Some(messages)),
    };
    let relabel = source.alone().relabel;
    match boj_export::export(&project.root, &text, &errors)? {
        Outcome::Exported { text, notes } => {
            notes.iter().for_each(note);
            Ok(Built::Ready(Submission { bytes: text.into(), relabel }))
        }
        Outcome::Refused(messages) => Ok(Built::CompileError(relabel(&messages))),
    }
}
