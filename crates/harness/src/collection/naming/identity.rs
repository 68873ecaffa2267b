//! What a path has been found to name.

use crate::site::Site;

/// For `cf/1850/a/a.cpp`: the ID `1850A`, on Codeforces.
#[derive(Clone)]
pub struct Identity {
    pub id: String,
    pub kind: IdKind,
    /// Where the path tells more than the ID does, as `atcoder/dp/b.py` does.
    pub site: Option<&'static Site>,
    pub url: Option<String>,
    /// What the path would mean on a site with contests: `1850A` for `1850/a.py`, whose ID is 1850.
    pub task: Option<String>,
    pub loose_folder: Option<LooseFolder>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum IdKind {
    /// `1753`, for `gold/1753.py`.
    Problem,
    /// Made of a path that has a task's letter or another site's number: `week1-a` or `poj-1000`.
    Task,
    /// Made of a path that names no problem: `notes-scratch`.
    MerePath,
}

/// A folder in testdata that has one of a path's names, and not its ID: `a`, for `week1/a.py`.
#[derive(Clone)]
pub struct LooseFolder {
    pub folder: String,
    /// Who asks for the folder: a problem's ID, or a folder of sources such as `week1`. It is `None`
    /// for `poj/1000.py`, since `testdata/1000` is another site's.
    pub would_serve: Option<String>,
    /// Whether the folder's name becomes the ID, as `guess` does for `old/guess.py`.
    pub gives_the_id: bool,
}

impl Identity {
    pub fn problem(id: String, site: Option<&'static Site>) -> Self {
        Self { id, kind: IdKind::Problem, site, url: None, task: None, loose_folder: None }
    }
}
