//! Takes one library through the first stages. That is slower than to compile what is kept of
//! it, so the result is remembered.

use crate::locate::{self, Build};
use crate::text::Text;
use crate::unit::Crate;
use crate::{attributes, flatten, notice};
use anyhow::Result;
use boj_harness::store::fingerprint::Used;
use boj_harness::store::memo::Memo;
use boj_harness::store::project::Project;
use boj_harness::store::shelf::Shelf;
use cargo_metadata::{Artifact, Edition, Package};
use std::path::Path;

/// `used` gets the library's files.
pub fn library(
    project: &Project,
    build: &Build,
    library: &Artifact,
    used: &Used,
) -> Result<(Crate, Package)> {
    // The user's own files are named from the current folder, and may depend on the workspace.
    let own = locate::is_own(library).then(|| (&build.state, std::env::current_dir().ok()));
    let script = build
        .script(&library.package_id)
        .map(|script| (&script.cfgs, &script.env, &script.out_dir));
    let shelf = Shelf::of(project, library.manifest_path.as_ref());
    let memo = Memo::new(shelf, "parsed", (&library.features, script, own));
    let (read, files) = match memo.recall() {
        Some(remembered) => (remembered.value, remembered.files),
        None => {
            let read = read(build, library)?;
            let files = read.0.config.used.files();
            memo.keep(&read, files.clone());
            (read, files)
        }
    };
    files.iter().for_each(|file| used.add(file));
    Ok(read)
}

fn read(build: &Build, library: &Artifact) -> Result<(Crate, Package)> {
    let package = locate::package(library.manifest_path.with_file_name("").as_ref())?;
    let config = build.config(&package, &library.package_id, &library.features);
    config.used.add(library.manifest_path.as_ref());
    let (file, is_own): (&Path, _) = (library.target.src_path.as_ref(), locate::is_own(library));
    let text = if is_proconio_derive(library) {
        // Their uses have been expanded. Imports of them lead here, and are pruned with these.
        Text::from(attributes::NAMES.map(|name| format!("pub fn {name}() {{}}")).concat())
    } else if is_own {
        attributes::expand(&flatten::flatten(file, &Text::read(file)?, &config)?)
    } else {
        flatten::flatten(file, &Text::read(file)?, &config)?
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
