//! What to do about a crate that the compiler cannot find, or that cannot be exported.

use anyhow::anyhow;
use itertools::Itertools;

/// How rustc 1.73 and later versions introduce it.
const UNKNOWN: [&str; 4] =
    ["unlinked crate `", "undeclared crate or module `", "missing crate `", "find crate for `"];

/// Whether these errors might go away with the package's crates.
pub fn may_need_crates(errors: &str) -> bool {
    ["[E0432]", "[E0433]", "[E0463]"].iter().any(|code| errors.contains(code))
}

pub fn with_advice(errors: &str, has_package: bool) -> String {
    let unknown = UNKNOWN
        .iter()
        .flat_map(|intro| errors.split(intro).skip(1).filter_map(|rest| rest.split('`').next()))
        .unique()
        // A forgotten `use std::io;` reads the same, but then rustc suggests the import.
        .filter(|name| !errors.contains(&format!("::{name};")));
    let help = unknown.map(|name| {
        // The one well-known crate whose package has another name.
        let package = if name == "ac_library" { "ac-library-rs" } else { name };
        if has_package {
            format!("help: the crate `{name}` is not in Cargo.toml: run `cargo add {package}`")
        } else {
            format!(
                "help: using the crate `{name}` needs a Cargo package, and this file is in none"
            )
        }
    });
    std::iter::once(errors.to_string()).chain(help).join("\n")
}

/// `failed` is the crate that `error` is about, and `added` the one that the user knows of.
pub fn unexportable(added: &str, failed: &str, error: anyhow::Error) -> anyhow::Error {
    if added == failed {
        return error.context(format!("cannot export {added}"));
    }
    // The place of the fault is in a crate that they have never heard of.
    let cause = error.root_cause().to_string();
    let cause = cause.rsplit(": ").next().unwrap_or_default();
    anyhow!("cannot export `{added}`, which needs `{failed}`: {cause}\n{}", way_round(added))
}

pub fn way_round(added: &str) -> String {
    if added == "rand" {
        "help: run `cargo add rand@0.8 --no-default-features --features small_rng`, and in place of the \
         thread's generator use `rand::rngs::SmallRng::seed_from_u64(1)`, with `use rand::SeedableRng`"
            .into()
    } else {
        format!("help: `cargo add {added} --no-default-features` may do without it")
    }
}
