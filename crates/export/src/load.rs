//! Reads the crates' files into one tree of [`Part`]s.

use super::adapt::adapt;
use super::locate::Crate;
use super::tree::{Kind, Part};
use super::{BUNDLE, MACROS};
use anyhow::{anyhow, Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::{format_ident, quote, ToTokens};
use std::collections::BTreeSet;
use std::path::Path;
use syn::{ImplItem, Item, TraitItem, UseTree, Visibility};

/// The module that holds the crates, and re-exports the macros of those in `macro_use`.
pub fn bundle(crates: &[Crate], macro_use: &BTreeSet<&str>) -> Result<Part> {
    let mut modules = Vec::new();
    for owner in crates {
        let mut loader = Loader { owner, exported_macros: Vec::new() };
        let folder = owner.root_file.parent().context("a crate has no folder")?;
        let mut parts = loader.parts(loader.parse(&owner.root_file)?.items, folder)?;
        // `#[macro_export]` would put them at the root of the user's file, among the user's names.
        parts.push(module(MACROS, quote!(pub(crate)), loader.exported_macros));
        parts.push(macro_glob(&["self", MACROS]));
        modules.push(module(&owner.name, quote!(pub), parts));
    }
    modules.extend(macro_use.iter().map(|name| macro_glob(&["self", name, MACROS])));
    Ok(module(BUNDLE, quote!(), modules))
}

fn module(name: &str, prefix: TokenStream, parts: Vec<Part>) -> Part {
    let ident = format_ident!("{name}");
    Part::new(Kind::Module, name, quote!(#prefix mod #ident)).with_body(parts)
}

fn macro_glob(path: &[&str]) -> Part {
    let idents = path.iter().map(|segment| format_ident!("{segment}"));
    let kind = Kind::Import { path: path.iter().map(ToString::to_string).collect(), public: true };
    Part::new(kind, "*", quote!(pub(crate) use #(#idents::)* *;))
}

struct Loader<'a> {
    owner: &'a Crate,
    exported_macros: Vec<Part>,
}

impl Loader<'_> {
    fn parse(&self, path: &Path) -> Result<syn::File> {
        let context = || format!("cannot read {}", path.display());
        let text = std::fs::read_to_string(path).with_context(context)?;
        let tokens = text.parse().map_err(|error| anyhow!("{error}")).with_context(context)?;
        syn::parse2(adapt(tokens, self.owner)).with_context(context)
    }

    /// `folder` is where the files of these items' modules are.
    fn parts(&mut self, items: Vec<Item>, folder: &Path) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        for item in items.into_iter().filter(is_live) {
            let tokens = item.to_token_stream();
            match item {
                Item::Mod(item) => parts.extend(self.module(item, folder)?),
                Item::Use(item) => {
                    let syn::ItemUse { attrs, vis, leading_colon, tree, .. } = &item;
                    let prefix = quote!(#(#attrs)* #vis use #leading_colon);
                    leaves(
                        tree,
                        Vec::new(),
                        &prefix,
                        !matches!(vis, Visibility::Inherited),
                        &mut parts,
                    );
                }
                Item::Macro(item) => parts.push(self.macro_part(item)),
                Item::Trait(item) => parts.push(trait_part(item)),
                Item::Impl(item) => parts.push(impl_part(item)),
                Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Union(syn::ItemUnion { ident, .. })
                | Item::Type(syn::ItemType { ident, .. }) => {
                    parts.push(Part::new(Kind::Type, ident, tokens))
                }
                Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. })
                | Item::Const(syn::ItemConst { ident, .. })
                | Item::Static(syn::ItemStatic { ident, .. }) => {
                    parts.push(Part::new(Kind::Value, ident, tokens))
                }
                // Only std and alloc, and the paths into them need no declaration here.
                Item::ExternCrate(_) => {}
                _ => parts.push(Part::new(Kind::Fixed, "", tokens)),
            }
        }
        Ok(parts)
    }

    fn module(&mut self, item: syn::ItemMod, folder: &Path) -> Result<Option<Part>> {
        let syn::ItemMod { attrs, vis, ident, content, .. } = item;
        let folder = folder.join(ident.to_string());
        let items = match content {
            Some((_, items)) => items,
            None => {
                let beside = folder.with_extension("rs");
                let file =
                    self.parse(&if beside.exists() { beside } else { folder.join("mod.rs") })?;
                if !file.attrs.iter().all(is_live) {
                    return Ok(None);
                }
                file.items
            }
        };
        let outer =
            attrs.iter().filter(|attribute| matches!(attribute.style, syn::AttrStyle::Outer));
        Ok(Some(module(&ident.to_string(), quote!(#(#outer)* #vis), self.parts(items, &folder)?)))
    }

    fn macro_part(&mut self, mut item: syn::ItemMacro) -> Part {
        let Some(name) = item.ident.clone() else {
            return Part::new(
                Kind::Invocation,
                item.mac.path.to_token_stream(),
                item.into_token_stream(),
            );
        };
        if let Some(index) =
            item.attrs.iter().position(|attribute| attribute.path().is_ident("macro_export"))
        {
            item.attrs.remove(index);
            self.exported_macros.push(Part::new(Kind::Macro, &name, quote!(pub(crate) use #name;)));
        }
        Part::new(Kind::Macro, name, item.into_token_stream())
    }
}

/// Whether the attributes that open `code` lack `test` and `cfg(any())`, the form that
/// [`adapt`] gives to a false condition.
fn is_live(code: &impl ToTokens) -> bool {
    let dead = [quote!([test]).to_string(), quote!([cfg(any())]).to_string()];
    let tokens = code.to_token_stream().into_iter();
    let mut attributes = tokens.take_while(|token| !matches!(token, TokenTree::Ident(_)));
    !attributes.any(|token| dead.contains(&token.to_string()))
}

/// Adds one import for each leaf of `tree`, which hangs under `path`.
fn leaves(
    tree: &UseTree,
    mut path: Vec<syn::Ident>,
    prefix: &TokenStream,
    public: bool,
    parts: &mut Vec<Part>,
) {
    let (last, rename) = match tree {
        UseTree::Path(step) => {
            path.push(step.ident.clone());
            return leaves(&step.tree, path, prefix, public, parts);
        }
        UseTree::Group(group) => {
            return group
                .items
                .iter()
                .for_each(|tree| leaves(tree, path.clone(), prefix, public, parts));
        }
        UseTree::Name(leaf) => (Some(&leaf.ident), None),
        UseTree::Rename(leaf) => (Some(&leaf.ident), Some(&leaf.rename)),
        UseTree::Glob(_) => (None, None),
    };
    // A lone `self` is allowed only inside braces.
    let leaf =
        if last.is_some_and(|last| last == "self") { quote!({#tree}) } else { quote!(#tree) };
    let tokens = quote!(#prefix #(#path::)* #leaf;);
    path.extend(last.filter(|last| *last != "self").cloned());
    let name = last.and(rename.or(path.last())).map_or("*".to_string(), ToString::to_string);
    let path = path.iter().map(ToString::to_string).collect();
    parts.push(Part::new(Kind::Import { path, public }, name, tokens));
}

fn trait_part(mut item: syn::ItemTrait) -> Part {
    let members =
        std::mem::take(&mut item.items).into_iter().filter(is_live).map(|member| match &member {
            TraitItem::Fn(method) => {
                let kind = if method.default.is_some() { Kind::Method } else { Kind::Fixed };
                Part::new(kind, &method.sig.ident, member.to_token_stream())
            }
            _ => Part::new(Kind::Fixed, "", member.to_token_stream()),
        });
    Part::new(Kind::Trait, &item.ident, without_braces(&item)).with_body(members.collect())
}

fn impl_part(mut item: syn::ItemImpl) -> Part {
    let members =
        std::mem::take(&mut item.items).into_iter().filter(is_live).map(|member| match &member {
            ImplItem::Fn(method) if item.trait_.is_none() => {
                Part::new(Kind::Method, &method.sig.ident, member.to_token_stream())
            }
            _ => Part::new(Kind::Fixed, "", member.to_token_stream()),
        });
    Part::new(Kind::Impl, "", without_braces(&item)).with_body(members.collect())
}

fn without_braces(item: &impl ToTokens) -> TokenStream {
    let mut tokens: Vec<TokenTree> = item.to_token_stream().into_iter().collect();
    tokens.pop();
    tokens.into_iter().collect()
}
