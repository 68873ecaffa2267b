//! Small questions about tokens. Working on tokens reaches into macros, where a parser does not.

pub use boj_harness::language::path_roots::{
    are_colons, inside, is_ident, is_punct, name, opens_path, statement,
};

use boj_harness::language::path_roots::path_roots as written_roots;
use proc_macro2::{Delimiter, TokenTree};
use std::collections::HashSet;
use std::ops::Range;

pub fn is_braces(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

pub fn range(token: &TokenTree) -> Range<usize> {
    token.span().byte_range()
}

pub fn string_value(token: &TokenTree) -> Option<String> {
    match token {
        TokenTree::Literal(literal) => match syn::Lit::new(literal.clone()) {
            syn::Lit::Str(string) => Some(string.value()),
            _ => None,
        },
        _ => None,
    }
}

/// Calls `visit` for every token at any depth, with the tokens before it and from it on.
pub fn walk(tokens: &[TokenTree], visit: &mut impl FnMut(&[TokenTree], &[TokenTree])) {
    for (index, token) in tokens.iter().enumerate() {
        visit(&tokens[..index], &tokens[index..]);
        if let TokenTree::Group(group) = token {
            walk(&inside(group), visit);
        }
    }
}

/// Every identifier at any depth.
pub fn names(tokens: &[TokenTree]) -> HashSet<String> {
    let mut names = HashSet::new();
    walk(tokens, &mut |_, rest| names.extend(name(&rest[0])));
    names
}

/// The names that may stand for a crate. Where a macro says `use $name`, so may any macro's argument.
pub fn path_roots(tokens: &[TokenTree]) -> HashSet<String> {
    let (mut roots, mut calls, mut imports_an_argument) =
        (written_roots(tokens), Vec::new(), false);
    walk(tokens, &mut |before, rest| match rest {
        [word, dollar, argument, ..] if is_ident(word, "use") && is_punct(dollar, '$') => {
            imports_an_argument |= !is_ident(argument, "crate");
        }
        [call @ TokenTree::Group(_), ..]
            if before.last().is_some_and(|last| is_punct(last, '!')) =>
        {
            calls.push(call.clone());
        }
        _ => {}
    });
    if imports_an_argument {
        roots.extend(names(&calls));
    }
    roots
}

/// An outer attribute: where it is, and what stands between its brackets.
pub struct Attribute {
    pub range: Range<usize>,
    pub content: Vec<TokenTree>,
}

impl Attribute {
    pub fn is(&self, word: &str) -> bool {
        self.content.first().is_some_and(|first| is_ident(first, word))
    }
}

/// `before`, less a `pub` or `pub(...)` at its end.
pub fn without_visibility(before: &[TokenTree]) -> &[TokenTree] {
    match before {
        [earlier @ .., word] | [earlier @ .., word, TokenTree::Group(_)]
            if is_ident(word, "pub") =>
        {
            earlier
        }
        _ => before,
    }
}

/// The attributes, last first, of the item whose keyword comes right after `before`.
pub fn attributes(before: &[TokenTree]) -> Vec<Attribute> {
    let mut before = without_visibility(before);
    let mut attributes = Vec::new();
    while let [earlier @ .., hash, brackets @ TokenTree::Group(group)] = before {
        if !is_punct(hash, '#') {
            break;
        }
        attributes.push(Attribute {
            range: range(hash).start..range(brackets).end,
            content: inside(group),
        });
        before = earlier;
    }
    attributes
}

/// Whether `before` ends with `name!` or `macro_rules! name`, so that a macro's tokens follow.
pub fn opens_macro(before: &[TokenTree]) -> bool {
    match before {
        [.., word, bang, _] if is_ident(word, "macro_rules") => is_punct(bang, '!'),
        [.., TokenTree::Ident(_), bang] => is_punct(bang, '!'),
        _ => false,
    }
}

/// If `tokens` start with `#[cfg(test)] mod $name { ... }`, how many they are.
pub fn test_module_in_a_macro(tokens: &[TokenTree]) -> Option<usize> {
    let [_, TokenTree::Group(attribute), keyword, dollar, _, body, ..] = tokens else {
        return None;
    };
    let is_module = is_ident(keyword, "mod") && is_punct(dollar, '$') && is_braces(body);
    (is_module && attribute.stream().to_string().replace(' ', "") == "cfg(test)").then_some(6)
}
