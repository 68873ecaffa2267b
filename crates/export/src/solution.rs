//! The user's file: which crates it names, and the few edits that let it find them as modules.
//!
//! It is read as tokens, not parsed, so that rustc gets to report its syntax errors. No edit
//! adds or removes a line, and code at the root that only has `use` lines needs none.

use super::tree::{is_ident, is_punct, starts_path};
use super::{BUNDLE, CRATES};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Default)]
pub struct Solution {
    pub text: String,
    pub tokens: TokenStream,
    pub crates: BTreeSet<&'static str>,
    /// The crates whose macros `#[macro_use] extern crate` makes visible everywhere.
    pub macro_use: BTreeSet<&'static str>,
}

#[derive(Default)]
struct Scan {
    crates: BTreeSet<&'static str>,
    macro_use: BTreeSet<&'static str>,
    /// Modules that bear a crate's name, as in a file that is already an export.
    own_modules: BTreeSet<&'static str>,
    edits: Vec<(Range<usize>, String)>,
    /// Where each module's closing brace is, and whether the module names a crate.
    module_ends: Vec<(usize, bool)>,
    /// A user's macro names a crate, so any module that calls it does too.
    named_in_macro: bool,
}

impl Solution {
    pub fn read(source: &str) -> Self {
        let mut text = source.trim_start_matches('\u{feff}').to_string();
        let Ok(tokens) = text.parse::<TokenStream>() else { return Self::default() };
        let mut scan = Scan::default();
        scan.visit(tokens.clone());

        let everywhere = scan.named_in_macro || !scan.macro_use.is_empty();
        for &(end, _) in scan.module_ends.iter().filter(|&&(_, named)| named || everywhere) {
            scan.edits
                .push((end..end, format!("#[allow(unused_imports)] use crate::{BUNDLE}::*; ")));
        }
        scan.edits.sort_by_key(|(range, _)| range.start);
        for (range, replacement) in scan.edits.into_iter().rev() {
            let line_ends = "\n".repeat(text[range.clone()].matches('\n').count());
            text.replace_range(range, &(line_ends + &replacement));
        }
        Self { text, tokens, crates: &scan.crates - &scan.own_modules, macro_use: scan.macro_use }
    }
}

impl Scan {
    /// Returns whether these tokens name a crate.
    fn visit(&mut self, tokens: TokenStream) -> bool {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut named = false;
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            if let TokenTree::Group(group) = token {
                let inside = self.visit(group.stream());
                named |= inside;
                match before {
                    [.., keyword, _, _] if is_ident(keyword, "macro_rules") => {
                        self.named_in_macro |= inside
                    }
                    [.., keyword, _] | [.., keyword, TokenTree::Punct(_), _]
                        if is_ident(keyword, "mod") && group.delimiter() == Delimiter::Brace =>
                    {
                        self.module_ends.push((group.span_close().byte_range().start, inside));
                    }
                    _ => {}
                }
            } else if let Some(name) = CRATES.into_iter().find(|name| is_ident(token, name)) {
                if self.is_crate(name, before, token, after) {
                    self.crates.insert(name);
                    named = true;
                }
            }
        }
        named
    }

    /// Whether this word stands for the crate. Plans the edit that it needs, if any.
    fn is_crate(
        &mut self,
        name: &'static str,
        before: &[TokenTree],
        word: &TokenTree,
        after: &[TokenTree],
    ) -> bool {
        let start = |token: &TokenTree| token.span().byte_range().start;
        match before {
            [.., keyword] if is_ident(keyword, "mod") => {
                self.own_modules.insert(name);
                return false;
            }
            [earlier @ .., first, second]
                if is_ident(first, "extern") && is_ident(second, "crate") =>
            {
                self.edits.push((start(first)..start(word), format!("use crate::{BUNDLE}::")));
                self.replace_macro_use(name, earlier);
            }
            [earlier @ .., first, second] if is_punct(first, ':') && is_punct(second, ':') => {
                if !starts_path(earlier.last()) {
                    return false;
                }
                self.edits.push((start(first)..start(first), format!("crate::{BUNDLE}")));
            }
            [.., keyword] if is_ident(keyword, "use") => {}
            _ => {
                return matches!(after, [first, second, ..] if is_punct(first, ':') && is_punct(second, ':'))
            }
        }
        true
    }

    /// Looks through the attributes that end `before`.
    fn replace_macro_use(&mut self, name: &'static str, mut before: &[TokenTree]) {
        while let [earlier @ .., TokenTree::Punct(_), TokenTree::Group(attribute)] = before {
            if attribute
                .stream()
                .into_iter()
                .next()
                .is_some_and(|word| is_ident(&word, "macro_use"))
            {
                self.macro_use.insert(name);
                self.edits.push((attribute.span().byte_range(), "[allow(unused_imports)]".into()));
            }
            before = earlier;
        }
    }
}
