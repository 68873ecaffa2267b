//! A problem's ID, and the binary in src/bin that goes with it.

use crate::problem::folder::visible_entries;
use crate::site;
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// A binary with one of these names would stop every cargo command.
pub const RESERVED_BY_CARGO: [&str; 4] = ["build", "deps", "examples", "incremental"];

pub struct Binary {
    pub name: String,
    /// `src/bin/<name>.rs` or `src/bin/<name>/main.rs`
    pub source: PathBuf,
}

/// Every binary that cargo finds in src/bin.
pub fn binaries(root: &Path) -> Result<Vec<Binary>> {
    let mut binaries = Vec::new();
    for path in visible_entries(&root.join("src").join("bin"))? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if path.join("main.rs").exists() {
            binaries.push(Binary { name, source: path.join("main.rs") });
        } else if let Some(name) = name.strip_suffix(".rs") {
            binaries.push(Binary { name: name.into(), source: path });
        }
    }
    Ok(binaries)
}

/// A binary's name, less a leading `p` before a digit.
pub fn of_binary(name: &str) -> &str {
    name.strip_prefix('p').filter(|rest| starts_with_digit(rest)).unwrap_or(name)
}

/// What a new binary for this problem is called.
pub fn binary_name(id: &str) -> String {
    if starts_with_digit(id) {
        format!("p{id}")
    } else {
        id.to_string()
    }
}

/// The binaries that are called as a new one for this problem would be, with or without the `p`.
pub fn binaries_named(root: &Path, id: &str) -> Vec<Binary> {
    let folder = root.join("src").join("bin");
    let mut found = Vec::new();
    for name in [binary_name(id).as_str(), id].into_iter().dedup() {
        let forms = [folder.join(format!("{name}.rs")), folder.join(name).join("main.rs")];
        for source in forms.into_iter().filter(|source| source.exists()) {
            found.push(Binary { name: name.into(), source });
        }
    }
    found
}

/// Requires an ID to be a plain folder name on every system, and valid in a binary's name.
pub fn check(id: &str) -> Result<()> {
    let plain = id.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-');
    ensure!(
        plain && (1..=100).contains(&id.len()) && !id.starts_with('-'),
        "{id:?} is not a problem ID: use letters, digits, _ and -, as in 1000 or abc300_a"
    );
    ensure!(!is_device(id), "{id:?} is not a problem ID: Windows reserves it for a device");
    Ok(())
}

/// The ID of a problem's page, on a site that has a file in [`site`].
pub fn of_page(url: &str, title: &str) -> Option<String> {
    let id = site::id_on_page(url, title)?;
    Some(of_binary(&id).to_string()).filter(|id| is_usable(id))
}

/// Whether a new problem may have this ID.
pub fn is_usable(id: &str) -> bool {
    check(id).is_ok() && !RESERVED_BY_CARGO.contains(&id)
}

/// Whether Windows takes this file name for a device, whatever its extension.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    port.is_some_and(|number| number.parse().is_ok_and(char::is_numeric))
        || ["con", "prn", "aux", "nul"].contains(&stem.as_str())
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_binarys_name_leads_back_to_its_id() {
        for id in ["abc300_a", "prime", "p", "pp1", "954G"] {
            assert_eq!(of_binary(&binary_name(id)), id);
        }
    }

    #[test]
    fn an_id_cannot_leave_its_folder() {
        for id in ["", "..", "../1", "1/..", "1\\2", "/1", "-1", "1 2", "c:", "con", "LPT1", "com²"]
        {
            assert!(check(id).is_err(), "{id:?}");
        }
        for id in ["1850A", "abc300_a", "com10", "컴퓨터"] {
            check(id).unwrap();
        }
    }
}
