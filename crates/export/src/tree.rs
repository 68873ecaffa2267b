//! The bundled code as a tree of parts that can each be kept or dropped.

use proc_macro2::{TokenStream, TokenTree};

pub struct Part {
    pub kind: Kind,
    /// The name that it defines or, for an invocation, the macro's. Empty if there is none.
    pub name: String,
    /// All of it, or for a part that has a body, what comes before the braces.
    pub tokens: TokenStream,
    pub body: Option<Vec<Part>>,
}

#[derive(PartialEq)]
pub enum Kind {
    Module,
    /// One leaf of a `use`. Its name is `*` for a glob, which the path then leaves out.
    Import {
        path: Vec<String>,
        public: bool,
    },
    /// A struct, an enum, a union or an alias.
    Type,
    Trait,
    /// A free function, a constant or a static.
    Value,
    Macro,
    /// A macro call in place of an item. It is there to make impls.
    Invocation,
    Impl,
    /// An inherent method, or a trait's method that has a default body.
    Method,
    /// Anything that has to stay as long as the part around it does.
    Fixed,
}

impl Part {
    pub fn new(kind: Kind, name: impl ToString, tokens: TokenStream) -> Self {
        Self { kind, name: name.to_string(), tokens, body: None }
    }

    pub fn with_body(self, body: Vec<Part>) -> Self {
        Self { body: Some(body), ..self }
    }

    pub fn children(&self) -> &[Part] {
        self.body.as_deref().unwrap_or_default()
    }

    /// Every part that stands directly in this module or in one below it.
    pub fn items(&self) -> Vec<&Part> {
        let below = self.children().iter().filter(|part| part.kind == Kind::Module);
        self.children().iter().chain(below.flat_map(Part::items)).collect()
    }
}

pub fn is_ident(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// Whether a `::` that comes after `previous` opens a path, as in `use ::std`.
pub fn starts_path(previous: Option<&TokenTree>) -> bool {
    const KEYWORDS: [&str; 12] =
        ["use", "as", "in", "for", "impl", "dyn", "mut", "let", "if", "match", "while", "return"];
    match previous {
        Some(word @ TokenTree::Ident(_)) => KEYWORDS.iter().any(|keyword| is_ident(word, keyword)),
        _ => true,
    }
}
