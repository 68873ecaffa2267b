//! Does the work of proconio's two procedural macros, adding no line.
//!
//! ```text
//! #[fastout]                      fn main() { <a buffer, and `print!` pointed at it>
//! fn main() { BODY }        ->        let result = { BODY }; <flush>; result }
//!
//! #[derive_readable]              struct Edge(<Usize1 as Readable>::Output);
//! struct Edge(Usize1);      ->    impl Readable for Edge { <reads a Usize1> }
//! ```

use super::text::{Edits, Text};
use super::tokens::*;
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::collections::HashMap;
use syn::spanned::Spanned;

const FASTOUT: &str = "fastout";
const DERIVE_READABLE: &str = "derive_readable";
pub const NAMES: [&str; 2] = [FASTOUT, DERIVE_READABLE];

/// On an early `return` or a panic, dropping the buffer flushes it.
const BUFFER: &str = " #[allow(unused_mut)] \
    let mut __stdout = ::std::io::BufWriter::new(::std::io::stdout().lock()); \
    #[allow(unused_macros)] macro_rules! print { ($($text:tt)*) => { \
        { use ::std::io::Write as _; ::std::write!(__stdout, $($text)*).unwrap() } } } \
    #[allow(unused_macros)] macro_rules! println { ($($text:tt)*) => { \
        { use ::std::io::Write as _; ::std::writeln!(__stdout, $($text)*).unwrap() } } } \
    #[allow(unused_variables, unused_braces)] let __result = {";
const FLUSH: &str =
    "}; #[allow(unreachable_code)] { ::std::io::Write::flush(&mut __stdout).unwrap(); __result } ";

pub fn expand(text: &Text) -> Text {
    let tokens = text.tokens().unwrap_or_default();
    let mut meanings: HashMap<String, String> = NAMES.map(|name| (name.into(), name.into())).into();
    walk(&tokens, &mut |_, rest| match rest {
        [old, keyword, new, ..]
            if is_ident(keyword, "as") && NAMES.iter().any(|name| is_ident(old, name)) =>
        {
            meanings.insert(new.to_string(), old.to_string());
        }
        _ => {}
    });

    let mut edits = Edits::default();
    walk(&tokens, &mut |_, rest| {
        let [hash, brackets @ TokenTree::Group(content), after @ ..] = rest else { return };
        let meaning = inside(content).last().and_then(name).and_then(|name| meanings.get(&name));
        let (Some(meaning), true) = (meaning, is_punct(hash, '#')) else { return };
        // The item ends with braces or a semicolon, though a type in it may hold braces too.
        let ends = (0..after.len())
            .filter(|&index| is_braces(&after[index]) || is_punct(&after[index], ';'));
        let item =
            ends.take(3).find_map(|end| syn::parse2(after[..=end].iter().cloned().collect()).ok());
        match (meaning.as_str(), item) {
            (FASTOUT, Some(syn::Item::Fn(function))) => {
                let braces = function.block.brace_token.span;
                edits.insert(braces.open().byte_range().end, BUFFER);
                edits.insert(braces.close().byte_range().start, FLUSH);
            }
            (DERIVE_READABLE, Some(syn::Item::Struct(item))) => derive_readable(&item, &mut edits),
            _ => return,
        }
        edits.replace(range(hash).start..range(brackets).end, "");
    });
    text.edited(edits)
}

fn derive_readable(item: &syn::ItemStruct, edits: &mut Edits) {
    const READABLE: &str = "::proconio::source::Readable";
    let mut reads = String::new();
    for (member, field) in item.fields.members().zip(&item.fields) {
        let place = field.ty.span().byte_range();
        edits.insert(place.start, " <");
        edits.insert(place.end, format!(" as {READABLE}>::Output"));
        let (member, read_as) = (member.to_token_stream(), field.ty.to_token_stream());
        reads += &format!("{member}: <{read_as} as {READABLE}>::read(_source), ");
    }
    let name = &item.ident;
    let implementation = format!(
        " impl {READABLE} for {name} {{ type Output = Self; \
         fn read<__R: ::std::io::BufRead, __S: ::proconio::source::Source<__R>>(_source: &mut __S) \
         -> Self {{ Self {{ {reads}}} }} }}"
    );
    edits.insert(item.span().byte_range().end, implementation);
}
