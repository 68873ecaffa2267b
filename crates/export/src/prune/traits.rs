//! Which traits a method call may go to without naming them.
//!
//! If such a trait were pruned, a method of the same name might run in its place. But keeping
//! every trait that has a `new` or a `next` would keep most of a crate, so scopes are heeded.

use super::mentions::{Mention, CALLED_UNSEEN};
use super::parsed_crate::Crate;
use super::tree::{Kind, Part};
use crate::source::tokens::{is_ident, is_punct, statement, walk};
use std::collections::HashSet;

/// Traits, with the code whose calls may go to them.
pub struct TraitsInView<'a> {
    pub traits: Vec<&'a Part>,
    pub callers: Vec<&'a Part>,
}

impl TraitsInView<'_> {
    /// The traits that have a method which a kept caller mentions.
    pub fn called(&self) -> impl Iterator<Item = Mention> + '_ {
        let mentions = self
            .callers
            .iter()
            .filter(|caller| caller.is_kept.get())
            .flat_map(|caller| &caller.mentions);
        let methods: HashSet<&str> = mentions
            .filter_map(|mention| match mention {
                Mention::Method(name) | Mention::Path(_, name) => Some(name.as_str()),
                _ => None,
            })
            .chain([CALLED_UNSEEN])
            .collect();
        let is_called = move |part: &&&Part| {
            part.body.iter().any(|member| methods.contains(member.name.as_str()))
        };
        self.traits.iter().filter(is_called).map(|part| Mention::Item(part.name.clone()))
    }
}

/// Where the code of `owner` makes its calls.
pub fn scopes<'a>(owner: &'a Crate, crates: &'a [Crate]) -> Vec<TraitsInView<'a>> {
    let traits = crates.iter().flat_map(|other| other.root.all()).filter(|part| is_trait(part));
    let (traits, parts): (Vec<&Part>, _) = (traits.collect(), owner.root.all());
    let modules = parts.iter().filter(|part| matches!(part.kind, Kind::Module));
    let mut scopes: Vec<TraitsInView> =
        modules.map(|module| of_module(module, &parts, &traits)).collect();
    // Globs are not followed. One in the user's code may bring whatever can be imported.
    if owner.is_own() {
        let mut globbed: Vec<&Part> = parts.iter().copied().filter(|part| is_trait(part)).collect();
        if crates.iter().any(|other| other.is_own() && has_glob(other)) {
            globbed.extend(crates.iter().flat_map(|other| exposed(&other.root, &other.root.all())));
        }
        scopes.push(TraitsInView { traits: globbed, callers: parts });
    }
    scopes
}

/// Whether it has a glob import, also inside a function, that does not start at std.
fn has_glob(owner: &Crate) -> bool {
    let mut found = false;
    walk(&owner.text.tokens().unwrap_or_default(), &mut |_, rest| match rest {
        [keyword, root, ..] if is_ident(keyword, "use") && !is_ident(root, "std") => {
            walk(statement(rest), &mut |_, rest| found |= is_punct(&rest[0], '*'));
        }
        _ => {}
    });
    found
}

fn is_trait(part: &Part) -> bool {
    matches!(part.kind, Kind::Trait)
}

/// The traits that another crate can import: those in public modules, and those re-exported.
fn exposed<'a>(module: &'a Part, of_the_crate: &[&'a Part]) -> Vec<&'a Part> {
    let is_reexported =
        |part: &Part| of_the_crate.iter().any(|other| other.is_public && imports(other, part));
    let mut found = Vec::new();
    for part in &module.body {
        if is_trait(part) && part.is_public {
            found.push(part);
        } else if matches!(part.kind, Kind::Module) && (part.is_public || is_reexported(part)) {
            found.extend(exposed(part, of_the_crate));
        } else {
            found.extend(
                part.all().into_iter().filter(|inner| is_trait(inner) && is_reexported(inner)),
            );
        }
    }
    found
}

/// A module sees its own traits and those that it imports. Its calls include those that the
/// crate's macros make for it.
fn of_module<'a>(
    module: &'a Part,
    of_the_crate: &[&'a Part],
    traits: &[&'a Part],
) -> TraitsInView<'a> {
    let members: Vec<&Part> = module.members().collect();
    let sees_all = members.iter().any(|part| is_private_glob(part));
    let sees = |part: &Part| {
        sees_all
            || members.iter().any(|member| std::ptr::eq(*member, part) || imports(member, part))
    };
    let own_code =
        module.body.iter().filter(|part| !matches!(part.kind, Kind::Module)).flat_map(Part::all);
    let macros =
        of_the_crate.iter().copied().filter(|part| matches!(part.kind, Kind::Macro { .. }));
    TraitsInView {
        traits: traits.iter().copied().filter(|part| sees(part)).collect(),
        callers: own_code.chain(macros).collect(),
    }
}

/// One that does not start at std, and so may bring a trait of the crates.
fn is_private_glob(leaf: &Part) -> bool {
    let Kind::Import(import) = &leaf.kind else { return false };
    let is_of_std = import.prefix.first().is_some_and(|root| root == "std" || root == "core");
    leaf.name == "*" && !leaf.is_public && !is_of_std
}

fn imports(leaf: &Part, part: &Part) -> bool {
    matches!(&leaf.kind, Kind::Import(import) if import.path.last() == Some(&part.name))
}
