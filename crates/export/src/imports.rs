//! Tidies up after pruning: imports of what is gone, and modules with nothing left in them.

use super::tree::{Kind, Part};
use std::collections::HashSet;

/// What a path can start with, apart from the bundle's own names.
const EXTERNAL: [&str; 4] = ["std", "core", "Option", "Result"];

/// A module whose name is `mentioned` stays even if empty, since a glob may import from it.
pub fn drop_dangling(bundle: &mut Part, mentioned: &HashSet<String>) {
    // An import may lean on another import, or be the last thing in its module.
    loop {
        let mut dangling = HashSet::new();
        find_dangling(&[bundle], mentioned, &mut dangling);
        if dangling.is_empty() {
            return;
        }
        remove(bundle, &mut Vec::new(), &dangling);
    }
}

/// The modules from the bundle down to the one in question.
type Scope<'a> = [&'a Part];
/// The names of the modules that lead to a part, and its index in the last of them.
type Address = (Vec<String>, usize);

fn find_dangling(scope: &Scope, mentioned: &HashSet<String>, found: &mut HashSet<Address>) {
    for (index, part) in scope[scope.len() - 1].children().iter().enumerate() {
        let dangles = match &part.kind {
            Kind::Import { path, .. } => !resolves(scope, path, &[]),
            Kind::Module => {
                find_dangling(&[scope, &[part]].concat(), mentioned, found);
                let is_private_import =
                    |part: &Part| matches!(part.kind, Kind::Import { public: false, .. });
                !mentioned.contains(&part.name) && part.children().iter().all(is_private_import)
            }
            _ => false,
        };
        if dangles {
            found.insert((scope.iter().map(|module| module.name.clone()).collect(), index));
        }
    }
}

fn remove(module: &mut Part, names: &mut Vec<String>, dangling: &HashSet<Address>) {
    names.push(module.name.clone());
    let mut indices = 0..;
    let parts = module.body.get_or_insert_default();
    parts.retain(|_| {
        indices.next().is_some_and(|index| !dangling.contains(&(names.clone(), index)))
    });
    for part in parts.iter_mut().filter(|part| part.kind == Kind::Module) {
        remove(part, names, dangling);
    }
    names.pop();
}

/// Whether `path`, written in `scope`, still leads somewhere. `followed` holds the imports
/// that led here, since they can form a circle.
fn resolves(scope: &Scope, path: &[String], followed: &[&Part]) -> bool {
    let [first, rest @ ..] = path else { return true };
    let leads_on = |part: &Part| match &part.kind {
        Kind::Module => part.name == *first && resolves(&[scope, &[part]].concat(), rest, followed),
        Kind::Import { path: from, public } => {
            let target = match part.name.as_str() {
                // Not a glob of std, in which anything would seem to exist.
                "*" if *public && !EXTERNAL.contains(&from[0].as_str()) => [from, path].concat(),
                name if name == first => [from, rest].concat(),
                _ => return false,
            };
            let is_new = !followed.iter().any(|&import| std::ptr::eq(import, part));
            is_new && resolves(scope, &target, &[followed, &[part]].concat())
        }
        // Whatever follows an enum's name is one of its variants.
        Kind::Type => part.name == *first,
        Kind::Trait | Kind::Value | Kind::Macro => part.name == *first && rest.is_empty(),
        _ => false,
    };
    match first.as_str() {
        // The segment after `crate` is the bundle.
        "crate" => resolves(&scope[..1], &rest[1..], followed),
        "self" => resolves(scope, rest, followed),
        "super" => resolves(&scope[..scope.len() - 1], rest, followed),
        name => EXTERNAL.contains(&name) || scope[scope.len() - 1].children().iter().any(leads_on),
    }
}
