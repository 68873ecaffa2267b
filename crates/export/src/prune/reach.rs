//! Marks the parts of the crates that the solution can reach.
//!
//! ```text
//! fn main() { gcd(4, 6); }          fn main() { gcd(4, 6); }
//! fn gcd(..) { rem(..) }      ->    fn gcd(..) { rem(..) }
//! fn rem(..) {} fn lcm(..) {}       fn rem(..) {}
//! ```
//!
//! There is no type information here, so reach goes by name: a part is needed once the
//! solution, or a part that is needed, mentions its name. That errs towards keeping too much,
//! and the compiler has the last word on the result.

use super::mentions::{Expansion, Mention, CALLED_UNSEEN};
use super::parsed_crate::Crate;
use super::traits::{self, TraitsInView};
use super::tree::{Kind, Part};
use std::collections::{BTreeSet, HashMap, HashSet};

/// Returns, for each crate, the names of the items that are mentioned to it.
pub fn mark_what_is_reached(crates: &[Crate]) -> Vec<HashSet<String>> {
    let parts: Vec<&Part> = crates.iter().flat_map(|owner| owner.root.all()).collect();
    parts.iter().for_each(|part| part.is_kept.set(false));
    let functions = parts.iter().flat_map(|module| {
        let values = module.body.iter().filter(|value| matches!(value.kind, Kind::Value));
        values.map(|value| (&*module.name, &*value.name))
    });
    let functions: Functions = functions.collect();
    let mut reaches: Vec<Reach> =
        crates.iter().map(|owner| Reach::new(owner, &functions)).collect();
    let scopes: Vec<Vec<TraitsInView>> =
        crates.iter().map(|owner| traits::scopes(owner, crates)).collect();

    let count =
        |reaches: &[Reach]| reaches.iter().map(|reach| reach.mentioned.len()).sum::<usize>();
    loop {
        let known = count(&reaches);
        for (index, owner) in crates.iter().enumerate() {
            reaches[index].spread(&owner.root);
            let mut said = std::mem::take(&mut reaches[index].said);
            said.extend(scopes[index].iter().flat_map(TraitsInView::called));
            for hearer in hearers(crates, index) {
                said.iter().for_each(|mention| reaches[hearer].hear(mention));
            }
        }
        if count(&reaches) == known {
            break;
        }
    }
    let item = |mention| if let Mention::Item(name) = mention { Some(name) } else { None };
    reaches
        .into_iter()
        .map(|reach| reach.mentioned.into_iter().filter_map(item).collect())
        .collect()
}

/// The crates that a name in the crate at `index` may belong to: itself and those below it. Its
/// macros run in the user's code, so a name may also be the user's.
fn hearers(crates: &[Crate], index: usize) -> BTreeSet<usize> {
    let (mut hearers, mut pending) = (BTreeSet::new(), vec![index]);
    while let Some(next) = pending.pop() {
        if hearers.insert(next) {
            pending.extend(crates[next].dependencies.values());
        }
    }
    let has_macros = crates[index].root.all().iter().any(|part| {
        part.is_kept.get() && matches!(part.kind, Kind::Macro { is_exported: true, .. })
    });
    hearers.extend((0..crates.len()).filter(|&other| has_macros && crates[other].is_own()));
    hearers
}

/// For the fallback.
pub fn mark_all(part: &Part) {
    part.is_kept.set(part.is_pinned || !matches!(part.kind, Kind::Dead));
    part.body.iter().for_each(mark_all);
}

/// Maps each type and trait that one crate defines to the names that any use of it has to
/// mention: its own, or for an alias, those of the crate's types that it stands for.
type OwnTypes<'a> = HashMap<&'a str, Vec<&'a str>>;

fn own_types(root: &Part) -> OwnTypes<'_> {
    let parts = root.all();
    let defined = parts.iter().filter(|part| matches!(part.kind, Kind::Type | Kind::Trait));
    let defined: HashSet<&str> = defined.map(|part| part.name.as_str()).collect();
    let mut own: OwnTypes = defined.iter().map(|&name| (name, vec![name])).collect();
    for alias in parts.iter().filter(|part| matches!(part.kind, Kind::Alias)) {
        let meant: Vec<&str> = alias.item_names().filter(|name| defined.contains(name)).collect();
        // Where a name has two meanings, only what both need counts.
        own.entry(&alias.name)
            .and_modify(|other| other.retain(|name| meant.contains(name)))
            .or_insert(meant);
    }
    own
}

/// Pairs of a module and a function in it. Many modules have a `new`, and a path to one must
/// not keep them all.
type Functions<'a> = HashSet<(&'a str, &'a str)>;

/// What is known to be needed of one crate.
struct Reach<'a> {
    mentioned: HashSet<Mention>,
    /// What its kept parts mention, and the crates have yet to hear.
    said: Vec<Mention>,
    own_types: OwnTypes<'a>,
    functions: &'a Functions<'a>,
}

impl<'a> Reach<'a> {
    fn new(owner: &'a Crate, functions: &'a Functions) -> Self {
        Self {
            mentioned: HashSet::from([Mention::Method(CALLED_UNSEEN.into())]),
            said: Vec::new(),
            own_types: own_types(&owner.root),
            functions,
        }
    }

    fn hear(&mut self, mention: &Mention) {
        if let Mention::Path(owner, name) = mention {
            self.mentioned.insert(Mention::Method(name.clone()));
            let is_member = owner.starts_with(|c: char| c.is_uppercase() || c == '>');
            if !is_member && !self.functions.contains(&(owner, name)) {
                self.mentioned.insert(Mention::Item(name.clone()));
            }
        }
        self.mentioned.insert(mention.clone());
    }

    fn has(&self, kind: fn(String) -> Mention, name: &str) -> bool {
        self.mentioned.contains(&kind(name.into()))
    }

    /// Keeps what is needed under `parent`, and takes in what that mentions.
    fn spread(&mut self, parent: &Part) {
        for part in &parent.body {
            if !part.is_kept.get() && (part.is_pinned || self.needs(part, parent)) {
                part.is_kept.set(true);
                self.said.extend(part.mentions.iter().cloned());
            }
            // An import needs nothing by itself, but the new name of a rename stands for the old.
            if let Kind::Import(import) = &part.kind {
                for kind in [Mention::Item, Mention::Macro] {
                    if let (true, Some(old)) = (self.has(kind, &part.name), import.path.last()) {
                        self.said.push(kind(old.clone()));
                    }
                }
            }
            if part.is_kept.get() {
                self.spread(part);
            }
        }
    }

    fn needs(&self, part: &Part, parent: &Part) -> bool {
        let is_named = self.has(Mention::Item, &part.name);
        match &part.kind {
            Kind::Dead => false,
            Kind::Module | Kind::Use(_) | Kind::Import(_) | Kind::Fixed => true,
            Kind::Type | Kind::Alias | Kind::Trait => is_named,
            Kind::Value => {
                is_named
                    || self
                        .mentioned
                        .contains(&Mention::Path(parent.name.clone(), part.name.clone()))
            }
            Kind::Method => self.has(Mention::Method, &part.name),
            Kind::Macro { .. } => is_named || self.has(Mention::Macro, &part.name),
            Kind::Impl(subjects) => self.needs_impl(subjects).unwrap_or(true),
            Kind::Invocation(made) => self.needs_invocation(part, parent, made),
        }
    }

    /// An impl matters only if its trait and its type both do. `None` if it names neither.
    fn needs_impl(&self, subjects: &[String]) -> Option<bool> {
        let mut own = subjects
            .iter()
            .filter_map(|name| self.own_types.get(name.as_str()))
            .flatten()
            .peekable();
        own.peek()?;
        Some(own.all(|name| self.has(Mention::Item, name)))
    }

    fn needs_invocation(&self, part: &Part, parent: &Part, made: &Expansion) -> bool {
        let passed = || part.item_names();
        let is_own = |name: &&str| self.own_types.get(name).is_some_and(|meant| meant == &[*name]);
        let nearby = passed().chain(made.impls.iter().flatten().map(String::as_str));
        let mut own_nearby = nearby.filter(is_own).chain(made.defined(passed())).peekable();
        // An impl whose subjects are all arguments is about one of the crate's own among them.
        let is_about_what_is_passed =
            own_nearby.peek().is_none() || own_nearby.any(|name| self.has(Mention::Item, name));
        let is_wanted = |name: &str| {
            let is_in_a_path =
                self.mentioned.contains(&Mention::Path(parent.name.clone(), name.into()));
            self.has(Mention::Item, name)
                || is_in_a_path
                || (made.defines_a_trait && self.has(Mention::Method, name))
        };
        made.is_opaque
            || (made.impls.is_empty() && made.defined(passed()).next().is_none())
            || made.defined(passed()).any(is_wanted)
            || made
                .impls
                .iter()
                .any(|subjects| self.needs_impl(subjects).unwrap_or(is_about_what_is_passed))
    }
}
