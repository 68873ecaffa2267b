//! Finds the newer syntax that contest code has, which Clippy's check of versions does not know.
//! Each kind is told by its tokens, so it is found inside `println!` too.

use super::Finding;
use crate::source::text::Text;
use crate::source::tokens::*;
use boj_harness::language::version::Version;
use proc_macro2::{Spacing, TokenTree};
use std::collections::HashSet;

const NEW_IN_THE_PRELUDE: [&str; 4] = ["size_of", "size_of_val", "align_of", "align_of_val"];

/// Whatever version each needs.
pub fn findings(text: &Text, tokens: &[TokenTree]) -> Vec<Finding> {
    let mut search =
        Search { text, own_macros: HashSet::new(), in_scope: HashSet::new(), found: Vec::new() };
    walk(tokens, &mut |before, rest| search.note_names(before, rest));
    search.level(tokens, true, false);
    search.found
}

struct Search<'a> {
    text: &'a Text,
    /// Any of them may drop what it is given.
    own_macros: HashSet<String>,
    /// Those of [`NEW_IN_THE_PRELUDE`] that may be imported or defined, each with the file that does so.
    in_scope: HashSet<(&'static str, Option<&'a str>)>,
    found: Vec<Finding>,
}

impl Search<'_> {
    fn note_names(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        if matches!(before, [.., word, _] if is_ident(word, "macro_rules")) {
            self.own_macros.extend(name(&rest[0]));
        }
        let is_a_glob =
            |tokens: &[TokenTree]| tokens.iter().any(|one| one.to_string().contains('*'));
        for function in NEW_IN_THE_PRELUDE {
            let is_named = is_ident(&rest[0], function) && !is_a_call(before, rest);
            if is_named || (is_ident(&rest[0], "mem") && is_a_glob(&rest[..rest.len().min(4)])) {
                self.in_scope.insert((function, self.text.file_at(range(&rest[0]).start)));
            }
        }
    }

    /// `is_compiled` is false where a `cfg` or a macro may leave the tokens out. `is_a_block` is
    /// false for a macro's own tokens, among which a `=>` need not be a `match`'s.
    fn level(&mut self, tokens: &[TokenTree], is_compiled: bool, is_a_block: bool) {
        let mut is_under_a_cfg = false;
        for (index, token) in tokens.iter().enumerate() {
            let (before, rest) = tokens.split_at(index);
            let is_certain = is_compiled && !is_under_a_cfg;
            if let Some((what, minor)) = self.syntax_at(before, rest, is_a_block) {
                let (place, since) = (self.text.place(range(token).start), Version::new(minor));
                self.found.push(Finding::needing(place, &what, since, is_certain));
            }
            if let TokenTree::Group(group) = token {
                let content = inside(group);
                is_under_a_cfg |= content.first().is_some_and(|first| is_ident(first, "cfg"));
                match macro_before(before) {
                    // Its `const { }` is a part of the macro, and much older.
                    Some(name) if name == "thread_local" => {}
                    Some(name) if self.own_macros.contains(&name) => {
                        self.level(&content, false, false)
                    }
                    name => self.level(&content, is_certain, name.is_none() && is_braces(token)),
                }
            }
            is_under_a_cfg &= !is_braces(token) && !is_punct(token, ';');
        }
    }

    /// What starts at `rest[0]`, and the minor version that brought it.
    fn syntax_at(
        &self,
        before: &[TokenTree],
        rest: &[TokenTree],
        is_a_block: bool,
    ) -> Option<(String, u32)> {
        let token = &rest[0];
        if let Some(function) = NEW_IN_THE_PRELUDE.into_iter().find(|one| is_ident(token, one)) {
            let is_bare = !matches!(before, [.., value, dot] if is_punct(dot, '.') && !is_punct(value, '.'))
                && !matches!(before, [.., first, second] if are_colons(first, second));
            // A bundled crate's import does not reach the user's files.
            let file = self.text.file_at(range(token).start);
            let is_a_crates = |file: Option<&str>| file.is_some_and(|file| file.starts_with('<'));
            let is_in_scope = (self.in_scope.iter())
                .any(|&(one, its)| one == function && (!is_a_crates(its) || is_a_crates(file)));
            let is_new = is_bare && is_a_call(before, rest) && !is_in_scope;
            return is_new
                .then(|| (format!("`{function}` with no `use std::mem::{function};`"), 80));
        }
        if is_ident(token, "const") && rest.get(1).is_some_and(is_braces) {
            return Some(("an inline `const { }`".into(), 79));
        }
        if is_ident(token, "let") && is_in_a_chain(before, rest) {
            return Some(("a `let` in a chain of `&&`".into(), 88));
        }
        has_an_exclusive_range(&pattern_at(before, rest, is_a_block))
            .then(|| ("a range pattern with `..` in place of `..=`".into(), 80))
    }
}

/// For `name!` or `macro_rules! name`.
fn macro_before(before: &[TokenTree]) -> Option<String> {
    before.iter().rev().find_map(name).filter(|_| opens_macro(before))
}

fn is_a_call(before: &[TokenTree], rest: &[TokenTree]) -> bool {
    let has_arguments = match rest {
        [_, TokenTree::Group(_), ..] => true,
        [_, first, second, ..] => are_colons(first, second),
        _ => false,
    };
    has_arguments && !before.last().is_some_and(|last| is_ident(last, "fn"))
}

/// Whether `tokens` start with this operator of two marks.
fn starts_with(tokens: &[TokenTree], marks: [char; 2]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == marks[0] && first.spacing() == Spacing::Joint && is_punct(second, marks[1]))
}

fn is_in_a_chain(before: &[TokenTree], rest: &[TokenTree]) -> bool {
    if !before.last().is_some_and(|last| is_ident(last, "if") || is_ident(last, "while")) {
        return starts_with(&before[before.len().saturating_sub(2)..], ['&', '&']);
    }
    let value = rest.iter().skip_while(|token| !is_punct(token, '='));
    let value = Vec::from_iter(value.take_while(|token| !is_braces(token)).cloned());
    // After another operator, `&&` takes two references.
    let joins = |three: &[TokenTree]| {
        let ends_a_value = !matches!(three[0], TokenTree::Punct(_)) || is_punct(&three[0], '?');
        ends_a_value && starts_with(&three[1..], ['&', '&'])
    };
    value.windows(3).any(joins)
}

/// The pattern of the `let` or the `matches!` at `rest[0]`, or of the arm whose `=>` is there.
fn pattern_at(before: &[TokenTree], rest: &[TokenTree], is_a_block: bool) -> Vec<TokenTree> {
    match rest {
        [word, after @ ..] if is_ident(word, "let") => {
            // The `=` of a `..=` ends it early, which only hides what follows.
            let is_in_it = |token: &&TokenTree| !is_punct(token, '=') && !is_punct(token, ';');
            after.iter().take_while(is_in_it).cloned().collect()
        }
        [word, _, TokenTree::Group(arguments), ..] if is_ident(word, "matches") => {
            let after_the_value =
                inside(arguments).into_iter().skip_while(|one| !is_punct(one, ','));
            after_the_value.take_while(|token| !is_ident(token, "if")).collect()
        }
        _ if is_a_block && starts_with(rest, ['=', '>']) => {
            // The arm before it has ended with a comma or a block.
            let earlier = &before[..before.len().saturating_sub(1)];
            let start = earlier.iter().rposition(|token| is_punct(token, ',') || is_braces(token));
            let arm = before[start.map_or(0, |end| end + 1)..].iter();
            arm.take_while(|token| !is_ident(token, "if")).cloned().collect()
        }
        _ => Vec::new(),
    }
}

/// `1..5` or `..LIMIT`; but not `1..=5`, `5..` or the `..` of `[first, .., last]`.
fn has_an_exclusive_range(pattern: &[TokenTree]) -> bool {
    let mut has_one = false;
    walk(pattern, &mut |_, rest| {
        let is_a_bound =
            |end: &TokenTree| !matches!(end, TokenTree::Punct(_)) || is_punct(end, '-');
        has_one |= starts_with(rest, ['.', '.']) && rest.get(2).is_some_and(is_a_bound);
    });
    has_one
}
