//! The ID that an earlier release gave a path, which may still name the user's folder in testdata.

use super::{number_of_bojs, shape, Claim, Named, Namer, Trail};
use crate::other_tools::Page;
use crate::site::codeforces::counts_its_own_problems;
use crate::site::Site;
use itertools::Itertools;

/// Sites whose numbers were once taken for BOJ's.
const ONCE_UNKNOWN: [&str; 3] = ["olymp", "lightoj", "acmp"];

/// On the folder of the former ID, if there is one. It serves unless its URL names another site.
pub fn claim(namer: &Namer, trail: &Trail, page: Option<&Page>, named: &Named) -> Option<Claim> {
    let folder =
        former_id(namer, trail, page).filter(|id| *id != named.id && namer.stored.has(id))?;
    let site = named.site.unwrap_or(Site::of_id(&named.id));
    let is_another_sites = namer.stored.url(&folder).is_some_and(|url| Site::of_url(&url) != site);
    let claimant = (!is_another_sites).then(|| named.id.clone());
    Some(Claim { folder, claimant, gives_the_id: false })
}

fn former_id(namer: &Namer, trail: &Trail, page: Option<&Page>) -> Option<String> {
    let names = trail.names();
    let id_of = |names: &[&str]| Some(namer.by_the_rules(names, None).id);
    if let Some(page) = page {
        return id_of(&names).filter(|_| page.was_once_unread);
    }
    if let Some(former_names) = trail.former_names() {
        return id_of(&former_names);
    }
    let is_once_unknown =
        |name: &&str| ONCE_UNKNOWN.iter().any(|word| name.to_lowercase().contains(word));
    if names.iter().any(is_once_unknown) {
        return shape(&names).map(|named| named.id).or_else(|| number_of_bojs(&names));
    }
    let (file, folders) = names.split_last()?;
    let kept = folders.iter().filter(|folder| !counts_its_own_problems(folder));
    let kept = kept.chain([file]).copied().collect_vec();
    (kept != names).then(|| id_of(&kept))?
}
