//! Reads a crate's text as a tree of [`Part`]s.
//!
//! ```text
//! use a::{b, c};                     Use -> Import b, Import c
//! impl Dsu { fn new() {} }     ->    Impl [Dsu] -> Method new
//! #[cfg(test)] mod tests {}          Dead
//! ```

use super::mentions::{mentions, subjects, Context, Expansion};
use super::tree::{Import, Kind, Part};
use crate::source::config::Config;
use crate::source::text::Text;
use crate::source::tokens::{self, inside, is_ident, is_punct, range};
use anyhow::{anyhow, Result};
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::collections::{HashMap, HashSet};
use syn::spanned::Spanned;
use syn::{ImplItem, Item, TraitItem, UseTree, Visibility};

/// These have an effect though nothing names them.
const LINKER_ATTRIBUTES: [&str; 5] =
    ["global_allocator", "no_mangle", "export_name", "used", "link_section"];

const STD_ITEM_MACROS: [&str; 3] = ["thread_local", "concat", "stringify"];

pub struct Loader<'a> {
    pub text: &'a Text,
    pub config: &'a Config,
    pub is_own: bool,
    /// The solution's file, whose parts all stay.
    pub pinned_file: Option<&'a str>,
}

impl Loader<'_> {
    pub fn root(&self) -> Result<Part> {
        let file: syn::File =
            syn::parse2(self.text.tokens()?.into_iter().collect()).map_err(|error| {
                anyhow!("{}: {error}", self.text.place(error.span().byte_range().start))
            })?;
        let mut root = Part::new(Kind::Module, "", 0..self.text.as_str().len());
        root.body = file.items.into_iter().map(|item| self.item(item)).collect();
        let mut macros: HashMap<String, Vec<Expansion>> = HashMap::new();
        for part in root.all() {
            if let Kind::Macro { expansion, .. } = &part.kind {
                macros.entry(part.name.clone()).or_default().push(expansion.clone());
            }
        }
        follow_calls(&mut root, &macros, self.is_own);
        Ok(root)
    }

    fn item(&self, mut item: Item) -> Part {
        // The body is taken out first, so that the item's own tokens are only its heading.
        let (body, is_dead_inside) = self.take_body(&mut item);
        let tokens = tokens_of(&item);
        let name = |ident: &syn::Ident| ident.to_string();
        let (kind, name) = match &item {
            _ if is_dead_inside => (Kind::Dead, String::new()),
            _ if attributes(&tokens).any(|content| {
                LINKER_ATTRIBUTES.iter().any(|known| tokens::names(&content).contains(*known))
            }) =>
            {
                (Kind::Fixed, String::new())
            }
            Item::Mod(item) => (Kind::Module, name(&item.ident)),
            Item::Use(item) => (Kind::Use(item.tree.span().byte_range()), String::new()),
            Item::Type(item) => (Kind::Alias, name(&item.ident)),
            Item::Trait(item) => (Kind::Trait, name(&item.ident)),
            Item::Impl(_) => {
                let keyword = tokens.iter().position(|token| is_ident(token, "impl")).unwrap_or(0);
                (Kind::Impl(subjects(&tokens[keyword + 1..])), String::new())
            }
            Item::Macro(item) => macro_kind(item),
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. }) => (Kind::Type, name(ident)),
            Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
            | Item::Const(syn::ItemConst { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. })
                if ident != "_" =>
            {
                (Kind::Value, name(ident))
            }
            _ => (Kind::Fixed, String::new()),
        };
        let mut part = Part { body, ..self.part(kind, &name, &tokens) };
        if matches!(part.kind, Kind::Module | Kind::Use(_)) && !part.is_pinned {
            part.mentions.clear();
        }
        part
    }

    /// Also returns whether an inner attribute rules the item out.
    fn take_body(&self, item: &mut Item) -> (Vec<Part>, bool) {
        let body = match item {
            Item::Mod(syn::ItemMod { attrs, content: Some((_, items)), .. }) => {
                if attrs
                    .iter()
                    .any(|attribute| self.config.allows(&tokens_of(&attribute.meta)) == Some(false))
                {
                    items.clear();
                    return (Vec::new(), true);
                }
                items.drain(..).map(|item| self.item(item)).collect()
            }
            Item::Trait(item) => (item.items.drain(..))
                .map(|member| match &member {
                    TraitItem::Const(constant) => {
                        self.part(Kind::Fixed, &constant.ident.to_string(), &tokens_of(&member))
                    }
                    TraitItem::Fn(method) => {
                        self.member(&member, &method.sig, method.default.is_some())
                    }
                    _ => self.part(Kind::Fixed, "", &tokens_of(&member)),
                })
                .collect(),
            Item::Impl(item) => (item.items.drain(..))
                .map(|member| match &member {
                    ImplItem::Fn(method) => {
                        self.member(&member, &method.sig, item.trait_.is_none())
                    }
                    _ => self.part(Kind::Fixed, "", &tokens_of(&member)),
                })
                .collect(),
            Item::Use(item) => leaves(&item.tree, &[], !matches!(item.vis, Visibility::Inherited)),
            _ => Vec::new(),
        };
        (body, false)
    }

    fn member(
        &self,
        member: &impl ToTokens,
        signature: &syn::Signature,
        is_optional: bool,
    ) -> Part {
        let kind = if is_optional { Kind::Method } else { Kind::Fixed };
        self.part(kind, &signature.ident.to_string(), &tokens_of(member))
    }

    fn part(&self, kind: Kind, name: &str, tokens: &[TokenTree]) -> Part {
        let place = |token: Option<&TokenTree>| token.map(range).unwrap_or_default();
        let mut part = Part::new(kind, name, place(tokens.first()).start..place(tokens.last()).end);
        part.is_pinned =
            self.pinned_file.is_some() && self.pinned_file == self.text.file_at(part.range.start);
        let first_word = tokens.iter().position(|token| matches!(token, TokenTree::Ident(_)));
        part.is_public = matches!(&tokens[first_word.unwrap_or(0)..], [word, TokenTree::Ident(_), ..] if is_ident(word, "pub"));
        if attributes(tokens).any(|content| self.config.allows(&content) == Some(false)) {
            part.kind = Kind::Dead;
        } else {
            let context = if self.is_own { Context::OwnCode } else { Context::Library };
            mentions(tokens, context, &mut part.mentions);
            part.mentions.sort_unstable();
            part.mentions.dedup();
        }
        part
    }
}

/// Adds to each invocation what its macro makes, and the macros that those call.
fn follow_calls(part: &mut Part, macros: &HashMap<String, Vec<Expansion>>, is_own: bool) {
    if let Kind::Invocation(made) = &mut part.kind {
        let (mut pending, mut seen) = (made.calls.clone(), HashSet::new());
        pending.push(part.name.clone());
        while let Some(name) = pending.pop() {
            match macros.get(&name) {
                Some(expansions) if seen.insert(name.clone()) => {
                    for expansion in expansions {
                        made.merge(expansion);
                        pending.extend(expansion.calls.iter().cloned());
                    }
                }
                // Another crate's macro may make anything.
                None if !STD_ITEM_MACROS.contains(&name.as_str()) => made.is_opaque = true,
                _ => {}
            }
        }
        if !is_own {
            made.forget_functions_beside_impls();
        }
    }
    for child in &mut part.body {
        follow_calls(child, macros, is_own);
    }
}

fn tokens_of(code: &impl ToTokens) -> Vec<TokenTree> {
    code.to_token_stream().into_iter().collect()
}

/// The contents of the attributes that open an item.
fn attributes(item: &[TokenTree]) -> impl Iterator<Item = Vec<TokenTree>> + '_ {
    item.chunks(2).map_while(|pair| match pair {
        [hash, TokenTree::Group(content)] if is_punct(hash, '#') => Some(inside(content)),
        _ => None,
    })
}

fn macro_kind(item: &syn::ItemMacro) -> (Kind, String) {
    let expansion = Expansion::of(&tokens_of(&item.mac.tokens));
    match &item.ident {
        Some(name) => {
            let is_exported =
                item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export"));
            (Kind::Macro { is_exported, expansion }, name.to_string())
        }
        None => {
            let called = item.mac.path.segments.last().map(|last| last.ident.to_string());
            (Kind::Invocation(expansion), called.unwrap_or_default())
        }
    }
}

/// One import for each leaf of `tree`, which hangs under `prefix`.
fn leaves(tree: &UseTree, prefix: &[String], is_public: bool) -> Vec<Part> {
    let (last, rename) = match tree {
        UseTree::Path(step) => {
            return leaves(&step.tree, &[prefix, &[step.ident.to_string()]].concat(), is_public)
        }
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| leaves(tree, prefix, is_public)).collect()
        }
        UseTree::Name(leaf) => (leaf.ident.to_string(), None),
        UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
        UseTree::Glob(_) => ("*".to_string(), None),
    };
    let mut path = prefix.to_vec();
    if last != "self" && last != "*" {
        path.push(last.clone());
    }
    let own_name = if last == "self" { prefix.last().unwrap_or(&last) } else { &last };
    let name = rename.as_ref().unwrap_or(own_name).clone();
    let path = path.iter().map(|segment| segment.trim_start_matches("r#").into()).collect();
    let import = Import { prefix: prefix.to_vec(), leaf: tree.to_token_stream().to_string(), path };
    vec![Part { is_public, ..Part::new(Kind::Import(import), &name, 0..0) }]
}
