//! The names that a text declares or imports, which may stand in for newer ones of std.

use super::macro_contents;
use crate::source::text::Text;
use std::collections::HashSet;
use syn::visit::{self, Visit};
use syn::{Ident, TraitItem, UseTree};

#[derive(Default)]
pub struct Declarations {
    /// Any of them may drop what it is given.
    pub macros: HashSet<String>,
    of_the_user: Scope,
    of_the_crates: Scope,
}

/// All modules and blocks count as one, so a name is missed only where it is surely not declared.
#[derive(Default)]
pub struct Scope {
    /// Of functions, structs, aliases, variables and imports.
    names: HashSet<String>,
    /// Each as its segments, such as `["std", "mem", "*"]`.
    imports: Vec<Vec<String>>,
    pub members_of_traits: HashSet<String>,
}

impl Scope {
    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Whether any import ends with these segments.
    pub fn imports(&self, ending: &[&str]) -> bool {
        self.imports.iter().any(|path| ends_with(path, ending))
    }
}

impl Declarations {
    pub fn of(text: &Text, file: &syn::File) -> Self {
        let mut search = Search { text, found: Self::default() };
        search.visit_file(file);
        search.found
    }

    /// A bundled crate's imports and traits stand in for nothing in the user's files.
    pub fn scope_at(&self, text: &Text, offset: usize) -> &Scope {
        if text.is_of_a_crate(offset) {
            &self.of_the_crates
        } else {
            &self.of_the_user
        }
    }
}

pub fn ends_with(path: &[String], ending: &[&str]) -> bool {
    path.len() >= ending.len() && path[path.len() - ending.len()..] == *ending
}

/// Each path that `tree` imports, with the offset of its last segment.
pub fn imported_paths(tree: &UseTree) -> Vec<(Vec<String>, usize)> {
    let last = |name: &Ident| vec![(vec![name.to_string()], name.span().byte_range().start)];
    match tree {
        UseTree::Name(import) => last(&import.ident),
        UseTree::Rename(import) => last(&import.ident),
        UseTree::Glob(glob) => vec![(vec!["*".into()], glob.star_token.span.byte_range().start)],
        UseTree::Group(group) => group.items.iter().flat_map(imported_paths).collect(),
        UseTree::Path(start) => {
            let mut paths = imported_paths(&start.tree);
            for (path, _) in &mut paths {
                path.insert(0, start.ident.to_string());
            }
            paths
        }
    }
}

struct Search<'a> {
    text: &'a Text,
    found: Declarations,
}

impl Search<'_> {
    fn scope_at(&mut self, offset: usize) -> &mut Scope {
        if self.text.is_of_a_crate(offset) {
            &mut self.found.of_the_crates
        } else {
            &mut self.found.of_the_user
        }
    }

    fn declare(&mut self, name: &Ident) {
        self.scope_at(name.span().byte_range().start).names.insert(name.to_string());
    }
}

impl Visit<'_> for Search<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Fn(function) => self.declare(&function.sig.ident),
            syn::Item::Struct(structure) => self.declare(&structure.ident),
            syn::Item::Type(alias) => self.declare(&alias.ident),
            syn::Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => {
                self.found.macros.insert(name.to_string());
            }
            syn::Item::Use(import) => {
                for (path, offset) in imported_paths(&import.tree) {
                    self.scope_at(offset).imports.push(path);
                }
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_use_name(&mut self, import: &syn::UseName) {
        self.declare(&import.ident);
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        self.declare(&import.rename);
    }

    fn visit_pat_ident(&mut self, variable: &syn::PatIdent) {
        self.declare(&variable.ident);
        visit::visit_pat_ident(self, variable);
    }

    fn visit_trait_item(&mut self, item: &TraitItem) {
        let name = match item {
            TraitItem::Fn(method) => Some(&method.sig.ident),
            TraitItem::Const(constant) => Some(&constant.ident),
            _ => None,
        };
        if let Some(name) = name {
            let scope = self.scope_at(name.span().byte_range().start);
            scope.members_of_traits.insert(name.to_string());
        }
        visit::visit_trait_item(self, item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macro_contents::visit(self, call);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crates_trait_stands_in_only_inside_the_crates() {
        let mut text = Text::new("a.rs".as_ref(), "fn main() {}\n");
        let start_of_the_crate = text.as_str().len();
        text.push(Text::new("<polyfill>".as_ref(), "trait Root { fn isqrt(self); }"));
        let file = syn::parse2(text.tokens().unwrap().into_iter().collect()).unwrap();
        let declared = Declarations::of(&text, &file);
        let stands_in =
            |offset| declared.scope_at(&text, offset).members_of_traits.contains("isqrt");
        assert_eq!([0, start_of_the_crate].map(stands_in), [false, true]);
    }
}
