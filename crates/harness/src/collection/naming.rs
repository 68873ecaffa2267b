//! The problem that a source file's path names. The evidence counts in this order:
//!
//! 1. A manifest that gives the URL.
//! 2. A folder that names a site.
//! 3. A folder in testdata that the path names.
//! 4. A shape that can be only one site's.
//! 5. A contest and a task, if the root is named for their site; or else a number of BOJ's.
//! 6. The whole path.
//!
//! No other solution plays a part, so none can change an ID.

use super::claims::Claim;
use super::stored::Stored;
use super::trail;
use crate::other_tools::Page;
use crate::problem::id;
use crate::site::layout::{has_a_long_number, is_number, Task};
use crate::site::{Site, ELSEWHERE, SITES, UNKNOWN, USUAL};
use itertools::Itertools;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// What people put before a number, besides the name of its site.
const PREFIXES: [&str; 7] = ["p", "q", "b", "bj", "no", "prob", "problem"];

#[derive(Clone)]
pub struct Named {
    pub id: String,
    pub basis: Basis,
    /// Where the place tells more than the ID does.
    pub site: Option<&'static Site>,
    pub url: Option<String>,
    /// What its own name or its folder's would mean on a site that has contests.
    pub task: Option<String>,
    pub claim: Option<Claim>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    Problem,
    /// The ID is made of the path, which ends in a task's letter.
    Letter,
    /// The ID is made of the path, which names no problem.
    Nothing,
}

pub struct Namer {
    pub stored: Stored,
    root_name: String,
    /// Unless it is the usual one.
    root_site: Option<&'static Site>,
}

impl Namer {
    pub fn new(root: &Path, stored: Stored) -> Self {
        let root_name: String =
            root.file_name().unwrap_or_default().to_string_lossy().nfc().collect();
        let root_site = site_of_folder(&root_name).filter(|site| site.label().is_some());
        Self { stored, root_name, root_site }
    }

    pub fn name(&self, names: &[&str], page: Option<Page>) -> Named {
        let stored = self.stored_name(names);
        let mut named = match (page, site_in(names)) {
            (Some(page), _) => by_page(names, page),
            (None, Some((site, below))) => self.on_site(names, site, &below, stored),
            (None, None) => self.on_no_site(names, stored),
        };
        named.claim = self.claim(names, stored, &named);
        named
    }

    fn on_site(
        &self,
        names: &[&str],
        site: &'static Site,
        below: &[&str],
        stored: Option<(usize, &str)>,
    ) -> Named {
        let by_the_site = (site.id_in_path)(below, true);
        let is_its_own = |&(index, id): &(usize, &str)| {
            by_the_site.as_deref() != Some(id)
                && index + 1 == names.len()
                && !self.is_bare(id)
                && [site, &UNKNOWN].contains(&self.stored.site(id))
        };
        let id = stored.filter(is_its_own).map(|(_, id)| id.to_string());
        match id.or(by_the_site) {
            Some(id) => problem(id, Some(site)),
            None => by_shape(below)
                .filter(|_| *site != ELSEWHERE)
                .unwrap_or_else(|| by_path(names, Some(site))),
        }
    }

    fn on_no_site(&self, names: &[&str], stored: Option<(usize, &str)>) -> Named {
        let shape = by_shape(names).or_else(|| self.in_a_root_that_is_a_contest(names));
        let by_root = self.root_site.and_then(|site| (site.id_in_path)(names, true));
        let is_nearest = |index: usize| index + 1 == names.len() || shape.is_none();
        let stored = stored.filter(|&(index, id)| is_nearest(index) && !self.is_bare(id));
        let number = (USUAL.id_in_path)(names, true);
        let is_a_task = self.root_site.is_some() && Task::in_path(names).is_some();

        let id = match (stored, shape, number) {
            (Some((_, id)), ..) => id.to_string(),
            (None, Some(shape), _) => return shape,
            (None, None, Some(number)) if self.stored.has(&number) => number,
            _ if by_root.is_some() => return problem(by_root.unwrap_or_default(), self.root_site),
            (None, None, Some(number)) if !is_a_task => number,
            _ => return by_path(names, self.root_site),
        };
        let site = self.root_site.filter(|_| by_root.as_ref() == Some(&id));
        Named { task: task_elsewhere(names), ..problem(id, site) }
    }

    fn in_a_root_that_is_a_contest(&self, names: &[&str]) -> Option<Named> {
        let named = by_shape(&[&[&*self.root_name], names].concat())?;
        named.id.starts_with(&format!("{}_", self.root_name.to_lowercase())).then_some(named)
    }

    /// The nearest name that is a folder in testdata as it stands, with its index.
    fn stored_name<'a>(&self, names: &[&'a str]) -> Option<(usize, &'a str)> {
        for (index, name) in names.iter().enumerate().rev() {
            if self.stored.has(id::of_binary(name)) {
                return Some((index, id::of_binary(name)));
            }
            if (USUAL.id_in_path)(&[name], true).is_some() || by_shape(&[name]).is_some() {
                break;
            }
        }
        None
    }

    /// Whether nothing says which problem this folder in testdata is for, but its name.
    fn is_bare(&self, id: &str) -> bool {
        *Site::of_id(id) == UNKNOWN
            && (USUAL.id_in_path)(&[id], true).is_none()
            && self.stored.url(id).and_then(|url| id::of_page(&url, "")).as_deref() != Some(id)
    }

    /// The folder in testdata that the path names, where other evidence has come first.
    fn claim(&self, names: &[&str], stored: Option<(usize, &str)>, named: &Named) -> Option<Claim> {
        let number = || (USUAL.id_in_path)(names, true).filter(|number| self.stored.has(number));
        let folder = stored.map(|(_, id)| id.to_string()).or_else(number)?;
        let index = stored.map_or(0, |(index, _)| index);
        // To ask for a folder's site reads it, which is too slow to do for every solution.
        let is_another_sites = folder != named.id
            && is_number(&folder)
            && self.stored.site(&folder) != named.site.unwrap_or(Site::of_id(&named.id));
        let claimant = match named.basis {
            _ if is_another_sites => None,
            Basis::Problem => Some(named.id.clone()),
            _ => Some(names[..index].join("/")),
        };
        let is_its_letter = named.basis == Basis::Letter && Task::named(&folder).is_some();
        Some(Claim {
            gives_the_id: named.basis != Basis::Problem && !is_its_letter,
            folder,
            claimant,
        })
    }
}

fn problem(id: String, site: Option<&'static Site>) -> Named {
    Named { id, basis: Basis::Problem, site, url: None, task: None, claim: None }
}

fn by_page(names: &[&str], Page { url, title }: Page) -> Named {
    let id = id::of_page(&url, &title).unwrap_or_else(|| trail::as_an_id(names));
    Named { url: Some(url.clone()), ..problem(id, Some(Site::of_url(&url))) }
}

fn by_shape(names: &[&str]) -> Option<Named> {
    SITES.into_iter().find_map(|site| Some(problem((site.id_in_path)(names, false)?, Some(site))))
}

fn by_path(names: &[&str], site: Option<&'static Site>) -> Named {
    // `A_Some_Title` is a task, and `a_star` is an algorithm.
    let is_capital = names.last().is_some_and(|name| name.starts_with(char::is_uppercase));
    let is_a_task = Task::in_path(names).is_some_and(|(task, _)| is_capital || !task.has_a_title);
    let basis = if is_a_task { Basis::Letter } else { Basis::Nothing };
    Named { basis, ..problem(trail::as_an_id(names), site) }
}

fn task_elsewhere(names: &[&str]) -> Option<String> {
    let mut others = SITES.into_iter().filter(|site| *site != USUAL);
    let id = others.find_map(|site| (site.id_in_path)(names, true));
    id.or_else(|| Some(Task::in_path(names).filter(|(task, _)| !task.has_a_title)?.0.letter))
}

/// The nearest site that is named, and the names below it. `cf1850` stays among those as `1850`.
fn site_in<'a>(names: &[&'a str]) -> Option<(&'static Site, Vec<&'a str>)> {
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
fn site_of_folder(name: &str) -> Option<&'static Site> {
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
        runs.contains(&word) || ((word.len() >= 7 || !word.is_ascii()) && joined.contains(word))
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
