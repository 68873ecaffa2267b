//! The sites that the names of folders tell.

use crate::site::layout::{has_a_long_number, PREFIXES};
use crate::site::{Site, ELSEWHERE, SITES, UNKNOWN};
use itertools::Itertools;

/// The nearest site that is named, and the names below it. `cf1850` stays among those as `1850`.
pub fn site_in<'a>(names: &[&'a str]) -> Option<(&'static Site, Vec<&'a str>)> {
    names.iter().enumerate().rev().find_map(|(index, name)| {
        let below = &names[index + 1..];
        if let Some((site, rest)) = site_before_a_number(name) {
            return Some((site, [&[rest], below].concat()));
        }
        // A file's name is a title as often as not.
        let site = site_of_folder(name).filter(|_| !below.is_empty())?;
        let has_more = has_a_long_number(name);
        Some((site, names[index + usize::from(!has_more)..].to_vec()))
    })
}

fn sites_by_word() -> impl Iterator<Item = (&'static str, &'static Site)> {
    let sites = SITES.into_iter().chain([&ELSEWHERE]);
    sites.flat_map(|site| site.folder_words.iter().map(move |word| (*word, site)))
}

/// `AOJ1153` or `cf_1850a`.
fn site_before_a_number(name: &str) -> Option<(&'static Site, &str)> {
    let (word, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let word = word.trim_end_matches(['_', '-', ' ']).to_lowercase();
    sites_by_word().find(|(known, _)| *known == word).map(|(_, site)| (site, rest))
}

/// `cf`, `atcoder-rust` or `MyLeetCode`; but not a title after a number, nor two sites at once.
pub fn site_of_folder(name: &str) -> Option<&'static Site> {
    let name = name.to_lowercase();
    if name.split(|c: char| !c.is_ascii_digit()).next().is_some_and(|start| start.len() >= 4)
        && name.contains(['.', ' '])
    {
        return None;
    }
    let runs = name.split(|c: char| !c.is_alphabetic()).collect_vec();
    let joined = runs.concat();
    // A short word may be a part of any other.
    let is_in_it = |word: &str| {
        runs.contains(&word)
            || ((word.len() >= 7 || !word.is_ascii()) && joined.contains(word))
            || (word.len() >= 6 && joined == word)
    };
    let sites = sites_by_word().filter(|(word, _)| is_in_it(word)).map(|(_, site)| site);
    sites.dedup().exactly_one().ok()
}

/// The ID in `boj1000`, `q01000` or `cf1850A`, which has nothing else after its prefix.
pub fn without_a_prefix(word: &str) -> Option<String> {
    let (prefix, rest) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let prefix = prefix.trim_end_matches(['_', '-']).to_lowercase();
    let id = rest.trim_start_matches('0');
    let site = Site::of_id(id);
    let is_known =
        prefix.is_empty() || PREFIXES.contains(&&*prefix) || site.folder_words.contains(&&*prefix);
    (is_known && *site != UNKNOWN).then(|| id.into())
}
