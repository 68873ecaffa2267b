//! Finds the source files under a root.

use crate::files::text::short_path;
use crate::language::Language;
use crate::store::project::is_checkout;
use anyhow::{anyhow, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::{DirEntry, WalkDir};

/// At any depth, as are hidden folders.
const LEFT_OUT: [&str; 4] = ["target", "testdata", "node_modules", "site-packages"];
const LEFT_OUT_OF_A_CHECKOUT: [&str; 5] = ["examples", "baselines", "crates", "tests", "docs"];

pub fn source_files(root: &Path) -> Result<Vec<PathBuf>> {
    let mut left_out = ignored_by_git(root);
    if is_checkout(root) {
        left_out.extend(LEFT_OUT_OF_A_CHECKOUT.map(|name| root.join(name)));
    }
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_clutter = name.starts_with('.') || LEFT_OUT.contains(&&*name);
        entry.depth() == 0 || !(is_clutter || left_out.contains(entry.path()))
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(root).into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|error| anyhow!("cannot list {}: {error}", short_path(root)))?;
        let is_file =
            entry.file_type().is_file() || (entry.path_is_symlink() && entry.path().is_file());
        if is_file && Language::by_extension(entry.path()).is_some() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Git itself is asked, so its rules hold exactly. Outside a repository it ignores nothing.
fn ignored_by_git(root: &Path) -> HashSet<PathBuf> {
    let mut git = Command::new("git");
    git.args(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
    let listed = git.current_dir(root).output().map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&listed).split_terminator('\0').map(|name| root.join(name)).collect()
}
