//! Puts the solution and what is kept of the crates into one file.
//!
//! ```text
//! <the solution>          <the solution>
//! <own library>     ->    mod __bundled {
//! <itertools>                 pub mod boj { <own library, as it was written> }
//!                             <licence notice> pub mod itertools { <compact> }
//!                         }
//! ```

use super::adapt::Adapter;
use super::compact::compact;
use super::scopes::{Additions, Scopes};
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
    let assembly = Assembly::of(pieces, site)?;
    let (solution, additions) = assembly.adapted(0, "crate".into());
    if pieces.len() == 1 && additions.at_home.is_empty() {
        return Ok(solution);
    }
    let place = if assembly.own_macros_would_reach_a_crate() {
        after_inner_attributes(&solution)?
    } else {
        solution.as_str().len()
    };
    let mut edits = Edits::default();
    edits.insert(place, assembly.bundle(&additions)?);
    Ok(solution.edited(edits))
}

/// The pieces, and what has to be known of all of them to adapt one.
struct Assembly<'a> {
    pieces: &'a [Piece<'a>],
    site: &'a Site,
    /// Those of each piece.
    tokens: Vec<Vec<TokenTree>>,
    /// The module that holds the crates. No piece has that name in it.
    module: String,
    exported_macros: HashSet<String>,
    /// The same macros, by the path of their crate's module.
    macros_by_crate: HashMap<String, HashSet<String>>,
}

impl<'a> Assembly<'a> {
    fn of(pieces: &'a [Piece], site: &'a Site) -> Result<Self> {
        let mut module = "__bundled".to_string();
        while pieces.iter().any(|piece| piece.text.as_str().contains(&module)) {
            module.push('_');
        }
        let tokens: Vec<_> = pieces.iter().map(|piece| piece.text.tokens()).try_collect()?;
        let mut exported_macros = HashSet::new();
        let mut macros_by_crate: HashMap<String, HashSet<String>> = HashMap::new();
        for (piece, tokens) in pieces.iter().zip(&tokens).skip(1) {
            for name in macros_defined(tokens, true) {
                exported_macros.insert(name.clone());
                macros_by_crate.entry(root_of(&module, piece)).or_default().insert(name);
            }
        }
        Ok(Self { pieces, site, tokens, module, exported_macros, macros_by_crate })
    }

    /// The piece at `index`, as it has to read once its crate's root is the path `root`.
    fn adapted(&self, index: usize, root: String) -> (Text, Additions) {
        let (piece, tokens) = (&self.pieces[index], &self.tokens[index]);
        let adapter = Adapter {
            piece,
            bundle: &format!("crate::{}", self.module),
            root,
            site: self.site,
            exported_macros: &self.exported_macros,
            macros_by_crate: &self.macros_by_crate,
        };
        let mut edits = Edits::default();
        adapter.adapt(tokens, &mut edits);
        let additions = Scopes::restore(&adapter, tokens, &mut edits);
        let mut text = piece.text.edited(edits);
        text.push(if text.as_str().ends_with('\n') { "" } else { "\n" });
        (text, additions)
    }

    /// The module that holds the crates, with the lines that the solution needs around and in it.
    fn bundle(&self, of_the_solution: &Additions) -> Result<Text> {
        let mut bundle = Text::from(format!(
            "\n// ---- What the solution needs of its libraries, adapted to be modules ----\n\
             {}#[rustfmt::skip]\n#[allow(warnings, unused, clippy::all)]\nmod {} {{\n{}",
            of_the_solution.at_the_root, self.module, of_the_solution.at_home
        ));
        let mut with_macros = BTreeSet::new();
        // The user's own code comes first, where it is read.
        let crates = self.pieces.iter().enumerate().skip(1);
        for (index, piece) in crates.sorted_by_key(|(_, piece)| !piece.of.is_own()) {
            let (mut text, additions) = self.adapted(index, root_of(&self.module, piece));
            text.push(additions.at_the_root + &additions.at_home);
            with_macros.extend(additions.sites_macros);
            bundle.push(as_a_module(piece, text)?);
        }
        bundle.push("}\n");
        for name in with_macros {
            bundle.push(format!("#[macro_use]\nextern crate {name} as _;\n"));
        }
        Ok(bundle)
    }

    /// A `macro_rules!` reaches all the text below it, so the crates then have to go above.
    fn own_macros_would_reach_a_crate(&self) -> bool {
        let own_macros = macros_defined(&self.tokens[0], false);
        let names_one = |tokens: &Vec<_>| !macros_named(tokens).is_disjoint(&own_macros);
        !own_macros.is_empty() && self.tokens[1..].iter().any(names_one)
    }
}

fn root_of(bundle: &str, piece: &Piece) -> String {
    format!("crate::{bundle}::{}", piece.of.module)
}

/// A crate that is not the user's own is made compact, under its licence notice.
fn as_a_module(piece: &Piece, mut text: Text) -> Result<Text> {
    if !piece.of.is_own() {
        text = Text::new(piece.of.label().as_ref(), &compact(&text.tokens()?));
    }
    let notice = piece.of.notice.as_deref().unwrap_or_default();
    let mut module = Text::from(format!("\n{notice}pub mod {} {{\n", piece.of.module));
    module.push(text);
    module.push("}\n");
    Ok(module)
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
