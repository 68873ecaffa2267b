//! Joins the exporter to the judge's compiler.

use crate::checkout::Checkout;
use crate::compile::{compile, Language};
use crate::report::note;
use anyhow::Result;
use boj_export::Outcome;
use boj_harness::verdict::{Failure, Verdict};
use std::path::{Path, PathBuf};

pub struct Exported {
    pub text: String,
    pub executable: PathBuf,
}

/// A mistake in the user's code is a [`Failure`].
pub fn export(checkout: &Checkout, path: &Path, source: &str) -> Result<Exported> {
    let build = |text: &str| compile(checkout, Language::Rust, text, path, None);
    let errors = |text: &str| match build(text) {
        Ok(_) => Ok(None),
        Err(error) => Ok(Some(error.downcast::<Failure>()?.reason)),
    };
    match boj_export::export(&checkout.root, source, &errors)? {
        Outcome::Exported { text, notes } => {
            notes.iter().for_each(note);
            Ok(Exported { executable: build(&text)?, text })
        }
        Outcome::Refused(messages) => Err(Verdict::CompileError.because(messages).into()),
    }
}
