//! What to do about a crate that the compiler cannot find, or that cannot be exported.

use anyhow::anyhow;
use boj_harness::language::package::{manifest_in, Package};
use boj_harness::site::rust::Crate;
use boj_harness::site::{Site, SITES};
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
        let known = SITES.iter().find_map(|site| site.rust.crate_called(name));
        let package = known.map_or(name.into(), Crate::to_add);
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
pub fn unexportable(
    site: &Site,
    package: Option<&Package>,
    added: &str,
    failed: &str,
    error: anyhow::Error,
) -> anyhow::Error {
    if added == failed && !site.rust.has_crate(added) {
        return error.context(format!("cannot export {added}"));
    }
    // The place of the fault is in a crate whose code they have never seen.
    let cause = error.root_cause().to_string();
    let cause = cause.rsplit(": ").next().unwrap_or_default();
    let needs = if added == failed { String::new() } else { format!(", which needs `{failed}`") };
    anyhow!("cannot export `{added}`{needs}: {cause}\n{}", way_round(site, package, added))
}

pub fn way_round(site: &Site, package: Option<&Package>, added: &str) -> String {
    if let (Some(name), Some(own)) = (site.name, site.rust.crate_called(added)) {
        let pinned = package.map(|package| other_pins(site, package)).unwrap_or_default();
        let all =
            [own].into_iter().chain(pinned).map(|one| format!("{}@{}", one.package, one.version));
        format!(
            "help: take {name}'s own {} {}, which needs no export: run `cargo add {}` in the \
             solution's package",
            own.package,
            own.version,
            all.unique().format(" ")
        )
    } else if added == "rand" {
        "help: run `cargo add rand@0.8 --no-default-features --features small_rng`, and in place of the \
         thread's generator use `rand::rngs::SmallRng::seed_from_u64(1)`, with `use rand::SeedableRng`"
            .into()
    } else {
        format!("help: `cargo add {added} --no-default-features` may do without it")
    }
}

/// The site's crates that `package` holds at another version. They have to move together: a new
/// `num` cannot be had beside `num-traits = "=0.2.11"`.
fn other_pins(site: &Site, package: &Package) -> Vec<&'static Crate> {
    let manifest = manifest_in(&package.folder).unwrap_or_default();
    let pin_of = |one: &Crate| {
        let entry = manifest.get("dependencies")?.get(one.package)?;
        entry.get("version").unwrap_or(entry).as_str()?.strip_prefix('=')
    };
    site.rust
        .crates
        .iter()
        .filter(|one| pin_of(one).is_some_and(|pin| pin != one.version))
        .collect()
}
