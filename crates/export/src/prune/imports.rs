//! Tidies up after pruning, by dropping imports of what is gone, and emptied modules.
//!
//! ```text
//! pub use self::{dsu::Dsu, fenwick::Fenwick};          pub use self::dsu::Dsu;
//! mod dsu { pub struct Dsu; }                    ->    mod dsu { pub struct Dsu; }
//! mod fenwick { use std::ops::Add; }
//! ```

use super::parsed_crate::Crate;
use super::tree::{Kind, Part};
use std::collections::HashSet;

/// A module whose name is `mentioned` to its crate stays even if empty, since a glob may import
/// from it.
pub fn drop_dangling(crates: &[Crate], mentioned: &[HashSet<String>]) {
    // An import may lean on another import, or be the last thing in its module.
    let mut has_dropped = true;
    while std::mem::take(&mut has_dropped) {
        for (owner, mentioned) in crates.iter().zip(mentioned) {
            has_dropped |= Tidier { crates, mentioned }.tidy(owner, &[&owner.root]);
        }
    }
}

struct Tidier<'a> {
    crates: &'a [Crate],
    mentioned: &'a HashSet<String>,
}

/// The modules from a crate's root down to the one in question.
type ModulePath<'a> = [&'a Part];

impl Tidier<'_> {
    /// Returns whether it dropped anything.
    fn tidy(&self, owner: &Crate, scope: &ModulePath) -> bool {
        let mut has_dropped = false;
        let mut drop_if = |condition: bool, part: &Part| {
            part.is_kept.set(!condition);
            has_dropped |= condition;
        };
        let is_kept = |part: &&Part| part.is_kept.get();
        let mut has_dropped_below = false;
        for part in scope[scope.len() - 1].body.iter().filter(is_kept) {
            if matches!(part.kind, Kind::Module) {
                has_dropped_below |= self.tidy(owner, &[scope, &[part]].concat());
                let is_private_import =
                    |part: &Part| matches!(part.kind, Kind::Import(_)) && !part.is_public;
                let is_empty = part.members().filter(is_kept).all(is_private_import);
                drop_if(is_empty && !part.is_pinned && !self.mentioned.contains(&part.name), part);
            } else if matches!(part.kind, Kind::Use(_)) && !part.is_pinned {
                for leaf in part.body.iter().filter(is_kept) {
                    drop_if(self.dangles(owner, scope, leaf), leaf);
                }
                drop_if(!part.body.iter().any(|leaf| leaf.is_kept.get()), part);
            }
        }
        has_dropped || has_dropped_below
    }

    /// What could never be found here, such as an item of std, has not gone.
    fn dangles(&self, owner: &Crate, scope: &ModulePath, leaf: &Part) -> bool {
        let Kind::Import(import) = &leaf.kind else { return false };
        let finds = |among_kept| {
            Search { crates: self.crates, among_kept }.import(owner, scope, &import.path, &[leaf])
        };
        !finds(true) && finds(false)
    }
}

struct Search<'a> {
    crates: &'a [Crate],
    among_kept: bool,
}

impl Search<'_> {
    /// Whether the path of a `use` in `scope` leads somewhere. `followed` holds the imports that
    /// led here, since they can form a circle.
    fn import(
        &self,
        owner: &Crate,
        scope: &ModulePath,
        path: &[String],
        followed: &[&Part],
    ) -> bool {
        let [first, rest @ ..] = path else { return false };
        if ["std", "core", "alloc"].contains(&first.as_str()) {
            return false;
        }
        let is_relative = first == "self" || first == "super";
        let start = if owner.is_2015 && !is_relative { &scope[..1] } else { scope };
        let dependency = owner.dependencies.get(first).and_then(|&index| self.crates.get(index));
        self.path(owner, start, path, followed)
            || dependency.is_some_and(|other| {
                self.has_items(other) && self.path(other, &[&other.root], rest, followed)
            })
    }

    fn has_items(&self, owner: &Crate) -> bool {
        let is_item = |part: &Part| match part.kind {
            Kind::Import(_) => part.is_public,
            Kind::Fixed => false,
            _ => true,
        };
        !self.among_kept || owner.root.members().any(|part| part.is_kept.get() && is_item(part))
    }

    fn path(&self, owner: &Crate, scope: &ModulePath, path: &[String], followed: &[&Part]) -> bool {
        let [first, rest @ ..] = path else { return true };
        let counts = |part: &&Part| {
            if self.among_kept {
                part.is_kept.get()
            } else {
                !matches!(part.kind, Kind::Dead)
            }
        };
        let leads_on = |part: &Part| match &part.kind {
            Kind::Module => {
                part.name == *first && self.path(owner, &[scope, &[part]].concat(), rest, followed)
            }
            Kind::Import(import) => {
                let target = match part.name.as_str() {
                    "*" => [&import.path, path].concat(),
                    name if name == first => [&import.path, rest].concat(),
                    _ => return false,
                };
                let is_new = !followed.iter().any(|&other| std::ptr::eq(other, part));
                let may_ask = part.name != "*"
                    || followed.iter().filter(|other| other.name == "*").count() < MOST_GLOBS;
                is_new
                    && may_ask
                    && self.import(owner, scope, &target, &[followed, &[part]].concat())
            }
            // Whatever follows an enum's name is one of its variants.
            Kind::Type | Kind::Alias => part.name == *first,
            Kind::Trait | Kind::Value | Kind::Macro { .. } => {
                part.name == *first && rest.is_empty()
            }
            Kind::Invocation(made) => {
                rest.is_empty() && made.defined(part.item_names()).any(|name| name == first)
            }
            _ => false,
        };
        let is_exported_macro = |part: &&Part| {
            matches!(part.kind, Kind::Macro { is_exported: true, .. }) && part.name == *first
        };
        match first.as_str() {
            "crate" => self.path(owner, &scope[..1], rest, followed),
            "self" => self.path(owner, scope, rest, followed),
            "super" => {
                scope.len() > 1 && self.path(owner, &scope[..scope.len() - 1], rest, followed)
            }
            _ => {
                scope[scope.len() - 1].members().filter(counts).any(leads_on)
                    || (scope.len() == 1
                        && rest.is_empty()
                        && owner
                            .root
                            .all()
                            .iter()
                            .filter(|part| is_exported_macro(part))
                            .any(counts))
            }
        }
    }
}

/// How many globs a search goes through. Without a bound, it tries them in every order.
const MOST_GLOBS: usize = 3;
