//! In each crate of the tools, a folder uses only what stands before it in that crate's order.

use boj_harness::checkout::cargo_env;
use boj_harness::language::path_roots::{are_colons, inside, is_ident, is_punct, name};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

const HARNESS: &str = "files verdict store language built_in site problem other_tools collection \
                       compile run referee checkout";

#[test]
fn in_the_harness() {
    assert_imports_go_down("harness", HARNESS);
}

#[test]
fn in_the_checking_crate() {
    assert_imports_go_down("checking", "verdict built_in");
}

#[test]
fn in_the_exporter() {
    assert_imports_go_down("export", "source request cargo check prune bundle");
}

#[test]
fn in_the_judge() {
    assert_imports_go_down("judge", "status parallel terminal solution create commands");
}

#[test]
fn the_guard_sees_every_way_to_name_a_higher_folder() {
    for code in [
        "use crate::referee::R;",
        "use crate::{referee::R};",
        "use crate::{files::text, referee};",
        "fn f() { crate::referee::g() }",
        "fn f() { assert!(crate :: referee::g()) }",
        "use super::super::referee::R;",
        "mod inner { use super::super::super::referee::R; }",
        "#[cfg(test)] mod tests {} use crate::referee::R;",
    ] {
        assert_eq!(forbidden(code, HARNESS, "run", 2), ["referee"], "{code}");
    }
    assert_eq!(forbidden("use crate::*;", HARNESS, "run", 2), ["*"]);
    for code in [
        "use crate::{files::text, run::referee}; pub(crate) fn f() {}",
        "use super::referee; // crate::referee",
        "#[cfg(test)] mod tests { use crate::referee::R; }",
    ] {
        assert!(forbidden(code, HARNESS, "run", 2).is_empty(), "{code}");
    }
}

fn assert_imports_go_down(package: &str, from_the_lowest: &str) {
    let root = cargo_env::package_folder().unwrap().with_file_name(package).join("src");
    let mut checked = 0;
    for entry in WalkDir::new(&root).into_iter().map(Result::unwrap) {
        let module = entry.path().strip_prefix(&root).unwrap().with_extension("");
        let mut names = Vec::from_iter(module.iter().map(|name| name.to_str().unwrap()));
        names.retain(|name| *name != "mod");
        let is_exempt = matches!(names[..], ["lib" | "main"] | ["bin", ..] | [.., "tests"]);
        if entry.file_type().is_dir() || is_exempt {
            continue;
        }
        let code = std::fs::read_to_string(entry.path()).unwrap();
        let found = forbidden(&code, from_the_lowest, names[0], names.len());
        assert!(found.is_empty(), "{} uses {found:?}", entry.path().display());
        checked += 1;
    }
    assert!(checked > 0);
}

/// What `code` takes from its crate's root, and may not. Its module is `depth` levels down.
fn forbidden(code: &str, from_the_lowest: &str, own: &str, depth: usize) -> Vec<String> {
    let order = Vec::from_iter(from_the_lowest.split(' '));
    let level = order.iter().position(|name| *name == own).expect("a folder is not in the order");
    let mut used =
        taken_from_the_root(&Vec::from_iter(code.parse::<TokenStream>().unwrap()), depth);
    used.retain(|name| !order[..=level].contains(&name.as_str()));
    used
}

fn taken_from_the_root(tokens: &[TokenTree], depth: usize) -> Vec<String> {
    let (mut taken, mut supers_in_a_row) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        if is_ident(token, "super") {
            supers_in_a_row += 1;
        } else if !is_punct(token, ':') {
            supers_in_a_row = 0;
        }
        let is_the_root =
            is_ident(token, "crate") || (is_ident(token, "super") && supers_in_a_row == depth);
        match (&tokens[..index], &tokens[index..]) {
            (_, [_, first, second, next, ..]) if is_the_root && are_colons(first, second) => {
                taken.extend(first_segments(next));
            }
            ([.., keyword, module], [TokenTree::Group(body), ..]) if is_ident(keyword, "mod") => {
                let body = if is_ident(module, "tests") { Vec::new() } else { inside(body) };
                taken.extend(taken_from_the_root(&body, depth + 1));
            }
            (_, [TokenTree::Group(group), ..]) => {
                taken.extend(taken_from_the_root(&inside(group), depth));
            }
            _ => {}
        }
    }
    taken
}

/// Of `a`, or of `{a::b, c}`.
fn first_segments(token: &TokenTree) -> Vec<String> {
    let TokenTree::Group(group) = token else {
        return vec![name(token).unwrap_or(token.to_string())];
    };
    let tokens = inside(group);
    let paths = tokens.split(|token| is_punct(token, ','));
    paths.filter_map(<[_]>::first).flat_map(first_segments).collect()
}
