//! Gives a crate's modules what a real crate has without asking: the names of its
//! dependencies everywhere, and its exported macros at its root.
//!
//! ```text
//! mod a {                             mod a {
//!     #[macro_export]                     macro_rules! m { .. }
//!     macro_rules! m { .. }    ->         fn f() { num::one() }
//!     fn f() { num::one() }               use <root>::__crates::*;
//! }                                       pub(crate) mod __macros { pub(crate) use m; }
//!                                     }
//!                                     mod __crates { pub use <bundle>::num; }
//!                                     <a's __macros, gathered and re-exported>
//! ```
//!
//! A glob gives way to the module's own names, just as the name of a crate does.

use super::adapt::Adapter;
use crate::source::text::Edits;
use crate::source::tokens::*;
use itertools::Itertools;
use proc_macro2::{Group, TokenTree};
use std::collections::{BTreeMap, BTreeSet};

const CRATES: &str = "__crates";
const MACROS: &str = "__macros";

/// A macro of one of these names that comes through a glob is ambiguous with std's.
const STD_MACROS: &str = "assert assert_eq assert_ne dbg debug_assert debug_assert_eq \
                          debug_assert_ne eprint eprintln format matches panic print println \
                          todo unimplemented unreachable vec write writeln";

pub struct Scopes<'a> {
    adapter: &'a Adapter<'a>,
    /// The module that holds this crate's `__crates`.
    home: &'a str,
    edits: &'a mut Edits,
    /// Maps a name that every module has to its path.
    crates: BTreeMap<String, String>,
    /// The crates whose macros `#[macro_use]` makes visible everywhere.
    macro_use: BTreeSet<String>,
    /// The paths of those that take the place of std's, and so are imported by name.
    overriding_macros: BTreeSet<String>,
    /// Whether a macro names a crate, so that any module which calls it does too.
    macro_names_a_crate: bool,
    /// `pub use gcd;` needs the name `gcd` itself to be public.
    passes_a_crate_on: bool,
    sites_macros: Vec<String>,
}

/// The lines to add at the end of a crate's root, and the module to put in its home.
pub struct Additions {
    pub at_the_root: String,
    pub at_home: String,
    /// The site's crates that it takes with `#[macro_use]`, which only a file's root may say.
    pub sites_macros: Vec<String>,
}

impl<'a> Scopes<'a> {
    pub fn restore(adapter: &'a Adapter, tokens: &[TokenTree], edits: &'a mut Edits) -> Additions {
        let names = adapter.piece.modules.keys();
        let crates =
            names.filter_map(|name| Some((name.clone(), adapter.path_of(name)?))).collect();
        let home = if adapter.is_solution() { adapter.bundle } else { &adapter.root };
        let mut scopes = Self {
            adapter,
            home,
            edits,
            crates,
            macro_use: BTreeSet::new(),
            overriding_macros: BTreeSet::new(),
            macro_names_a_crate: false,
            passes_a_crate_on: false,
            sites_macros: Vec::new(),
        };
        walk(tokens, &mut |before, rest| scopes.extern_crate(before, rest));
        walk(tokens, &mut |before, rest| {
            if matches!(before, [.., word, _, _] if is_ident(word, "macro_rules")) {
                scopes.macro_names_a_crate |= scopes.names_a_crate(&rest[..1]);
            }
            if is_ident(&rest[0], "use") && without_visibility(before).len() < before.len() {
                scopes.passes_a_crate_on |= scopes.imports_a_whole_crate(statement(rest));
            }
        });

        let (mut lines, has_macros) = scopes.module(tokens);
        if has_macros {
            lines.push(format!("pub(crate) use self::{MACROS}::*;"));
        }
        let imports = scopes.crates.iter().map(|(name, path)| {
            let rename = if path.ends_with(&format!("::{name}")) {
                String::new()
            } else {
                format!(" as {name}")
            };
            format!("pub use {path}{rename}; ")
        });
        let used =
            scopes.macro_use.iter().map(|path| format!("pub(crate) use {path}::{MACROS}::*; "));
        let imports = imports.chain(used).join("");
        let at_home = if imports.is_empty() {
            imports
        } else {
            format!("pub(crate) mod {CRATES} {{ {imports}}}\n")
        };
        Additions {
            at_the_root: lines.iter().map(|line| format!("{line}\n")).collect(),
            at_home,
            sites_macros: scopes.sites_macros,
        }
    }

    /// Turns an `extern crate` into a `use`, since it names no crate any more.
    fn extern_crate(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        let [keyword, second, word, after @ ..] = rest else { return };
        let (true, Some(name)) =
            (is_ident(keyword, "extern") && is_ident(second, "crate"), name(word))
        else {
            return;
        };
        let path = match name.as_str() {
            "self" => self.adapter.root.clone(),
            // It has all of alloc, which itself is not in every module's scope.
            "std" | "alloc" if !self.adapter.is_solution() => "::std".into(),
            "core" if !self.adapter.is_solution() => "::core".into(),
            _ => match self.adapter.path_of(&name) {
                Some(path) => path,
                None => return self.leave_to_the_site(before, name),
            },
        };
        let (alias, last) = match after {
            [keyword, alias, ..] if is_ident(keyword, "as") => (alias.to_string(), alias),
            _ => (name, word),
        };
        self.edits.replace(range(keyword).start..range(last).end, format!("use {path} as {alias}"));
        for attribute in
            attributes(before).into_iter().filter(|attribute| attribute.is("macro_use"))
        {
            self.edits.replace(attribute.range, "#[allow(unused_imports)]");
            if let Some(macros) = self.adapter.macros_by_crate.get(&path) {
                self.macro_use.insert(path.clone());
                // `#[macro_use(a, b)]` brings only those.
                let listed = names(&attribute.content[1..]);
                for name in STD_MACROS.split(' ').filter(|name| macros.contains(*name)) {
                    if listed.is_empty() || listed.contains(name) {
                        self.overriding_macros.insert(format!("{path}::{MACROS}::{name}"));
                    }
                }
            }
        }
        if !["_", "std", "core"].contains(&alias.as_str()) {
            self.crates.insert(alias, path);
        }
    }

    fn leave_to_the_site(&mut self, before: &[TokenTree], name: String) {
        let macro_use = attributes(before).into_iter().find(|attribute| attribute.is("macro_use"));
        if let Some(attribute) = macro_use
            .filter(|_| !self.adapter.is_solution() && self.adapter.site.rust.has_crate(&name))
        {
            self.edits.replace(attribute.range, "");
            self.sites_macros.push(name);
        }
    }

    fn names_a_crate(&self, tokens: &[TokenTree]) -> bool {
        !self.crates.is_empty()
            && path_roots(tokens).iter().any(|name| self.crates.contains_key(name))
    }

    /// As `use gcd`, `use gcd::{self}` or a macro's `use $name` does.
    fn imports_a_whole_crate(&self, import: &[TokenTree]) -> bool {
        let mut does = false;
        walk(import, &mut |before, rest| {
            let is_a_root = !matches!(before, [.., a, b] if are_colons(a, b));
            let is_a_crate = name(&rest[0]).is_some_and(|name| self.crates.contains_key(&name));
            let is_an_argument = before.last().is_some_and(|last| is_punct(last, '$'));
            let goes_on = match rest {
                [_, _, _, list, ..] if is_braces(list) => !names(&rest[3..4]).contains("self"),
                _ => rest.get(1).is_some_and(|next| is_punct(next, ':')),
            };
            does |= is_a_root && (is_a_crate || is_an_argument) && !goes_on;
        });
        does
    }

    /// Returns the lines to add to the module of these tokens, and whether it exports a macro.
    fn module(&mut self, tokens: &[TokenTree]) -> (Vec<String>, bool) {
        let mut exports = BTreeSet::new();
        self.visit(tokens, &mut exports);
        let mut lines = Vec::new();
        // A macro from elsewhere may name a crate wherever the solution calls it.
        let in_every_module = self.adapter.is_solution()
            || self.macro_names_a_crate
            || self.passes_a_crate_on
            || !self.macro_use.is_empty();
        if !self.crates.is_empty() && (in_every_module || self.names_a_crate(tokens)) {
            let allow = if self.adapter.is_solution() { "#[allow(unused_imports)] " } else { "" };
            let visibility = if self.passes_a_crate_on { "pub " } else { "" };
            lines.push(format!("{allow}{visibility}use {}::{CRATES}::*;", self.home));
        }
        for path in &self.overriding_macros {
            lines.push(format!("#[allow(unused_imports)] use {path};"));
        }
        if !exports.is_empty() {
            let imports = exports.iter().map(|path| format!("pub(crate) use {path}; ")).join("");
            lines.push(format!("pub(crate) mod {MACROS} {{ {imports}}}"));
        }
        (lines, !exports.is_empty())
    }

    /// Adds to `exports` the paths by which the module's `__macros` reaches its exported macros.
    fn visit(&mut self, tokens: &[TokenTree], exports: &mut BTreeSet<String>) {
        for (index, token) in tokens.iter().enumerate() {
            let TokenTree::Group(group) = token else { continue };
            match &tokens[..index] {
                [.., keyword, name] | [.., keyword, TokenTree::Punct(_), name]
                    if is_ident(keyword, "mod") && is_braces(token) =>
                {
                    let (lines, has_macros) = self.module(&inside(group));
                    // The solution keeps its line numbers.
                    let end = if self.adapter.is_solution() { " " } else { "\n" };
                    let lines: String = lines.iter().map(|line| format!("{line}{end}")).collect();
                    self.edits.insert(group.span_close().byte_range().start, lines);
                    exports.extend(has_macros.then(|| format!("super::{name}::{MACROS}::*")));
                }
                [before @ .., keyword, _, name] if is_ident(keyword, "macro_rules") => {
                    if !self.adapter.is_solution() && self.stop_exporting(before, group) {
                        exports.insert(name.to_string());
                    }
                    self.visit(&inside(group), &mut BTreeSet::new());
                }
                _ => self.visit(&inside(group), exports),
            }
        }
    }

    /// `#[macro_export]` would put the macro at the root of the file, among the user's names.
    /// Returns whether it was exported.
    fn stop_exporting(&mut self, before: &[TokenTree], body: &Group) -> bool {
        let Some(export) =
            attributes(before).into_iter().find(|attribute| attribute.is("macro_export"))
        else {
            return false;
        };
        if names(&export.content).contains("local_inner_macros") {
            let prefix = format!("${}::", self.adapter.root);
            walk(&inside(body), &mut |before, rest| match rest {
                [word @ TokenTree::Ident(_), bang, TokenTree::Group(_), ..]
                    if is_punct(bang, '!') =>
                {
                    let is_plain = !matches!(before, [.., a, b] if are_colons(a, b));
                    if is_plain && self.adapter.exported_macros.contains(&word.to_string()) {
                        self.edits.insert(range(word).start, prefix.as_str());
                    }
                }
                _ => {}
            });
        }
        let text = self.adapter.piece.text.as_str();
        let blanks = text[export.range.end..].len() - text[export.range.end..].trim_start().len();
        self.edits.replace(export.range.start..export.range.end + blanks, "");
        true
    }
}
