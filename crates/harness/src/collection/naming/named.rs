//! What a path has been found to name.

use crate::site::Site;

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
    /// The ID is made of the path, which has a task's letter or another site's number in it.
    Path,
    /// The ID is made of the path, which names no problem.
    Nothing,
}

/// A folder in testdata that a path names, where other evidence has given the ID.
#[derive(Clone)]
pub struct Claim {
    /// In testdata.
    pub folder: String,
    /// The problem or the folder of sources that it would be for. Another site's file has none.
    pub claimant: Option<String>,
    /// Whether the folder's name is a better ID than the one that was made of the path.
    pub gives_the_id: bool,
}

impl Named {
    pub fn problem(id: String, site: Option<&'static Site>) -> Self {
        Self { id, basis: Basis::Problem, site, url: None, task: None, claim: None }
    }
}
