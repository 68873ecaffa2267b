//! The I/O blocks that end a solution, as copies of src/input.rs and src/output.rs.
//!
//! A block runs from its heading to the first `}` in column one. Inside it, a line such as
//! ``// -- For `pairs` --`` opens a section that only a solution which calls `pairs` carries. If it
//! names several methods, a call of any one is enough.

use crate::files::text;
use anyhow::{Context, Result};
use std::ops::Range;
use std::path::Path;

const INPUT_HEADING: &str = "// ---- Input block";
const OUTPUT_HEADING: &str = "// ---- Output block";
const SECTION_OPENING: &str = "\n    // -- For `";
const BLOCK_END: &str = "\n}\n";

pub fn carries_input_block(solution: &Path) -> bool {
    read(solution).is_ok_and(|text| text.contains(INPUT_HEADING))
}

/// The text of a solution, with each block that it has copied afresh from its source.
pub fn refreshed(root: &Path, solution: &str) -> Result<String> {
    let mut text = solution.to_string();
    for (file, heading) in [("input.rs", INPUT_HEADING), ("output.rs", OUTPUT_HEADING)] {
        let Some(block) = find_block(&text, heading)? else { continue };
        let own_code = [&text[..block.start], &text[block.end..]].concat();
        let source = read(&root.join("src").join(file))?;
        text.replace_range(block, &sections_called(&source, &own_code));
    }
    Ok(text)
}

fn find_block(text: &str, heading: &str) -> Result<Option<Range<usize>>> {
    let Some(start) = text.find(heading) else { return Ok(None) };
    let length = text[start..].find(BLOCK_END).context("an I/O block has no closing brace")?;
    Ok(Some(start..start + length + BLOCK_END.len()))
}

fn sections_called(block: &str, own_code: &str) -> String {
    let inside = block.trim_end().trim_end_matches('}');
    let mut sections = inside.split(SECTION_OPENING);
    let mut kept = sections.next().unwrap_or_default().to_string();
    for section in sections {
        let heading = section.lines().next().unwrap_or_default();
        let mut methods = heading.split('`').step_by(2);
        if methods.any(|method| own_code.contains(&format!(".{method}("))) {
            kept += SECTION_OPENING;
            kept += section;
        }
    }
    kept + "}\n"
}

/// Reads source code, whichever line ends the editor gave it.
pub fn read(path: &Path) -> Result<String> {
    let text = text::read(path, text::decode)?;
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn root() -> std::path::PathBuf {
        crate::checkout::cargo_env::package_folder().unwrap().join("../..")
    }

    #[test]
    fn only_the_block_is_replaced() {
        let block = read(&root().join("src/output.rs")).unwrap();
        let solution = |block: &str| format!("fn main() {{\n}}\n\n{block}\nfn after() {{\n}}\n");
        let drifted = solution(&block.replace("10_000", "1_000"));
        assert_ne!(drifted, solution(&block));
        assert_eq!(refreshed(&root(), &drifted).unwrap(), solution(&block));
        assert!(refreshed(&root(), "// ---- Input block\nmod input {\n").is_err());
    }

    #[test]
    fn a_solution_carries_only_what_it_calls() {
        let block = read(&root().join("src/input.rs")).unwrap();
        let carried = |calls: &str| {
            let text = refreshed(&root(), &format!("{calls}\n{block}")).unwrap();
            ["fn number", "fn past_line_end", "fn pairs", "fn words"].map(|f| text.contains(f))
        };
        assert_eq!(carried(""), [true, false, false, false]);
        assert_eq!(carried("input.pairs("), [true, true, true, false]);
        assert_eq!(carried("input.words("), [true, true, false, true]);
        assert_eq!(carried("input.pairs( input.words("), [true, true, true, true]);
    }
}
