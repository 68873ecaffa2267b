//! Rewrites a crate's tokens so that they work as a module of the exported file.
//!
//! This is done before parsing, on bare tokens, so that it reaches into the bodies and the
//! arguments of macros too.

use super::locate::Crate;
use super::tree::{is_ident, is_punct, starts_path};
use super::{BUNDLE, CRATES};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{format_ident, quote};

/// Attributes that mean nothing in the bundle, where every lint is allowed.
const DROPPED: [&str; 6] = ["doc", "must_use", "allow", "warn", "deny", "deprecated"];

pub fn adapt(tokens: TokenStream, owner: &Crate) -> TokenStream {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut adapted: Vec<TokenTree> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        match token {
            TokenTree::Group(group) if before.last().is_some_and(|word| is_ident(word, "cfg")) => {
                adapted.extend(match holds(group.stream(), owner) {
                    Some(true) => quote!((all())),
                    Some(false) => quote!((any())),
                    None => quote!(#group),
                });
            }
            TokenTree::Group(group) => {
                let inside = adapt(group.stream(), owner);
                let marks = match before {
                    [.., hash] if is_punct(hash, '#') => 1,
                    [.., hash, bang] if is_punct(hash, '#') && is_punct(bang, '!') => 2,
                    _ => 0,
                };
                if marks > 0 && group.delimiter() == Delimiter::Bracket && is_idle(&inside, owner) {
                    adapted.truncate(adapted.len() - marks);
                } else {
                    adapted.push(Group::new(group.delimiter(), inside).into());
                }
            }
            TokenTree::Ident(word) if is_path_root(before, after) => {
                let (bundle, own) = (format_ident!("{BUNDLE}"), format_ident!("{}", owner.name));
                adapted.extend(match word.to_string().as_str() {
                    // A `$` before it stays, so this covers `$crate` as well.
                    "crate" => quote!(crate::#bundle::#own),
                    // `extern crate alloc` works only at the root, and std has all of alloc.
                    "alloc" => quote!(std),
                    name if CRATES.contains(&name) => quote!(crate::#bundle::#word),
                    _ => quote!(#word),
                });
            }
            _ => adapted.push(token.clone()),
        }
    }
    adapted.into_iter().collect()
}

fn is_path_root(before: &[TokenTree], after: &[TokenTree]) -> bool {
    let colons = |first, second| is_punct(first, ':') && is_punct(second, ':');
    let inside_path =
        matches!(before, [earlier @ .., a, b] if colons(a, b) && !starts_path(earlier.last()));
    !inside_path && matches!(after, [a, b, next, ..] if colons(a, b) && !is_punct(next, '<'))
}

/// Whether the attribute with this content has no effect.
fn is_idle(attribute: &TokenStream, owner: &Crate) -> bool {
    match &attribute.clone().into_iter().collect::<Vec<_>>()[..] {
        [name, TokenTree::Group(condition)] if is_ident(name, "cfg") => {
            holds(condition.stream(), owner) == Some(true)
        }
        [name, TokenTree::Group(arguments)] if is_ident(name, "cfg_attr") => {
            let condition =
                arguments.stream().into_iter().take_while(|token| !is_punct(token, ','));
            holds(condition.collect(), owner) == Some(false)
        }
        [name, ..] => DROPPED.iter().any(|dropped| is_ident(name, dropped)),
        [] => false,
    }
}

/// The value of a `cfg` condition under `rustc -O`, or `None` if it depends on the machine.
fn holds(condition: TokenStream, owner: &Crate) -> Option<bool> {
    match &condition.into_iter().collect::<Vec<_>>()[..] {
        [name]
            if ["test", "doc", "docsrs", "debug_assertions"]
                .iter()
                .any(|off| is_ident(name, off)) =>
        {
            Some(false)
        }
        [name, _, value] if is_ident(name, "feature") => {
            Some(owner.features.iter().any(|feature| format!("{feature:?}") == value.to_string()))
        }
        [TokenTree::Ident(operator), TokenTree::Group(operands)] => {
            let operands: Vec<TokenTree> = operands.stream().into_iter().collect();
            let values: Vec<bool> = operands
                .split(|token| is_punct(token, ','))
                .filter(|operand| !operand.is_empty())
                .map(|operand| holds(operand.iter().cloned().collect(), owner))
                .collect::<Option<_>>()?;
            match operator.to_string().as_str() {
                "all" => Some(!values.contains(&false)),
                "any" => Some(values.contains(&true)),
                "not" => Some(!values.contains(&true)),
                _ => None,
            }
        }
        _ => None,
    }
}
