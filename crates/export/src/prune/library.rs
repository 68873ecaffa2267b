//! Reads and parses one library. That is slower than to compile what is kept of
//! it, so the result is remembered.

use super::parsed_crate::Crate;
use crate::cargo::report::Build;
use crate::cargo::{notice, packages};
use crate::source::text::Text;
use crate::source::{attributes, flatten};
use anyhow::Result;
use boj_harness::store::memo::Memo;
use boj_harness::store::project::Project;
use boj_harness::store::shelf::Shelf;
use boj_harness::store::snapshot::Snapshot;
use cargo_metadata::{Artifact, Edition, Package};
use std::path::Path;

/// `snapshot` gets the library's files.
pub fn read(
    project: &Project,
    build: &Build,
    library: &Artifact,
    has_debug_assertions: bool,
    snapshot: &Snapshot,
) -> Result<(Crate, Package)> {
    // The user's own files are named from the current folder, and may depend on the workspace.
    let own = packages::is_own(library).then(|| (&build.state, std::env::current_dir().ok()));
    let script = build
        .script(&library.package_id)
        .map(|script| (&script.cfgs, &script.env, &script.out_dir));
    let shelf = Shelf::of(project, library.manifest_path.as_ref());
    let name = if has_debug_assertions { "parsed-debug" } else { "parsed" };
    let memo = Memo::new(shelf, name, (&library.features, script, own, build.site_name()));
    if let Some((read, files)) = memo.recall() {
        snapshot.include(&files);
        return Ok(read);
    }
    let files = Snapshot::default();
    let read = read_anew(build, library, has_debug_assertions, &files);
    snapshot.include(&files);
    read.inspect(|read| memo.keep(read, &files))
}

fn read_anew(
    build: &Build,
    library: &Artifact,
    has_debug_assertions: bool,
    files: &Snapshot,
) -> Result<(Crate, Package)> {
    files.add(library.manifest_path.as_ref());
    let folder = library.manifest_path.with_file_name("");
    let package = packages::package(folder.as_ref(), &packages::folder_of(&build.root))?;
    let mut config = build.config(&package, &library.package_id, &library.features);
    config.snapshot = files.clone();
    config.has_debug_assertions = has_debug_assertions;
    let (file, is_own): (&Path, _) = (library.target.src_path.as_ref(), packages::is_own(library));
    let text = if is_proconio_derive(library) {
        // Their uses have been expanded. Imports of them lead here, and are pruned with these.
        Text::from(attributes::NAMES.map(|name| format!("pub fn {name}() {{}}")).concat())
    } else if is_own {
        attributes::expand(&flatten::read(file, &config)?)
    } else {
        flatten::read(file, &config)?
    };
    let notice = if is_own { None } else { Some(notice::of(&package, file)?) };
    let mut loaded = Crate::load(text, config, notice, None)?;
    loaded.is_2015 = library.target.edition == Edition::E2015;
    if !is_own {
        // It is printed anew, so no message will lead to its lines.
        loaded.text.forget_origins();
    }
    Ok((loaded, package))
}

pub fn is_proconio_derive(library: &Artifact) -> bool {
    library.target.name.replace('-', "_") == "proconio_derive"
}
