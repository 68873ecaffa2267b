//! The sites that problems come from. All that is known of a site is in its own file, as a
//! [`Site`]: its URLs and IDs, compilers, allowances, comparison, crates and size limit.

mod atcoder;
mod boj;
mod codeforces;
pub mod layout;
mod options;
mod others;
pub mod rust;
#[cfg(test)]
mod tests;
mod url;

pub use boj::with_extras;
pub use others::{ELSEWHERE, UNKNOWN};

use crate::built_in::BuiltIn;
use crate::verdict::exact::Padding;
use options::Java;
use rust::Rust;
use url::Url;

pub static SITES: [&Site; 3] = [&boj::BOJ, &atcoder::ATCODER, &codeforces::CODEFORCES];

/// Whose a bare number is, and whose way is followed where nothing says otherwise.
pub static USUAL: &Site = &boj::BOJ;

pub struct Site {
    /// `None` stands for any site that has no file here.
    pub name: Option<&'static str>,
    /// With their subdomains.
    hosts: &'static [&'static str],
    /// What people call a folder of its problems, in lower case.
    pub folder_words: &'static [&'static str],
    /// The ID of the problem on a page, which has that title.
    id_on_page: fn(&Url, &str) -> Option<String>,
    /// The page of a problem whose ID can only be this site's.
    page_of: fn(&str) -> Option<String>,
    /// The ID in the names of a file's folders and the file itself. Unless the flag says that
    /// they are this site's, it takes a shape that can be no other's.
    pub id_in_path: fn(&[&str], bool) -> Option<String>,
    /// The problems that the judge knows without any file.
    pub built_in: &'static [BuiltIn],

    /// The memory limit of a problem that states none, in bytes.
    pub usual_memory: u64,
    /// Whether a slow language gets more time and memory, unless the problem says otherwise.
    pub gives_extras: bool,
    /// In bytes. With none, the stack may grow to the memory limit.
    pub stack: Option<u64>,
    /// Whether all whitespace in the output is alike.
    pub compares_tokens: bool,
    /// What tells that a problem takes more than one output, to follow "unless".
    pub sign_of_a_checker: &'static str,
    /// With none, any blanks may end a line.
    pub padding: Option<Padding>,
    /// In bytes.
    pub source_limit: Option<usize>,

    pub rust: Rust,
    /// The C++ that most people use there, if it is newer than the one that a `.cpp` file gets.
    pub newer_cpp: Option<u32>,
    c_macros: &'static [&'static str],
    python_options: &'static [&'static str],
    /// Whether Python may have more than its standard library.
    pub has_python_packages: bool,
    pub java: Java,
}

impl PartialEq for Site {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Site {
    pub fn of_url(url: &str) -> &'static Self {
        let url = Url::parse(url);
        let site = SITES.into_iter().find(|site| site.hosts.iter().any(|host| url.is_at(host)));
        site.unwrap_or(&ELSEWHERE)
    }

    /// By its shape alone.
    pub fn of_id(id: &str) -> &'static Self {
        SITES.into_iter().find(|site| (site.page_of)(id).is_some()).unwrap_or(&UNKNOWN)
    }

    /// What a heading shows, so that a wrong guess is seen.
    pub fn label(&self) -> Option<&'static str> {
        self.name.filter(|_| self != USUAL)
    }
}

/// The text may not be fit for a file's name: [`crate::problem::id::of_page`] sees to that.
pub fn id_on_page(url: &str, title: &str) -> Option<String> {
    (Site::of_url(url).id_on_page)(&Url::parse(url), title)
}

/// The page of a problem whose ID has the shape of `1000`, `abc300_a` or `1850A`.
pub fn usual_url(id: &str) -> Option<String> {
    (Site::of_id(id).page_of)(id)
}
