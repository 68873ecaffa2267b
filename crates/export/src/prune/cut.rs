//! Cuts the parts that are not kept out of the text. The rest stays as it was written.
//!
//! ```text
//! use std::cmp::{max, min};             use std::cmp::{max, min};
//! use crate::{gcd, lcm};                use crate::gcd;
//!                                 ->
//! // Not reached.                       /// Reached.
//! fn unused() {}                        fn used() {}
//!
//! /// Reached.
//! fn used() {}
//! ```

use super::tree::{Import, Kind, Part};
use crate::source::text::{Edits, Text};
use itertools::Itertools;
use std::ops::Range;

pub fn cut(text: &Text, root: &Part) -> Text {
    let mut edits = Edits::default();
    cut_inside(text.as_str(), root, &mut edits);
    text.edited(edits)
}

fn cut_inside(text: &str, parent: &Part, edits: &mut Edits) {
    let mut floor = parent.range.start;
    for (index, part) in parent.body.iter().enumerate() {
        let mut end = part.range.end;
        if !part.is_kept.get() {
            let follows_a_kept_part =
                parent.body[..index].iter().any(|earlier| earlier.is_kept.get());
            let lines = with_comments(text, floor, part.range.clone(), follows_a_kept_part);
            end = lines.end;
            edits.replace(lines, "");
        } else if let Kind::Use(path) = &part.kind {
            if part.body.iter().any(|leaf| !leaf.is_kept.get()) {
                edits.replace(path.clone(), kept_leaves(part));
            }
        } else if !matches!(part.kind, Kind::Dead) {
            cut_inside(text, part, edits);
        }
        floor = end;
    }
}

/// Widens a part that has its lines to itself to those lines, the comments above them, and the
/// blank lines on one side. Nothing before `floor` is taken.
fn with_comments(
    text: &str,
    floor: usize,
    part: Range<usize>,
    takes_blanks_above: bool,
) -> Range<usize> {
    let is_comment = |line: &str| {
        line.trim_start().starts_with("//")
            && !line.trim_start().starts_with("//!")
            && !line.contains("*/")
    };
    let is_blank = |line: &str| line.trim().is_empty();
    let line_start = text[..part.start].rfind('\n').map_or(0, |end| end + 1);
    let mut below = text[part.end..].split_inclusive('\n');
    let rest_of_line = below.next().unwrap_or_default();
    if !is_blank(&text[line_start..part.start])
        || !(is_blank(rest_of_line) || is_comment(rest_of_line))
    {
        return part;
    }

    let (mut start, mut end) = (line_start, part.end + rest_of_line.len());
    let mut take_above = |wanted: &dyn Fn(&str) -> bool| {
        while let Some(line) = text[..start].split_inclusive('\n').next_back() {
            if start - line.len() < floor || !wanted(line) {
                break;
            }
            start -= line.len();
        }
    };
    take_above(&is_comment);
    if takes_blanks_above {
        take_above(&is_blank);
    } else {
        end += below
            .take_while(|line| is_blank(line) && line.ends_with('\n'))
            .map(str::len)
            .sum::<usize>();
    }
    start..end
}

/// The path of a `use` statement, written anew.
fn kept_leaves(statement: &Part) -> String {
    let kept = statement.body.iter().filter(|leaf| leaf.is_kept.get());
    let imports: Vec<&Import> = kept
        .filter_map(|leaf| match &leaf.kind {
            Kind::Import(import) => Some(import),
            _ => None,
        })
        .collect();
    let Some(first) = imports.first() else { return "{}".into() };
    let is_shared = |&index: &usize| {
        imports.iter().all(|other| other.prefix.get(index) == first.prefix.get(index))
    };
    let shared = (0..first.prefix.len()).take_while(is_shared).count();
    let segments =
        |segments: &[String]| segments.iter().map(|segment| format!("{segment}::")).join("");
    let branch = |import: &&Import| {
        // A `self` is allowed only right inside braces.
        let needs_braces = import.leaf.split(' ').next() == Some("self")
            && (import.prefix.len() > shared || imports.len() == 1);
        let leaf = if needs_braces { format!("{{{}}}", import.leaf) } else { import.leaf.clone() };
        segments(&import.prefix[shared..]) + &leaf
    };
    let (trunk, branches) =
        (segments(&first.prefix[..shared]), imports.iter().map(branch).join(", "));
    if imports.len() == 1 {
        trunk + &branches
    } else {
        format!("{trunk}{{{branches}}}")
    }
}
