//! Edits a crate so that it works as a module of the exported file.
//!
//! ```text
//! pub(crate) fn f() {                   pub(in crate::__bundled::boj) fn f() {
//!     crate::g(::num::one())      ->        crate::__bundled::boj::g(crate::__bundled::num::one())
//! }                                     }
//! #[cfg(feature = "std")]               #[cfg(all())]
//! #![deny(unused)]                      #![warn(unused)]
//! ```
//!
//! What a crate has in every module without asking is put back by [`super::scopes`].

use crate::prune::parsed_crate::Piece;
use crate::source::text::Edits;
use crate::source::tokens::*;
use boj_harness::site::Site;
use proc_macro2::{Delimiter, TokenTree};
use std::collections::{HashMap, HashSet};

pub struct Adapter<'a> {
    pub piece: &'a Piece<'a>,
    /// The path of the module that holds the crates.
    pub bundle: &'a str,
    /// The path of this crate's root: just `crate` for the solution.
    pub root: String,
    pub site: &'a Site,
    /// Those of every crate in the export.
    pub exported_macros: &'a HashSet<String>,
    /// Maps the path of each crate that has any to its own.
    pub macros_by_crate: &'a HashMap<String, HashSet<String>>,
}

impl Adapter<'_> {
    pub fn is_solution(&self) -> bool {
        self.root == "crate"
    }

    /// Where the crate that goes by this name is now.
    pub fn path_of(&self, name: &str) -> Option<String> {
        self.piece.modules.get(name).map(|module| format!("{}::{module}", self.bundle))
    }

    pub fn adapt(&self, tokens: &[TokenTree], edits: &mut Edits) {
        walk(tokens, &mut |before, rest| {
            self.redirect_paths(before, rest, edits);
            self.settle_conditions(before, rest, edits);
            self.prefer_the_bundled(before, rest, edits);
            soften_lints(before, rest, edits);
            if !self.is_solution() {
                self.narrow_visibility(rest, edits);
            }
        });
    }

    fn redirect_paths(&self, before: &[TokenTree], rest: &[TokenTree], edits: &mut Edits) {
        let (root, is_2015) = (&self.root, self.piece.of.is_2015);
        let is_standard = |word: &TokenTree| is_ident(word, "std") || is_ident(word, "core");
        match rest {
            // A `$` before it stays, so this covers `$crate` as well.
            [word, ..]
                if is_ident(word, "crate")
                    && !before.last().is_some_and(|last| is_ident(last, "extern")) =>
            {
                edits.insert(range(word).end, &root["crate".len()..]);
            }
            [first, second, word, ..]
                if are_colons(first, second) && opens_path(before) && !is_standard(word) =>
            {
                if let Some(path) = name(word).and_then(|name| self.path_of(&name)) {
                    edits.replace(range(first).start..range(word).end, format!(" {path}"));
                } else if is_2015 && name(word).is_some() {
                    edits.insert(range(first).start, format!(" {root}"));
                } else if is_ident(word, "alloc") && !self.is_solution() {
                    edits.replace(range(word), "std");
                }
            }
            // In the 2015 edition, the path of a `use` starts at the root.
            [keyword, word, ..] if is_2015 && is_ident(keyword, "use") => {
                let is_anchored =
                    ["self", "super", "crate"].iter().any(|anchor| is_ident(word, anchor));
                if !is_anchored && !is_standard(word) && !matches!(word, TokenTree::Punct(_)) {
                    edits.insert(range(word).start, format!("{root}::"));
                }
            }
            _ => {}
        }
    }

    /// In an import or a macro's path, a name is ambiguous if the site has a crate of that name too.
    fn prefer_the_bundled(&self, before: &[TokenTree], rest: &[TokenTree], edits: &mut Edits) {
        let roots = match rest {
            [keyword, TokenTree::Group(list), ..] if is_ident(keyword, "use") => {
                let list = inside(list);
                let paths = list.split(|token| is_punct(token, ','));
                paths.filter_map(|path| path.first().cloned()).collect()
            }
            [keyword, root, ..] if is_ident(keyword, "use") => vec![root.clone()],
            [root, first, second, _, bang, TokenTree::Group(_), ..]
                if are_colons(first, second)
                    && is_punct(bang, '!')
                    && !before.last().is_some_and(|last| is_punct(last, ':')) =>
            {
                vec![root.clone()]
            }
            _ => return,
        };
        for root in roots.iter().filter(|_| !self.piece.of.is_2015) {
            let twin = name(root).filter(|name| self.site.rust.has_crate(name));
            if let Some(path) = twin.and_then(|name| self.path_of(&name)) {
                edits.replace(range(root), path);
            }
        }
    }

    /// What is not set for this crate is not set on the judge either, so it can stay.
    fn settle_conditions(&self, before: &[TokenTree], rest: &[TokenTree], edits: &mut Edits) {
        let word = match before {
            [.., word, bang] if is_punct(bang, '!') => word,
            [.., word] => word,
            [] => return,
        };
        let TokenTree::Group(group) = &rest[0] else { return };
        if is_ident(word, "cfg") || is_ident(word, "cfg_attr") {
            let arguments = inside(group);
            let condition = arguments.split(|token| is_punct(token, ',')).next();
            self.settle(condition.unwrap_or_default(), edits);
        } else if opens_macro(before) {
            // A macro may build a `cfg` from what it is passed.
            walk(&inside(group), &mut |_, rest| match rest {
                [word, _, _] if is_ident(word, "feature") => self.settle(rest, edits),
                [word, _, _, next, ..] if is_ident(word, "feature") && is_punct(next, ',') => {
                    self.settle(&rest[..3], edits)
                }
                _ => {}
            });
        }
    }

    fn settle(&self, condition: &[TokenTree], edits: &mut Edits) {
        let config = &self.piece.of.config;
        let is_set = match condition {
            [_, TokenTree::Group(operands)] => {
                let operands = inside(operands);
                return operands
                    .split(|token| is_punct(token, ','))
                    .for_each(|operand| self.settle(operand, edits));
            }
            [flag] => config.sets(&flag.to_string(), None),
            [key, _, value] => config.sets(&key.to_string(), string_value(value).as_deref()),
            _ => false,
        };
        if let (true, [first, ..], [.., last]) = (is_set, condition, condition) {
            edits.replace(range(first).start..range(last).end, "all()");
        }
    }

    fn narrow_visibility(&self, rest: &[TokenTree], edits: &mut Edits) {
        match rest {
            // Or the solution would see it, and it might be chosen over a name of its own.
            [word, TokenTree::Group(group), ..] if is_ident(word, "pub") => {
                if let [scope] = &inside(group)[..] {
                    if is_ident(scope, "crate") {
                        edits.insert(range(scope).start, "in ");
                    }
                }
            }
            // A macro that is no longer exported cannot be re-exported as `pub`.
            [word, keyword, path @ ..] if is_ident(word, "pub") && is_ident(keyword, "use") => {
                let imported = names(statement(path));
                if !imported.is_disjoint(self.exported_macros) {
                    edits.insert(range(word).end, "(crate)");
                }
            }
            _ => {}
        }
    }
}

/// A `forbid` would reach the crates below it, and no `allow` could lift it there.
fn soften_lints(before: &[TokenTree], rest: &[TokenTree], edits: &mut Edits) {
    let is_attribute =
        matches!(before, [.., hash] | [.., hash, TokenTree::Punct(_)] if is_punct(hash, '#'));
    match &rest[0] {
        TokenTree::Group(group) if is_attribute && group.delimiter() == Delimiter::Bracket => {
            walk(&inside(group), &mut |_, rest| match rest {
                [level, TokenTree::Group(_), ..]
                    if is_ident(level, "deny") || is_ident(level, "forbid") =>
                {
                    edits.replace(range(level), "warn");
                }
                _ => {}
            });
        }
        _ => {}
    }
}
