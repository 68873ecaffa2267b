//! What a piece of code may refer to, and what a macro may define, going by its tokens alone.

use crate::source::tokens::*;
use proc_macro2::TokenTree;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mention {
    Item(String),
    Method(String),
    Macro(String),
    /// `owner::name`
    Path(String, String),
}

/// `write!` and `writeln!` call it by name. All else that Rust calls unseen, as for an operator,
/// `for`, `?`, a deref or a drop, is in an impl of a trait of std, which is kept whole.
pub const CALLED_UNSEEN: &str = "write_fmt";

/// Their arguments are plain expressions, so no name in them turns into a method's.
const STD_MACROS: &str = "assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne \
                          format format_args matches panic unreachable vec write writeln \
                          print println eprint eprintln dbg";

/// How far the tokens around a name are trusted to say what it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Library,
    /// Any name may also be a method's: losing one could change what the program does.
    OwnCode,
    /// Any name may be anything.
    MacroArguments,
}

pub fn mentions(tokens: &[TokenTree], context: Context, found: &mut Vec<Mention>) {
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        match token {
            TokenTree::Group(_) if is_doc_comment(before, token) => {}
            TokenTree::Group(_)
                if test_module_in_a_macro(&tokens[index.saturating_sub(5)..]) == Some(6) => {}
            TokenTree::Group(group) => {
                let is_passed = matches!(before, [.., word @ TokenTree::Ident(_), bang]
                    if is_punct(bang, '!') && !STD_MACROS.split(' ').any(|known| is_ident(word, known)));
                let context = if is_passed { Context::MacroArguments } else { context };
                mentions(&inside(group), context, found);
            }
            // A format string names what it prints: "{LIMIT:WIDTH$}".
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                let fields = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
                let words = fields
                    .flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
                found.extend(words.map(|word| Mention::Item(word.into())));
            }
            _ => {
                let Some(name) = name(token).filter(|name| name != "_") else { continue };
                if context != Context::Library {
                    found.push(Mention::Method(name.clone()));
                }
                if context == Context::MacroArguments {
                    found.extend([Mention::Item(name.clone()), Mention::Macro(name.clone())]);
                }
                found.push(by_context(name, before, after));
            }
        }
    }
}

fn is_doc_comment(before: &[TokenTree], brackets: &TokenTree) -> bool {
    matches!((before, brackets), ([.., TokenTree::Punct(mark)], TokenTree::Group(group))
        if "#!".contains(mark.as_char()) && matches!(&inside(group)[..], [word, sign, _] if is_ident(word, "doc") && is_punct(sign, '=')))
}

fn by_context(name: String, before: &[TokenTree], after: &[TokenTree]) -> Mention {
    match (before, after) {
        (_, [bang, TokenTree::Group(_), ..]) if is_punct(bang, '!') => Mention::Macro(name),
        ([.., a, b], _) if is_punct(a, '.') && is_punct(b, '.') => Mention::Item(name),
        ([.., last], _) if is_punct(last, '.') || is_ident(last, "fn") => Mention::Method(name),
        ([.., owner, a, b], _) if are_colons(a, b) => Mention::Path(owner.to_string(), name),
        _ => Mention::Item(name),
    }
}

/// The items in a macro's body or arguments.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Expansion {
    /// For each `impl`, the names in its trait and its type.
    pub impls: Vec<Vec<String>>,
    pub defines: Vec<String>,
    /// Whether it defines a type, or a value, whose name is one of its arguments.
    names_a_type_by_argument: bool,
    names_a_value_by_argument: bool,
    /// A trait is also needed for the sake of a method, which an argument may name.
    pub defines_a_trait: bool,
    /// Whether it holds what cannot be judged by names, such as a `use`.
    pub is_opaque: bool,
    /// The macros that it calls in turn.
    pub calls: Vec<String>,
}

impl Expansion {
    pub fn of(tokens: &[TokenTree]) -> Self {
        let mut expansion = Self::default();
        expansion.scan(tokens);
        expansion
    }

    fn scan(&mut self, mut tokens: &[TokenTree]) {
        while let [first, rest @ ..] = tokens {
            if let Some(length) = test_module_in_a_macro(tokens) {
                tokens = &tokens[length..];
                continue;
            }
            tokens = rest;
            // `$trait` and `'static` are no keywords.
            if (is_punct(first, '$') || is_punct(first, '\''))
                && rest.first().and_then(name).is_some()
            {
                tokens = &rest[1..];
                // A macro that is passed in may make anything.
                self.is_opaque |= tokens.first().is_some_and(|next| is_punct(next, '!'));
                continue;
            }
            match (name(first).as_deref(), rest) {
                (Some("impl"), _) => self.impls.push(subjects(rest)),
                (Some("use" | "macro_rules" | "mod"), _) => self.is_opaque = true,
                (Some("const"), [next, ..]) if is_ident(next, "fn") || is_ident(next, "unsafe") => {
                    continue
                }
                (
                    Some(
                        keyword @ ("struct" | "enum" | "union" | "trait" | "type" | "fn" | "const"
                        | "static"),
                    ),
                    _,
                ) => {
                    let defined = rest
                        .iter()
                        .find(|word| !is_ident(word, "mut") && !is_ident(word, "ref"))
                        .and_then(name);
                    match keyword {
                        "trait" => self.defines_a_trait = true,
                        "fn" | "const" | "static" => {
                            self.names_a_value_by_argument |= defined.is_none()
                        }
                        _ => self.names_a_type_by_argument |= defined.is_none(),
                    }
                    // What stands in a `const _` is there for its impls.
                    if defined.as_deref() == Some("_") {
                        continue;
                    }
                    self.defines.extend(defined);
                }
                (Some(called), [bang, ..]) if is_punct(bang, '!') => {
                    self.calls.push(called.into());
                    continue;
                }
                _ => {
                    if let TokenTree::Group(group) = first {
                        self.scan(&inside(group));
                    }
                    continue;
                }
            }
            // What is inside an item is no item of the module.
            let end = rest.iter().position(|token| is_braces(token) || is_punct(token, ';'));
            tokens = &rest[end.map_or(0, |end| end + 1)..];
        }
    }

    /// What it may define, when it is called with arguments of these names.
    pub fn defined<'a>(
        &'a self,
        passed: impl Iterator<Item = &'a str>,
    ) -> impl Iterator<Item = &'a str> {
        let may_be_defined = |name: &&str| {
            self.defines_a_trait
                || self.names_a_value_by_argument
                || (self.names_a_type_by_argument && name.starts_with(char::is_uppercase))
        };
        self.defines.iter().map(String::as_str).chain(passed.filter(may_be_defined))
    }

    /// Beside an impl, a function is nearly always a method that is being passed along.
    pub fn forget_functions_beside_impls(&mut self) {
        if !self.impls.is_empty() {
            self.defines.retain(|name| name.starts_with(char::is_uppercase));
            self.names_a_value_by_argument = false;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.impls.extend(other.impls.iter().cloned());
        self.defines.extend(other.defines.iter().cloned());
        self.names_a_type_by_argument |= other.names_a_type_by_argument;
        self.names_a_value_by_argument |= other.names_a_value_by_argument;
        self.defines_a_trait |= other.defines_a_trait;
        self.is_opaque |= other.is_opaque;
    }
}

/// The names in the trait and the type of the `impl` that `tokens` follow. Its generics and
/// bounds do not count: they are what an impl needs, not what needs it.
pub fn subjects(tokens: &[TokenTree]) -> Vec<String> {
    let (generics, rest) = tokens.split_at(generics_length(tokens));
    let declares = |pair: &[TokenTree], subject: &str| {
        is_ident(&pair[1], subject)
            && (is_punct(&pair[0], '<') || is_punct(&pair[0], ',') || is_ident(&pair[0], "const"))
    };
    let heading = rest.iter().take_while(|token| !is_ident(token, "where") && !is_braces(token));
    heading
        .filter_map(name)
        .filter(|subject| !generics.windows(2).any(|pair| declares(pair, subject)))
        .collect()
}

/// Of the `<...>` that `tokens` may start with.
fn generics_length(tokens: &[TokenTree]) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        if is_punct(token, '<') {
            depth += 1;
        } else if depth == 0 {
            return index;
        } else if is_punct(token, '>') && !is_punct(&tokens[index - 1], '-') {
            depth -= 1;
        }
    }
    tokens.len()
}
