//! Prints a crate that is not the user's own as briefly as it can be.
//!
//! ```text
//! /// The larger one.
//! #[cfg(all())]                      ->    pub fn max(a:u8,b:u8)->u8{a.max(b)}
//! pub fn max(a: u8, b: u8) -> u8 {
//!     a.max(b)
//! }
//! ```

use crate::source::config::Config;
use crate::source::tokens::*;
use proc_macro2::{Delimiter, Group, Spacing, TokenTree};

/// Lines break at the next safe place after this many bytes, for editors and paste boxes.
const LINE_LENGTH: usize = 160;

/// Attributes that mean nothing in a module where every lint is allowed.
const IDLE: &str = "doc must_use allow warn expect deprecated no_std crate_name crate_type recursion_limit rustfmt";

pub fn compact(tokens: &[TokenTree]) -> String {
    let mut printer = Printer::default();
    printer.tokens(tokens, false);
    printer.new_line();
    printer.text
}

/// Prints tokens with a space only where two would otherwise run together.
#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
    previous: Option<TokenTree>,
}

impl Printer {
    fn tokens(&mut self, tokens: &[TokenTree], is_in_macro: bool) {
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            let (before, rest) = tokens.split_at(index);
            index += 1;
            if let Some(length) = test_module_in_a_macro(rest) {
                index += length - 1;
                continue;
            }
            match (idle_attribute(rest), token) {
                (Some((length, _)), _) if !is_in_macro => index += length - 1,
                // A macro may insist on a doc comment, but not on its words.
                (Some((2, true)), _) => {
                    self.bracket(" #[doc=\"\"]");
                    index += 1;
                }
                (_, TokenTree::Group(group)) => {
                    self.group(group, is_in_macro || opens_macro(before))
                }
                _ => self.token(token),
            }
        }
    }

    fn group(&mut self, group: &Group, is_in_macro: bool) {
        let (open, close) = match group.delimiter() {
            Delimiter::Brace => ("{", "}"),
            Delimiter::Bracket => ("[", "]"),
            Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
        };
        self.bracket(open);
        self.tokens(&inside(group), is_in_macro);
        self.bracket(close);
    }

    fn token(&mut self, token: &TokenTree) {
        if self.previous.as_ref().is_some_and(|previous| needs_space(previous, token)) {
            self.text.push(' ');
        }
        self.text += &token.to_string();
        self.previous = Some(token.clone());
        if self.text.ends_with([';', ',']) && self.text.len() - self.line_start > LINE_LENGTH {
            self.new_line();
        }
    }

    fn bracket(&mut self, bracket: &str) {
        self.text += bracket;
        self.previous = None;
    }

    fn new_line(&mut self) {
        if self.text.len() > self.line_start {
            self.text.push('\n');
        }
        (self.line_start, self.previous) = (self.text.len(), None);
    }
}

fn needs_space(previous: &TokenTree, next: &TokenTree) -> bool {
    let is_separator = |mark: char| mark == ',' || mark == ';';
    match (previous, next) {
        (TokenTree::Punct(first), TokenTree::Punct(second)) => {
            first.spacing() == Spacing::Alone
                && !is_separator(first.as_char())
                && !is_separator(second.as_char())
        }
        (TokenTree::Punct(_), _) => false,
        // `1 .max` is not `1.max`, and `name'a` and `name#` are reserved prefixes.
        (TokenTree::Literal(_), TokenTree::Punct(mark)) if mark.as_char() == '.' => true,
        (_, TokenTree::Punct(mark)) => matches!(mark.as_char(), '\'' | '#'),
        _ => true,
    }
}

/// If `tokens` start with an attribute that has no effect: how many tokens it takes, and whether
/// it is a doc comment.
fn idle_attribute(tokens: &[TokenTree]) -> Option<(usize, bool)> {
    let (length, content) = match tokens {
        [hash, TokenTree::Group(group), ..] if is_punct(hash, '#') => (2, inside(group)),
        [hash, bang, TokenTree::Group(group), ..] if is_punct(hash, '#') && is_punct(bang, '!') => {
            (3, inside(group))
        }
        _ => return None,
    };
    // The conditions that hold for this crate have become `all()` by now.
    let config = Config::default();
    let is_idle = match &content[..] {
        [word, _, TokenTree::Literal(_)] if is_ident(word, "doc") => return Some((length, true)),
        [word, TokenTree::Group(_)] if is_ident(word, "cfg") => {
            config.allows(&content) == Some(true)
        }
        [word, TokenTree::Group(arguments)] if is_ident(word, "cfg_attr") => {
            config.holds(inside(arguments).split(|token| is_punct(token, ',')).next()?)
                == Some(false)
        }
        [word, ..] => IDLE.split(' ').any(|idle| is_ident(word, idle)),
        [] => false,
    };
    is_idle.then_some((length, false))
}
