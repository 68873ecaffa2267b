//! The names that a piece of Rust gives a meaning itself, and that so stand for no crate.

use super::path_roots::{are_colons, inside, is_ident, is_punct, name, statement};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;

/// The modules of std that have the name of a well-known crate.
const ALSO_IN_STD: [&str; 2] = ["ascii", "num"];

/// Those that it declares with `mod`, makes with `as`, or imports from std.
pub fn own_names_in(code: &str) -> HashSet<String> {
    let tokens: TokenStream = code.parse().unwrap_or_default();
    let mut names = HashSet::new();
    add_own_names(&Vec::from_iter(tokens), &mut names);
    names
}

fn add_own_names(tokens: &[TokenTree], names: &mut HashSet<String>) {
    for index in 0..tokens.len() {
        match &tokens[index..] {
            [TokenTree::Group(group), ..] => add_own_names(&inside(group), names),
            [keyword, next, ..] if is_ident(keyword, "mod") || is_ident(keyword, "as") => {
                names.extend(name(next));
            }
            [keyword, rest @ ..] if is_ident(keyword, "use") => {
                if let [root, _, _, below @ ..] = statement(rest) {
                    if is_ident(root, "std") || is_ident(root, "core") {
                        add_imports(below, names);
                    }
                }
            }
            _ => {}
        }
    }
}

/// `path` is what follows `std::`.
fn add_imports(path: &[TokenTree], names: &mut HashSet<String>) {
    match path {
        [TokenTree::Group(list)] => {
            for item in inside(list).split(|token| is_punct(token, ',')) {
                add_imports(item, names);
            }
        }
        [star] if is_punct(star, '*') => names.extend(ALSO_IN_STD.map(String::from)),
        [module] => names.extend(name(module)),
        [module, first, second, TokenTree::Group(list)]
            if are_colons(first, second) && inside(list).iter().any(|it| is_ident(it, "self")) =>
        {
            names.extend(name(module));
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_the_files_own_if_it_declares_or_imports_it() {
        for (code, is_its_own) in [
            ("mod num {}", true),
            ("fn f() { use std::num; }", true),
            ("use std::{io, num};", true),
            ("use core::num::{self, Wrapping};", true),
            ("use std::*;", true),
            ("use mine::numbers as num;", true),
            ("use std::num::Wrapping; use num::Integer;", false),
            ("use std::{io::*, num::{Wrapping}};", false),
            ("// mod num\nuse num;", false),
        ] {
            assert_eq!(super::own_names_in(code).contains("num"), is_its_own, "{code}");
        }
    }
}
