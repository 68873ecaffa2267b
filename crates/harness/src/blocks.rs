//! Keeps the I/O blocks in the five solutions equal to src/input.rs and src/output.rs.

use anyhow::{Context, Result};
use std::path::Path;

/// The problems whose blocks follow the sources. A user's own copies are left alone.
pub const KEPT_CURRENT: [&str; 5] = ["1181", "11650", "11724", "11729", "5213"];

/// The text of a solution, with each I/O block that it has replaced by the block's source.
/// A block runs from its `// ---- Name block` heading to the first `}` in column one.
pub fn refreshed(root: &Path, solution: &str) -> Result<String> {
    let mut text = solution.to_string();
    for (file, name, heading) in [
        ("input.rs", "input", "// ---- Input block"),
        ("output.rs", "output", "// ---- Output block"),
    ] {
        if !text.contains(&format!("mod {name} {{")) {
            continue;
        }
        let start = text.find(heading).with_context(|| format!("`{heading}` is missing"))?;
        let length = text[start..].find("\n}\n").context("an I/O block has no closing brace")?;
        text.replace_range(start..start + length + 3, &read(&root.join("src").join(file))?);
    }
    Ok(text)
}

/// Reads source code, whichever line ends the editor gave it.
pub fn read(path: &Path) -> Result<String> {
    let text = std::fs::read_to_string(path);
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').lines().flat_map(|line| [line, "\n"]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_block_is_replaced() {
        let root = crate::cargo_env::package_folder().unwrap().join("../..");
        let block = read(&root.join("src/output.rs")).unwrap();
        let solution = |block: &str| format!("fn main() {{\n}}\n\n{block}\nfn after() {{\n}}\n");
        let drifted = solution(&block.replace("10_000", "1_000"));
        assert_ne!(drifted, solution(&block));
        assert_eq!(refreshed(&root, &drifted).unwrap(), solution(&block));
        assert!(refreshed(&root, "mod input {\n}\n").is_err());
    }
}
