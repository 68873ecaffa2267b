//! The licence notice that goes with a crate's code.

use anyhow::Result;
use cargo_metadata::Package;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// These ask for no notice, and their texts are long.
const PUBLIC_DOMAIN: [&str; 3] = ["CC0-1.0", "Unlicense", "0BSD"];

/// Its name, version and licence, as comment lines.
pub fn of(package: &Package, root_file: &Path) -> Result<String> {
    let Package { name, version, license, repository, .. } = package;
    let about = [license, repository].into_iter().flatten().join(", ");
    let mut lines = vec![format!("{name} {version} ({about})")];
    let is_free =
        |terms: &String| terms.split(" OR ").any(|choice| PUBLIC_DOMAIN.contains(&choice));
    if !license.as_ref().is_some_and(is_free) {
        let terms = match licence_file(package)? {
            Some(file) => String::from_utf8_lossy(&std::fs::read(file)?).into_owned(),
            // proconio ships no licence file: its notice is the comment that opens lib.rs.
            None => opening_comment(&std::fs::read_to_string(root_file)?),
        };
        lines.push(terms.trim().replace("\r\n", "\n"));
    }
    // Every kind of line end is cut at, so that no text can leave the comment.
    let lines = lines.iter().filter(|text| !text.is_empty()).join("\n\n");
    Ok(lines
        .split(['\n', '\r'])
        .map(|line| format!("// {line}").trim_end().to_string() + "\n")
        .collect())
}

/// Where there is a choice, the shortest.
fn licence_file(package: &Package) -> Result<Option<PathBuf>> {
    if let Some(file) = package.license_file() {
        return Ok(Some(file.into()));
    }
    let entries =
        super::packages::folder_of(package).read_dir()?.flatten().map(|entry| entry.path());
    let is_licence = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        path.is_file()
            && ["LICENSE", "LICENCE", "COPYING"].iter().any(|start| name.starts_with(start))
    };
    // A COPYING beside other files only points to them.
    let rank =
        |path: &PathBuf| (path.ends_with("COPYING"), path.metadata().map_or(0, |file| file.len()));
    Ok(entries.filter(is_licence).min_by_key(rank))
}

fn opening_comment(source: &str) -> String {
    let comment = source.lines().take_while(|line| *line == "//" || line.starts_with("// "));
    comment.map(|line| line[2..].trim_start()).join("\n")
}
