//! Finds the newer syntax and paths that the grammar shows, and that Clippy does not know of.

use super::declarations::{ends_with, imported_paths, Declarations};
use super::finding::{Finding, Needs};
use super::macro_contents;
use crate::source::text::Text;
use boj_harness::language::version::Version;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Pat, RangeLimits};

const NEW_IN_THE_PRELUDE: [&str; 4] = ["size_of", "size_of_val", "align_of", "align_of_val"];
const NEW_IN_HASH: [&str; 2] = ["DefaultHasher", "RandomState"];

/// Whatever version each needs.
pub fn findings(text: &Text, file: &syn::File, declared: &Declarations) -> Vec<Finding> {
    let mut search = Search {
        text,
        declared,
        is_compiled: true,
        is_in_a_traits_result: false,
        found: Vec::new(),
    };
    search.visit_file(file);
    search.found
}

struct Search<'a> {
    text: &'a Text,
    declared: &'a Declarations,
    /// It is false where a `cfg` or a macro may leave the code out.
    is_compiled: bool,
    is_in_a_traits_result: bool,
    found: Vec<Finding>,
}

fn start(node: &impl Spanned) -> usize {
    node.span().byte_range().start
}

impl Search<'_> {
    /// `minor` is the version that brought it.
    fn note(&mut self, offset: usize, what: &str, minor: u32) {
        let finding = Finding::needing(self.text.place(offset), what, Version::new(minor));
        self.found.push(Finding { is_certain: self.is_compiled, ..finding });
    }

    fn note_a_type_in_hash(&mut self, offset: usize, name: &str) {
        let what = format!("`{name}` from `std::hash` and not `std::collections::hash_map`");
        self.note(offset, &what, 76);
    }

    /// A node's attributes are visited first, so a `cfg` holds from there to the end of `visit`.
    fn within_one_node(&mut self, visit: impl FnOnce(&mut Self)) {
        let outside = self.is_compiled;
        visit(self);
        self.is_compiled = outside;
    }

    fn is_new_in_hash(&self, path: &[String], name: &str, offset: usize) -> bool {
        let scope = self.declared.scope_at(self.text, offset);
        match &path[..path.iter().position(|segment| segment == name).unwrap_or(0)] {
            [] => {
                scope.imports(&["std", "hash", "*"])
                    && !scope.imports(&["hash_map", "*"])
                    && !scope.has(name)
            }
            [module] => module == "hash" && scope.imports(&["std", "hash"]),
            before => ends_with(before, &["std", "hash"]),
        }
    }
}

impl Visit<'_> for Search<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        self.within_one_node(|search| visit::visit_item(search, item));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.within_one_node(|search| visit::visit_impl_item(search, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.within_one_node(|search| visit::visit_trait_item(search, item));
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.within_one_node(|search| visit::visit_stmt(search, statement));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.within_one_node(|search| visit::visit_arm(search, arm));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = macro_contents::name(call);
        self.within_one_node(|search| {
            if name == "macro_rules" || search.declared.macros.contains(&name) {
                search.is_compiled = false;
            }
            macro_contents::visit(search, call);
        });
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let path = attribute.path();
        if path.is_ident("cfg") || path.is_ident("test") {
            self.is_compiled = false;
        } else if path.is_ident("unsafe") {
            self.note(start(path), "`#[unsafe(...)]`", 82);
        } else if path.is_ident("feature") {
            self.found.push(Finding {
                place: self.text.place(start(path)),
                cause: "`#![feature]` needs a nightly Rust".into(),
                needs: Needs::Nightly,
                is_certain: self.is_compiled,
            });
        }
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        if let Pat::Range(range) = pattern {
            if matches!(range.limits, RangeLimits::HalfOpen(_)) && range.end.is_some() {
                self.note(start(&range.limits), "a range pattern with `..` in place of `..=`", 80);
            }
        }
        visit::visit_pat(self, pattern);
    }

    fn visit_expr_const(&mut self, block: &syn::ExprConst) {
        visit::visit_expr_const(self, block);
        self.note(start(&block.const_token), "an inline `const { }`", 79);
    }

    fn visit_expr_raw_addr(&mut self, borrow: &syn::ExprRawAddr) {
        visit::visit_expr_raw_addr(self, borrow);
        self.note(start(&borrow.raw), "`&raw`", 82);
    }

    fn visit_lit_cstr(&mut self, literal: &syn::LitCStr) {
        self.note(start(literal), "a `c\"...\"` string", 77);
    }

    fn visit_item_foreign_mod(&mut self, block: &syn::ItemForeignMod) {
        visit::visit_item_foreign_mod(self, block);
        if let Some(keyword) = &block.unsafety {
            self.note(start(keyword), "`unsafe extern`", 82);
        }
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        visit::visit_trait_item_fn(self, method);
        self.is_in_a_traits_result = true;
        self.visit_return_type(&method.sig.output);
        self.is_in_a_traits_result = false;
    }

    fn visit_type_impl_trait(&mut self, bounds: &syn::TypeImplTrait) {
        if self.is_in_a_traits_result {
            self.note(start(&bounds.impl_token), "`-> impl` in a trait", 75);
        }
        visit::visit_type_impl_trait(self, bounds);
    }

    fn visit_expr_path(&mut self, value: &syn::ExprPath) {
        visit::visit_expr_path(self, value);
        let first = &value.path.segments[0].ident;
        if value.qself.is_none() && NEW_IN_THE_PRELUDE.iter().any(|name| first == name) {
            let scope = self.declared.scope_at(self.text, start(first));
            let is_bare = value.path.segments.len() == 1;
            if is_bare && !scope.has(&first.to_string()) && !scope.imports(&["mem", "*"]) {
                self.note(start(first), &format!("`{first}` with no `use std::mem::{first};`"), 80);
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        for name in NEW_IN_HASH {
            if path.segments.iter().any(|segment| segment.ident == name) {
                let segments =
                    Vec::from_iter(path.segments.iter().map(|one| one.ident.to_string()));
                if self.is_new_in_hash(&segments, name, start(path)) {
                    self.note_a_type_in_hash(start(path), name);
                }
            }
        }
        visit::visit_path(self, path);
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        visit::visit_item_use(self, import);
        for (path, offset) in imported_paths(&import.tree) {
            for name in NEW_IN_HASH {
                if ends_with(&path, &["std", "hash", name]) {
                    self.note_a_type_in_hash(offset, name);
                }
            }
        }
    }
}
