//! The problem that a source file's path names. The first of the [`RULES`] that fits decides, as
//! in the table in docs/collection.md. No other solution plays a part in that. Only a
//! [`LooseFolder`] may be contested, which is settled afterwards.

mod identity;
mod path_names;
mod site_words;

pub use identity::{IdKind, Identity, LooseFolder};
pub use path_names::PathNames;
pub use site_words::without_a_prefix;

use super::testdata::Testdata;
use crate::other_tools::Page;
use crate::problem::id;
use crate::site::layout::{has_a_long_number, is_a_task_of_a_years_contest, is_number, Task};
use crate::site::{Site, ELSEWHERE, SITES, UNKNOWN, USUAL};
use site_words::{site_in, site_of_folder};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

type Rule = fn(&Evidence) -> Option<Identity>;

/// Where none of them fits, [`by_the_whole_path`] does.
const RULES: [Rule; 7] = [
    by_a_manifest,
    by_a_folder_for_a_site,
    by_a_name_in_testdata,
    by_a_shape_of_one_site,
    by_a_number_in_testdata,
    by_the_site_of_the_root,
    by_a_number_of_bojs,
];

/// Knows what the rules need besides a path: the folders in testdata, and the name of the root.
pub struct Namer {
    pub stored: Testdata,
    root_name: String,
    /// Unless it is the usual one.
    root_site: Option<&'static Site>,
}

/// All that the rules go by.
struct Evidence<'a> {
    namer: &'a Namer,
    names: &'a [&'a str],
    page: Option<&'a Page>,
    /// The nearest of the names that is a folder in testdata as it stands, with its index.
    stored_name: Option<(usize, &'a str)>,
}

impl Namer {
    pub fn new(root: &Path, stored: Testdata) -> Self {
        let root_name: String =
            root.file_name().unwrap_or_default().to_string_lossy().nfc().collect();
        let root_site = site_of_folder(&root_name).filter(|site| *site != USUAL);
        Self { stored, root_name, root_site }
    }

    pub fn name(&self, path_names: &PathNames, page: Option<&Page>) -> Identity {
        let names = &path_names.names();
        let evidence = Evidence { namer: self, names, page, stored_name: self.stored_name(names) };
        let identity = RULES.iter().find_map(|rule| rule(&evidence));
        let identity = identity.unwrap_or_else(|| by_the_whole_path(&evidence, self.root_site));
        Identity { loose_folder: evidence.loose_folder(&identity), ..identity }
    }

    fn stored_name<'a>(&self, names: &[&'a str]) -> Option<(usize, &'a str)> {
        for (index, name) in names.iter().enumerate().rev() {
            if self.stored.has(id::of_binary(name)) {
                return Some((index, id::of_binary(name)));
            }
            if number_of_bojs(&[name]).is_some() || shape(&[name]).is_some() {
                break;
            }
        }
        None
    }

    /// Whether nothing says which problem this folder in testdata is for, but its name.
    fn is_bare(&self, id: &str) -> bool {
        *Site::of_id(id) == UNKNOWN
            && number_of_bojs(&[id]).is_none()
            && self.stored.url(id).and_then(|url| id::of_page(&url, "")).as_deref() != Some(id)
    }
}

/// `abc060/src/bin/c.rs`, whose manifest has the URL of `arc073_a`.
fn by_a_manifest(evidence: &Evidence) -> Option<Identity> {
    let Page { url, title, .. } = evidence.page?;
    let id = id::of_page(url, title).unwrap_or_else(|| path_names::as_an_id(evidence.names));
    Some(Identity { url: Some(url.clone()), ..Identity::problem(id, Some(Site::of_url(url))) })
}

/// `cf/1850/a/a.cpp` or `poj/1000.py`. Below such a folder, no later rule applies.
fn by_a_folder_for_a_site(evidence: &Evidence) -> Option<Identity> {
    let (site, below) = site_in(evidence.names)?;
    let by_the_site = (site.id_in_path)(&below, true);
    let own_folder = evidence.own_folder_on(site).filter(|id| by_the_site.as_ref() != Some(id));
    if let Some(id) = own_folder.or(by_the_site) {
        return Some(Identity::problem(id, Some(site)));
    }
    let by_shape = shape(&below).filter(|_| *site != ELSEWHERE);
    Some(by_shape.unwrap_or_else(|| by_the_whole_path(evidence, Some(site))))
}

/// `src/bin/p1753_spfa.rs`, where there is a `testdata/1753_spfa`.
fn by_a_name_in_testdata(evidence: &Evidence) -> Option<Identity> {
    let (index, id) = evidence.stored_name?;
    // In `1000/1850A.cpp`, the file's own name tells more than its folder's.
    let is_outdone =
        !evidence.is_the_files_own(index) && by_a_shape_of_one_site(evidence).is_some();
    (!is_outdone && !evidence.namer.is_bare(id)).then(|| evidence.with_a_doubtful_id(id.into()))
}

/// `ABC300/A.cpp` or `0004A.py`; also `a.py` in a root that is called `abc300`.
fn by_a_shape_of_one_site(evidence: &Evidence) -> Option<Identity> {
    let (names, root) = (evidence.names, evidence.namer.root_name.as_str());
    shape(names).or_else(|| {
        let identity = shape(&[&[root], names].concat())?;
        identity.id.starts_with(&format!("{}_", root.to_lowercase())).then_some(identity)
    })
}

/// `1753a.py`, where there is a `testdata/1753`, whatever the root is called.
fn by_a_number_in_testdata(evidence: &Evidence) -> Option<Identity> {
    if is_a_task_of_a_years_contest(evidence.names) {
        return None;
    }
    let number = evidence.number_in_testdata()?;
    Some(evidence.with_a_doubtful_id(number))
}

/// `1850a.cpp` in a root that is called `Codeforces`.
fn by_the_site_of_the_root(evidence: &Evidence) -> Option<Identity> {
    Some(Identity::problem(evidence.id_on_the_site_of_the_root()?, evidence.namer.root_site))
}

/// `silver/q11650.py`, unless the root is named for another site.
fn by_a_number_of_bojs(evidence: &Evidence) -> Option<Identity> {
    let number = number_of_bojs(evidence.names).filter(|_| evidence.namer.root_site.is_none())?;
    Some(evidence.with_a_doubtful_id(number))
}

/// `week1-a` for `week1/a.py`.
fn by_the_whole_path(evidence: &Evidence, site: Option<&'static Site>) -> Identity {
    let names = evidence.names;
    let mut id = path_names::as_an_id(names);
    // `1181.py` in a root that is called `leetcode` must not get the ID of one of BOJ's.
    if site.is_some_and(|site| site != USUAL) && is_number(&id) {
        id = path_names::as_an_id(&[&evidence.namer.root_name, &id]);
    }
    // `A_Some_Title` is a task, and `a_star` is an algorithm.
    let is_capital = names.last().is_some_and(|name| name.starts_with(char::is_uppercase));
    let is_a_task = Task::in_path(names).is_some_and(|(task, _)| is_capital || !task.has_a_title);
    let has_a_number = names.iter().any(|name| has_a_long_number(name))
        || names.last().is_some_and(|name| name.starts_with(|c: char| c.is_ascii_digit()));
    let is_numbered = site.is_some() && has_a_number;
    let kind = if is_a_task || is_numbered { IdKind::Task } else { IdKind::MerePath };
    Identity { kind, ..Identity::problem(id, site) }
}

impl Evidence<'_> {
    fn is_the_files_own(&self, index: usize) -> bool {
        index + 1 == self.names.len()
    }

    /// The folder in testdata that has the file's very name, unless that is another site's.
    fn own_folder_on(&self, site: &Site) -> Option<String> {
        let (index, id) = self.stored_name?;
        let fits = self.is_the_files_own(index)
            && !self.namer.is_bare(id)
            && [site, &UNKNOWN].contains(&self.namer.stored.site(id));
        fits.then(|| id.into())
    }

    fn number_in_testdata(&self) -> Option<String> {
        let number = self.names.iter().rev().find_map(|name| number_of_bojs(&[name]));
        number.filter(|number| self.namer.stored.has(number))
    }

    fn id_on_the_site_of_the_root(&self) -> Option<String> {
        (self.namer.root_site?.id_in_path)(self.names, true)
    }

    /// For an ID that no site's folder or shape backs. It notes what the path would mean on a
    /// site with contests, so that `1850/a.py` and `1850/b.py` can be pointed out.
    fn with_a_doubtful_id(&self, id: String) -> Identity {
        let is_the_roots = self.id_on_the_site_of_the_root().as_ref() == Some(&id);
        let site = self.namer.root_site.filter(|_| is_the_roots);
        Identity { task: task_elsewhere(self.names), ..Identity::problem(id, site) }
    }

    fn loose_folder(&self, identity: &Identity) -> Option<LooseFolder> {
        let by_name = self.stored_name.map(|(_, id)| id.to_string());
        let folder = by_name.or_else(|| self.number_in_testdata())?;
        let index = self.stored_name.map_or(0, |(index, _)| index);
        // To ask for a folder's site reads it, which is too slow to do for every solution.
        let is_another_sites = folder != identity.id
            && is_number(&folder)
            && self.namer.stored.site(&folder)
                != identity.site.unwrap_or(Site::of_id(&identity.id));
        // Cases for `ucpc2024/A` may have been stored under the year.
        let may_be_under_its_year = identity.kind != IdKind::Problem
            && is_a_task_of_a_years_contest(self.names)
            && self.namer.stored.url(&folder).is_none();
        let would_serve = match identity.kind {
            _ if may_be_under_its_year => Some(identity.id.clone()),
            _ if is_another_sites => None,
            IdKind::Problem => Some(identity.id.clone()),
            _ => Some(self.names[..index].join("/")),
        };
        let is_its_letter = identity.kind == IdKind::Task && Task::named(&folder).is_some();
        let gives_the_id = identity.kind != IdKind::Problem && !is_its_letter;
        Some(LooseFolder { folder, would_serve, gives_the_id })
    }
}

fn number_of_bojs(names: &[&str]) -> Option<String> {
    (USUAL.id_in_path)(names, true)
}

/// A shape that can be only one site's.
fn shape(names: &[&str]) -> Option<Identity> {
    let on =
        |site: &'static Site| Some(Identity::problem((site.id_in_path)(names, false)?, Some(site)));
    SITES.into_iter().find_map(on)
}

fn task_elsewhere(names: &[&str]) -> Option<String> {
    let mut others = SITES.into_iter().filter(|site| *site != USUAL);
    let id = others.find_map(|site| (site.id_in_path)(names, true));
    id.or_else(|| Some(Task::in_path(names).filter(|(task, _)| !task.has_a_title)?.0.letter))
}
