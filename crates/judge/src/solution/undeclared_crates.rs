//! The judge builds a solution with its site's crates, while cargo has only the package's.

use boj_harness::compile::{Builder, Program, Source};
use boj_harness::files::text::whole_path;
use boj_harness::language::own_names::own_names_in;
use boj_harness::language::package::Package;
use boj_harness::site::rust::Crate;
use itertools::Itertools;

/// One binary that cargo cannot build stops `cargo test` for its whole package.
pub fn warn(builder: &Builder, source: &Source, program: &Program) {
    if !source.language.is_rust() {
        return;
    }
    let mut missing = source.site.rust.crates_named_in(&String::from_utf8_lossy(&source.bytes));
    let Some(package) = Package::of(&source.path, &builder.project) else { return };
    missing.retain(|one| !package.has_crate(one.package) && !package.has_crate(&one.name()));
    if missing.is_empty() || !whole_path(&source.path).is_ok_and(|path| package.builds(&path)) {
        return;
    }
    // In the export, a library of the user's that has such a name is a module too.
    let own_names = own_names_in(&String::from_utf8_lossy(&program.submitted));
    missing.retain(|one| !own_names.contains(&one.name()));
    if !missing.is_empty() {
        builder.warn_once(&format!(
            "for cargo to build what uses {}, run `cargo add {}` in {}",
            missing.iter().map(|one| one.name()).join(" and "),
            missing.into_iter().map(Crate::to_add).join(" "),
            package.folder.display()
        ));
    }
}
