//! Stage 11: puts the solution and what is kept of the crates into one file.
//!
//! ```text
//! <the solution>          <the solution>
//! <own library>     ->    mod __bundled {
//! <itertools>                 pub mod boj { <own library, as it was written> }
//!                             <licence notice> pub mod itertools { <compact> }
//!                         }
//! ```

use crate::bundle::adapt::Adapter;
use crate::bundle::compact::compact;
use crate::bundle::scopes::Scopes;
use crate::prune::parsed_crate::Piece;
use crate::source::text::{Edits, Text};
use crate::source::tokens::*;
use anyhow::Result;
use boj_harness::site::Site;
use itertools::Itertools;
use proc_macro2::TokenTree;
use std::collections::{BTreeSet, HashMap, HashSet};

/// The first piece is the solution.
pub fn assemble(pieces: &[Piece], site: &Site) -> Result<Text> {
    let mut name = "__bundled".to_string();
    while pieces.iter().any(|piece| piece.text.as_str().contains(&name)) {
        name.push('_');
    }
    let path = format!("crate::{name}");
    let root_of = |piece: &Piece| format!("{path}::{}", piece.of.module);
    let tokens: Vec<Vec<TokenTree>> =
        pieces.iter().map(|piece| piece.text.tokens()).try_collect()?;
    let mut exported_macros = HashSet::new();
    let mut macros_by_crate: HashMap<String, HashSet<String>> = HashMap::new();
    for (piece, tokens) in pieces.iter().zip(&tokens).skip(1) {
        for name in macros_defined(tokens, true) {
            exported_macros.insert(name.clone());
            macros_by_crate.entry(root_of(piece)).or_default().insert(name);
        }
    }
    let adapt = |index: usize, root: String| {
        let (exported_macros, macros_by_crate) = (&exported_macros, &macros_by_crate);
        let adapter = Adapter {
            piece: &pieces[index],
            bundle: &path,
            root,
            site,
            exported_macros,
            macros_by_crate,
        };
        let mut edits = Edits::default();
        adapter.adapt(&tokens[index], &mut edits);
        let additions = Scopes::restore(&adapter, &tokens[index], &mut edits);
        let mut text = pieces[index].text.edited(edits);
        text.push(if text.as_str().ends_with('\n') { "" } else { "\n" });
        (text, additions)
    };

    let (solution, additions) = adapt(0, "crate".into());
    if pieces.len() == 1 && additions.at_home.is_empty() {
        return Ok(solution);
    }
    let mut bundle = Text::from(format!(
        "\n// ---- What the solution needs of its libraries, adapted to be modules ----\n\
         {}#[rustfmt::skip]\n#[allow(warnings, unused, clippy::all)]\nmod {name} {{\n{}",
        additions.at_the_root, additions.at_home
    ));
    let mut with_macros = BTreeSet::new();
    // The user's own code comes first, where it is read.
    for (index, piece) in
        pieces.iter().enumerate().skip(1).sorted_by_key(|(_, piece)| !piece.of.is_own())
    {
        let (mut text, additions) = adapt(index, root_of(piece));
        text.push(additions.at_the_root + &additions.at_home);
        with_macros.extend(additions.sites_macros);
        if !piece.of.is_own() {
            text = Text::new(format!("<{}>", piece.of.module).as_ref(), &compact(&text.tokens()?));
        }
        let notice = piece.of.notice.as_deref().unwrap_or_default();
        bundle.push(format!("\n{notice}pub mod {} {{\n", piece.of.module));
        bundle.push(text);
        bundle.push("}\n");
    }
    bundle.push("}\n");
    for name in with_macros {
        bundle.push(format!("#[macro_use]\nextern crate {name} as _;\n"));
    }

    // A `macro_rules!` reaches all the text below it. If that would matter, the bundle goes above.
    let own_macros = macros_defined(&tokens[0], false);
    let clashes = tokens[1..]
        .iter()
        .any(|tokens| !own_macros.is_empty() && !macros_named(tokens).is_disjoint(&own_macros));
    let place = if clashes { after_inner_attributes(&solution)? } else { solution.as_str().len() };
    let mut edits = Edits::default();
    edits.insert(place, bundle);
    Ok(solution.edited(edits))
}

fn macros_defined(tokens: &[TokenTree], only_exported: bool) -> HashSet<String> {
    let mut defined = HashSet::new();
    let is_exported =
        |before: &[TokenTree]| attributes(before).iter().any(|one| one.is("macro_export"));
    walk(tokens, &mut |before, rest| match rest {
        [keyword, _, word, ..]
            if is_ident(keyword, "macro_rules") && (!only_exported || is_exported(before)) =>
        {
            defined.extend(name(word));
        }
        _ => {}
    });
    defined
}

/// The macros that are called, defined, or passed to a macro that may call them.
fn macros_named(tokens: &[TokenTree]) -> HashSet<String> {
    let mut named = macros_defined(tokens, false);
    walk(tokens, &mut |_, rest| match rest {
        [word, bang, TokenTree::Group(arguments), ..] if is_punct(bang, '!') => {
            named.extend(name(word).into_iter().chain(names(&inside(arguments))));
        }
        _ => {}
    });
    named
}

/// Those have to open the file.
fn after_inner_attributes(text: &Text) -> Result<usize> {
    let tokens = text.tokens()?;
    let is_inner = |three: &&[TokenTree]| matches!(three, [hash, bang, _] if is_punct(hash, '#') && is_punct(bang, '!'));
    let last = tokens.chunks(3).take_while(is_inner).last();
    Ok(last.map_or(0, |three| range(&three[2]).end))
}
