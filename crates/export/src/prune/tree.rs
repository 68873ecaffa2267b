//! A crate as a tree of parts that can each be kept or dropped.

use super::mentions::{Expansion, Mention};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::ops::Range;

#[derive(Serialize, Deserialize)]
pub struct Part {
    pub kind: Kind,
    /// The name that it defines or, for an invocation, the macro's. Empty if there is none.
    pub name: String,
    /// Where it is in the crate's text, with its attributes.
    pub range: Range<usize>,
    /// What it needs, apart from what the parts in its body do.
    pub mentions: Vec<Mention>,
    pub body: Vec<Part>,
    pub is_public: bool,
    /// It stands in the solution's own file, which is never cut.
    pub is_pinned: bool,
    pub is_kept: Cell<bool>,
}

#[derive(Serialize, Deserialize)]
pub enum Kind {
    Module,
    /// A `use` statement. Its body has the leaves, and the range is that of its whole path.
    Use(Range<usize>),
    /// One leaf of a `use`. Its name is `*` for a glob.
    Import(Import),
    /// A struct, an enum or a union.
    Type,
    Trait,
    Alias,
    /// A free function, a constant or a static.
    Value,
    Macro {
        is_exported: bool,
        expansion: Expansion,
    },
    /// A macro call in place of an item, with what it may make.
    Invocation(Expansion),
    /// With the names in its trait and its type.
    Impl(Vec<String>),
    /// An inherent method, or a trait's method that has a default body.
    Method,
    /// Anything that has to stay as long as the part around it does.
    Fixed,
    /// A test, or what a `cfg` rules out.
    Dead,
}

#[derive(Serialize, Deserialize)]
pub struct Import {
    /// The segments before the leaf, as written.
    pub prefix: Vec<String>,
    /// Such as `Name`, `Name as Other`, `self` or `*`.
    pub leaf: String,
    /// The path to what is imported, or to the module of a glob.
    pub path: Vec<String>,
}

impl Part {
    pub fn new(kind: Kind, name: &str, range: Range<usize>) -> Self {
        let name = name.trim_start_matches("r#").to_string();
        Self {
            kind,
            name,
            range,
            mentions: Vec::new(),
            body: Vec::new(),
            is_public: false,
            is_pinned: false,
            is_kept: Cell::new(false),
        }
    }

    /// This part and all below it, parents first.
    pub fn all(&self) -> Vec<&Part> {
        let mut all = Vec::new();
        self.add_all_to(&mut all);
        all
    }

    fn add_all_to<'a>(&'a self, all: &mut Vec<&'a Part>) {
        all.push(self);
        self.body.iter().for_each(|part| part.add_all_to(all));
    }

    /// The items that it mentions: for an invocation, every name among its arguments.
    pub fn item_names(&self) -> impl Iterator<Item = &str> {
        self.mentions.iter().filter_map(|mention| match mention {
            Mention::Item(name) => Some(name.as_str()),
            _ => None,
        })
    }

    /// What a module holds, with the leaves of its `use` statements in place of those.
    pub fn members(&self) -> impl Iterator<Item = &Part> {
        self.body.iter().flat_map(|part| match part.kind {
            Kind::Use(_) => &part.body[..],
            _ => std::slice::from_ref(part),
        })
    }
}
