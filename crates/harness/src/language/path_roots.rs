//! Which crates a piece of Rust may name. The tokens tell that, so a comment or a string never does.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::collections::HashSet;

/// See [`path_roots`]. A text that is not made of Rust's tokens has none, and will not compile.
pub fn path_roots_in(code: &str) -> HashSet<String> {
    let tokens: TokenStream = code.parse().unwrap_or_default();
    path_roots(&Vec::from_iter(tokens))
}

/// The names that may stand for a crate: those before a `::`, and those in a `use` or an
/// `extern crate`. A variable called `num` is not among them, and nor is `num` in `std::{num::*}`.
pub fn path_roots(tokens: &[TokenTree]) -> HashSet<String> {
    let mut roots = HashSet::new();
    add_roots(tokens, false, &mut roots);
    roots
}

fn add_roots(tokens: &[TokenTree], is_in_an_import: bool, roots: &mut HashSet<String>) {
    let mut end_of_the_import = if is_in_an_import { tokens.len() } else { 0 };
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        let is_imported = index < end_of_the_import;
        match token {
            _ if is_ident(token, "use") || is_ident(token, "extern") => {
                end_of_the_import = index + 1 + statement(after).len();
            }
            TokenTree::Group(group) => {
                let goes_on_a_path = group.delimiter() == Delimiter::Brace && !is_at_root(before);
                if !goes_on_a_path {
                    add_roots(&inside(group), is_imported, roots);
                }
            }
            TokenTree::Ident(_) if is_at_root(before) => {
                let is_in_a_path =
                    matches!(after, [first, second, ..] if are_colons(first, second));
                roots.extend(name(token).filter(|_| is_imported || is_in_a_path));
            }
            _ => {}
        }
    }
}

/// Whether what follows `before` is the first segment of its path.
fn is_at_root(before: &[TokenTree]) -> bool {
    !matches!(before, [earlier @ .., first, second] if are_colons(first, second) && !opens_path(earlier))
}

/// Whether a `::` that follows `before` opens a path, as in `use ::std`.
pub fn opens_path(before: &[TokenTree]) -> bool {
    const KEYWORDS: &str =
        "use as in for impl dyn mut let if else match while return break where const";
    match before {
        [.., word @ TokenTree::Ident(_)] => {
            KEYWORDS.split(' ').any(|keyword| is_ident(word, keyword))
        }
        // A `>` closes generics, unless it ends an arrow.
        [.., mark, last] if is_punct(last, '>') => is_punct(mark, '-') || is_punct(mark, '='),
        _ => true,
    }
}

pub fn is_ident(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

pub fn are_colons(first: &TokenTree, second: &TokenTree) -> bool {
    matches!(first, TokenTree::Punct(punct) if punct.spacing() == proc_macro2::Spacing::Joint)
        && is_punct(first, ':')
        && is_punct(second, ':')
}

pub fn inside(group: &Group) -> Vec<TokenTree> {
    group.stream().into_iter().collect()
}

/// An identifier's name, less the `r#` of a raw one.
pub fn name(token: &TokenTree) -> Option<String> {
    match token {
        TokenTree::Ident(ident) => Some(ident.to_string().trim_start_matches("r#").to_string()),
        _ => None,
    }
}

/// The tokens before the next semicolon; none if there is no semicolon.
pub fn statement(tokens: &[TokenTree]) -> &[TokenTree] {
    &tokens[..tokens.iter().position(|token| is_punct(token, ';')).unwrap_or(0)]
}
