//! Drops the parts of the bundle that the solution cannot reach.
//!
//! There is no type information here, so reach goes by name: a part is needed once the
//! solution, or a part that is needed, mentions its name. That errs towards keeping too much,
//! and the compiler has the last word on the result.

use super::imports;
use super::tree::{is_ident, is_punct, Kind, Part};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{HashMap, HashSet};

pub fn prune(bundle: &mut Part, solution: &TokenStream) {
    let mut reach = Reach::new(bundle);
    reach.mention(solution.clone());
    loop {
        let known = reach.count();
        reach.spread(bundle);
        if reach.count() == known {
            break;
        }
    }
    reach.drop_unneeded(bundle);
    imports::drop_dangling(bundle, &reach.items);
}

#[derive(Default)]
struct Reach {
    /// The names mentioned so far, by what they could refer to.
    items: HashSet<String>,
    methods: HashSet<String>,
    macros: HashSet<String>,
    /// Pairs of a module and a function in it, each with whether `module::function` is
    /// mentioned. Many modules have a `new`, and a path to one must not keep them all.
    functions: HashMap<(String, String), bool>,
    /// The names of the bundle's own types and traits.
    own_types: HashSet<String>,
    /// The names that a glob import of a crate can bring in.
    exposed: HashSet<String>,
    /// Maps a macro to the subjects of the impls in its body.
    impls_of_macro: HashMap<String, Vec<Vec<String>>>,
}

impl Reach {
    fn new(bundle: &Part) -> Self {
        let (mut reach, items) = (Self::default(), bundle.items());
        let at_roots = bundle.children().iter().flat_map(Part::children);
        reach.exposed.extend(at_roots.map(|part| part.name.clone()));
        for &part in &items {
            let name = || part.name.clone();
            match part.kind {
                Kind::Type | Kind::Trait => reach.own_types.extend([name()]),
                Kind::Import { public: true, .. } => reach.exposed.extend([name()]),
                Kind::Module => {
                    let values = part.children().iter().filter(|part| part.kind == Kind::Value);
                    reach
                        .functions
                        .extend(values.map(|value| ((name(), value.name.clone()), false)));
                }
                _ => {}
            }
        }
        for part in items.iter().filter(|part| part.kind == Kind::Macro) {
            let subjects = reach.impl_subjects(part.tokens.clone());
            reach.impls_of_macro.entry(part.name.clone()).or_default().extend(subjects);
        }
        reach
    }

    fn count(&self) -> usize {
        let functions = self.functions.values().filter(|&&mentioned| mentioned).count();
        self.items.len() + self.methods.len() + self.macros.len() + functions
    }

    fn mention(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.mention(group.stream()),
                TokenTree::Ident(name) => {
                    self.mention_name(name.to_string(), &tokens[..index], &tokens[index + 1..])
                }
                _ => {}
            }
        }
    }

    /// Files a name by what the tokens around it say that it is.
    fn mention_name(&mut self, name: String, before: &[TokenTree], after: &[TokenTree]) {
        let names = match (before, after) {
            (_, [bang, TokenTree::Group(_), ..]) if is_punct(bang, '!') => &mut self.macros,
            ([.., a, b], _) if is_punct(a, '.') && is_punct(b, '.') => &mut self.items,
            ([.., last], _) if is_punct(last, '.') || is_ident(last, "fn") => &mut self.methods,
            ([.., owner, a, b], _) if is_punct(a, ':') && is_punct(b, ':') => {
                let owner = owner.to_string();
                if let Some(mentioned) = self.functions.get_mut(&(owner.clone(), name.clone())) {
                    *mentioned = true;
                } else if !owner.starts_with(|c: char| c.is_uppercase() || c == '>') {
                    self.items.insert(name.clone());
                }
                &mut self.methods
            }
            _ => &mut self.items,
        };
        names.insert(name);
    }

    /// Takes in what the needed parts under `parent` mention.
    fn spread(&mut self, parent: &Part) {
        for part in parent.children() {
            match &part.kind {
                Kind::Module => self.spread(part),
                // An import needs nothing by itself, but the new name of a rename stands for the old.
                Kind::Import { path, .. } if self.items.contains(&part.name) => {
                    self.items.extend(path.last().cloned())
                }
                Kind::Import { .. } => {}
                _ if self.needs(part, &parent.name) => {
                    self.mention(part.tokens.clone());
                    self.spread(part);
                }
                _ => {}
            }
        }
    }

    fn needs(&self, part: &Part, parent: &str) -> bool {
        let named = self.items.contains(&part.name);
        match part.kind {
            Kind::Module | Kind::Import { .. } | Kind::Fixed => true,
            Kind::Type => named,
            Kind::Value => named || self.functions[&(parent.into(), part.name.clone())],
            Kind::Method => self.methods.contains(&part.name),
            Kind::Macro => named || self.macros.contains(&part.name),
            // A glob import brings a trait in without its name.
            Kind::Trait => {
                let is_called = |member: &Part| self.methods.contains(&member.name);
                named || self.exposed.contains(&part.name) && part.children().iter().any(is_called)
            }
            Kind::Impl => self.needs_any(&self.impl_subjects(part.tokens.clone())),
            Kind::Invocation => {
                self.impls_of_macro.get(&part.name).is_none_or(|impls| self.needs_any(impls))
            }
        }
    }

    /// An impl matters only if its trait and its type both do. One that says nothing is kept.
    fn needs_any(&self, impls: &[Vec<String>]) -> bool {
        impls.is_empty()
            || impls.iter().any(|subjects| subjects.iter().all(|name| self.items.contains(name)))
    }

    /// For each `impl<...> Trait for Type` in `tokens`, the bundle's own names in the trait and
    /// the type. Bounds do not count: they are what an impl needs, not what needs it.
    fn impl_subjects(&self, tokens: TokenStream) -> Vec<Vec<String>> {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut impls = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            if let TokenTree::Group(group) = token {
                impls.extend(self.impl_subjects(group.stream()));
            } else if is_ident(token, "impl") {
                let ends = |token: &&TokenTree| {
                    is_ident(token, "where")
                        || matches!(token, TokenTree::Group(g) if g.delimiter() == Delimiter::Brace)
                };
                let heading =
                    after_generics(&tokens[index + 1..]).iter().take_while(|token| !ends(token));
                impls.push(
                    heading
                        .map(ToString::to_string)
                        .filter(|name| self.own_types.contains(name))
                        .collect(),
                );
            }
        }
        impls.retain(|subjects: &Vec<String>| !subjects.is_empty());
        impls
    }

    fn drop_unneeded(&self, parent: &mut Part) {
        if let Some(parts) = &mut parent.body {
            parts.retain(|part| self.needs(part, &parent.name));
            parts.iter_mut().for_each(|part| self.drop_unneeded(part));
        }
    }
}

/// Skips the `<...>` that `tokens` may start with.
fn after_generics(tokens: &[TokenTree]) -> &[TokenTree] {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        if is_punct(token, '<') {
            depth += 1;
        } else if depth == 0 {
            return &tokens[index..];
        } else if is_punct(token, '>') && !is_punct(&tokens[index - 1], '-') {
            depth -= 1;
        }
    }
    &[]
}
