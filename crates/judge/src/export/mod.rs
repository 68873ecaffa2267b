//! Turns a solution that uses proconio and itertools into one file that needs no crates.
//!
//! The user's code stays on its own lines ([`solution`]). The crates are found ([`locate`]),
//! adapted to life as modules ([`adapt`]), read into a tree ([`load`], [`tree`]), cut down to
//! what is needed ([`prune`]) and appended in a compact form ([`print`]).

mod adapt;
mod imports;
mod load;
mod locate;
mod print;
mod prune;
mod solution;
mod tree;

use crate::checkout::Checkout;
use crate::compile::{compile, Language};
use crate::report::note;
use anyhow::Result;
use boj_harness::verdict::{Failure, Verdict};
use itertools::Itertools;
use solution::Solution;
use std::path::{Path, PathBuf};

const CRATES: [&str; 3] = ["proconio", "itertools", "either"];
/// The module, at the root of the exported file, that holds one module for each crate.
const BUNDLE: &str = "__bundled";
/// The module, in each crate's module, that holds the macros which the crate exports.
const MACROS: &str = "__macros";

pub struct Exported {
    pub text: String,
    /// The text, compiled: the proof that it does compile.
    pub executable: PathBuf,
}

/// A mistake in the user's code is a [`Failure`].
pub fn export(checkout: &Checkout, path: &Path, source: &str) -> Result<Exported> {
    let build = |text: String| {
        let executable = compile(checkout, Language::Rust, &text, path, None).map_err(explain)?;
        Ok(Exported { text, executable })
    };
    let solution = Solution::read(source);
    if solution.crates.is_empty() {
        return build(source.to_string());
    }

    let remembered = checkout.cache_entry("exports", cache_key(checkout, source))?;
    if let Ok(text) = std::fs::read_to_string(&remembered) {
        return build(text);
    }
    let crates = locate::crates(checkout, &solution.crates)?;
    let mut bundle = load::bundle(&crates, &solution.macro_use)?;
    let whole = print::file(&solution.text, &crates, &bundle);
    prune::prune(&mut bundle, &solution.tokens);
    match build(print::file(&solution.text, &crates, &bundle)) {
        Ok(exported) => {
            let scratch = checkout.scratch()?;
            std::fs::write(scratch.path().join("export"), &exported.text)?;
            std::fs::rename(scratch.path().join("export"), remembered)?;
            Ok(exported)
        }
        // If the whole crates do not help, the mistake is the user's, and this reports it.
        Err(error) if error.is::<Failure>() => build(whole).inspect(|_| {
            note("note: the pruned form did not compile, so the crates are included whole");
        }),
        Err(error) => Err(error),
    }
}

/// All that an export depends on: the source, the crates' versions, and this program.
fn cache_key<'a>(checkout: &Checkout, source: &'a str) -> impl std::hash::Hash + 'a {
    let manifests =
        ["Cargo.toml", "Cargo.lock"].map(|name| std::fs::read(checkout.root.join(name)).ok());
    let built = std::env::current_exe().and_then(|path| path.metadata()?.modified()).ok();
    (source, manifests, built)
}

/// Adds advice to a compile error that comes from something that cannot be exported.
fn explain(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<Failure>() {
        Some(Failure { reason, .. }) => Verdict::CompileError
            .because([reason.clone()].into_iter().chain(advice(reason)).join("\n"))
            .into(),
        None => error,
    }
}

fn advice(messages: &str) -> Vec<String> {
    const PROCEDURAL: [(&str, &str); 2] = [
        ("fastout", "write to a `std::io::BufWriter`, or print one joined string"),
        ("derive_readable", "read a tuple, or implement `proconio::source::Readable`"),
    ];
    // How rustc 1.73 and later versions introduce a crate that they cannot find.
    const UNKNOWN: [&str; 4] =
        ["unlinked crate `", "undeclared crate or module `", "missing crate `", "find crate for `"];

    let errors = || messages.lines().filter(|line| line.starts_with("error"));
    let macros = PROCEDURAL
        .iter()
        .filter(|(name, _)| errors().any(|error| error.contains(&format!("{name}`"))));
    let macros = macros.map(|(name, instead)| {
        format!("help: `#[{name}]` is a procedural macro, which cannot be exported: {instead}")
    });
    let crates = UNKNOWN
        .iter()
        .flat_map(|intro| messages.split(intro).skip(1).filter_map(|rest| rest.split('`').next()))
        .unique()
        // A forgotten `use std::io;` reads the same, but then rustc suggests the import.
        .filter(|name| !messages.contains(&format!("::{name};")))
        .map(|name| {
            format!("help: the crate `{name}` cannot be exported: use std, proconio or itertools")
        });
    macros.chain(crates).collect()
}
