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

use anyhow::Result;
use itertools::Itertools;
use solution::Solution;
use std::path::Path;

const CRATES: [&str; 3] = ["proconio", "itertools", "either"];
/// The module, at the root of the exported file, that holds one module for each crate.
const BUNDLE: &str = "__bundled";
/// The module, in each crate's module, that holds the macros which the crate exports.
const MACROS: &str = "__macros";

pub enum Outcome {
    Exported {
        text: String,
        notes: Vec<String>,
    },
    /// The compiler's messages, with advice.
    Refused(String),
}

/// `compile` gives the compiler's messages if a text does not compile.
pub fn export(
    package: &Path,
    source: &str,
    compile: &dyn Fn(&str) -> Result<Option<String>>,
) -> Result<Outcome> {
    let finish = |text: String, notes| {
        Ok(match compile(&text)? {
            None => Outcome::Exported { text, notes },
            Some(errors) => {
                Outcome::Refused([vec![errors.clone()], advice(&errors)].concat().join("\n"))
            }
        })
    };
    let solution = Solution::read(source);
    if solution.crates.is_empty() {
        return finish(source.to_string(), Vec::new());
    }
    let crates = locate::crates(package, &solution.crates)?;
    let mut bundle = load::bundle(&crates, &solution.macro_use)?;
    let whole = print::file(&solution.text, &crates, &bundle);
    prune::prune(&mut bundle, &solution.tokens);
    match finish(print::file(&solution.text, &crates, &bundle), Vec::new())? {
        // If the whole crates do not help, the mistake is the user's, and this reports it.
        Outcome::Refused(_) => {
            let note = "note: the pruned form did not compile, so the crates are included whole";
            finish(whole, vec![note.into()])
        }
        exported => Ok(exported),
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
