//! Small questions about tokens. Working on tokens reaches into macros, where a parser does not.

use proc_macro2::{Delimiter, Group, TokenTree};
use std::collections::HashSet;
use std::ops::Range;

pub fn is_ident(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

pub fn is_braces(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

pub fn are_colons(first: &TokenTree, second: &TokenTree) -> bool {
    matches!(first, TokenTree::Punct(punct) if punct.spacing() == proc_macro2::Spacing::Joint)
        && is_punct(first, ':')
        && is_punct(second, ':')
}

pub fn range(token: &TokenTree) -> Range<usize> {
    token.span().byte_range()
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

/// The names that may stand for a crate: those before a `::`, and those in a `use` or an
/// `extern crate`. A variable called `num` is not among them.
pub fn path_roots(tokens: &[TokenTree]) -> HashSet<String> {
    let mut roots = HashSet::new();
    walk(tokens, &mut |before, rest| match rest {
        [word, after @ ..] if is_ident(word, "use") || is_ident(word, "extern") => {
            walk(statement(after), &mut |before, rest| {
                roots.extend(name(&rest[0]).filter(|_| is_at_root(before)))
            });
        }
        [word, first, second, ..] if are_colons(first, second) && is_at_root(before) => {
            roots.extend(name(word))
        }
        _ => {}
    });
    roots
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

/// The tokens before the next semicolon; none if there is no semicolon.
pub fn statement(tokens: &[TokenTree]) -> &[TokenTree] {
    &tokens[..tokens.iter().position(|token| is_punct(token, ';')).unwrap_or(0)]
}
