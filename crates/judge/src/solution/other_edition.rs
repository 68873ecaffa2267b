//! The advice for Rust that fails in its edition, and compiles in the other.

use super::old_rust::Refusal;
use boj_export::Needs;
use boj_harness::compile::{Builder, Built, SiteCheck, Source};
use boj_harness::language::package::Package;
use boj_harness::language::Language;

fn as_2024(source: &Source) -> String {
    format!("{} and submit it as Rust 2024", source.way_to_choose("rust2024"))
}

/// The last line for what is too new for the site's compiler.
pub fn way_out(builder: &Builder, source: &Source, refusal: &Refusal) -> String {
    let is_new_enough = match source.site.rust.least_for("2024") {
        Some(version) => refusal.needs <= Needs::Version(version),
        None => false,
    };
    if is_new_enough && compiles_as("rust2024", builder, source) {
        return format!("help: write it another way, or {}", as_2024(source));
    }
    "help: write it another way".into()
}

/// The last line for `messages` of our own compiler, where the edition alone is their cause.
pub fn advice(builder: &Builder, source: &Source, messages: &str) -> Option<String> {
    if let (Some(site), Some(only)) = (source.site.name, source.site.rust.only_edition) {
        let own = Package::of(&source.path, &builder.project)?.edition?;
        let name = format!("rust{own}");
        if own == only || !compiles_as(&name, builder, source) {
            return None;
        }
        return Some(format!(
            "help: {site} has only edition {only}, which refuses this. To judge it as it is, with \
             no copy, {}",
            source.way_to_choose(&name)
        ));
    }
    // As for a `let` chain. To try the other edition after any typing error would take time.
    if messages.contains("2024") && compiles_as("rust2024", builder, source) {
        return Some(format!("help: it needs edition 2024: {}", as_2024(source)));
    }
    None
}

fn compiles_as(name: &str, builder: &Builder, source: &Source) -> bool {
    // Nobody submits such a source, and it may be this very try.
    if source.site_check == SiteCheck::Off || source.language.name == name {
        return false;
    }
    let Some(language) = Language::named(name) else { return false };
    let other = Source { language, ..source.without_checks() };
    matches!(builder.solution(&other), Ok(Built::Ready(_)))
}
