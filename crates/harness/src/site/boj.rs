//! Baekjoon Online Judge, from public copies of its pages that are all older than April 2026.

use super::layout::{is_a_task_of_a_years_contest, is_number, nearest_names, problem_numbers};
use super::options::Java;
use super::rust::Rust;
use super::url::Url;
use super::Site;
use crate::built_in::BUILT_IN;
use crate::language::limits::Limits;
use crate::language::version::Version;
use crate::language::Language;
use crate::verdict::exact::Padding;
use std::time::Duration;

const NAME: &str = "BOJ";

/// Hosts whose whole path is a problem's number.
const SHORT_LINKS: [&str; 2] = ["boj.kr", "icpc.me"];

pub static BOJ: Site = Site {
    name: Some(NAME),
    hosts: &["acmicpc.net", SHORT_LINKS[0], SHORT_LINKS[1]],
    folder_words: &["boj", "baekjoon", "acmicpc", "백준"],
    id_on_page,
    page_of: |id| is_number(id).then(|| format!("https://www.acmicpc.net/problem/{id}")),
    id_in_path,
    built_in: BUILT_IN,
    usual_memory: 256 << 20,
    gives_extras: true,
    stack: None,
    compares_tokens: false,
    sign_of_a_checker: "the page shows 스페셜 저지",
    padding: Some(Padding { site: NAME, spare_blanks: 1 }),
    source_limit: Some(512 << 10),
    rust: RUST,
    newer_cpp: None,
    c_macros: C_MACROS,
    python_options: &[],
    has_python_packages: false,
    java: JAVA,
};

pub const RUST: Rust = Rust {
    version: Some(Version::new(73)),
    // It has accepted `let` chains.
    least_for_2024: Some(Version::new(88)),
    package_may_set_version: true,
    only_edition: None,
    cfg: None,
    crates: &[],
};

pub const C_MACROS: &[&str] = &["ONLINE_JUDGE", "BOJ"];

pub const JAVA: Java = Java {
    release: Some("11"),
    sizes: Some(&["-Xms1024m", "-Xmx1920m", "-Xss512m"]),
    properties: &["-DONLINE_JUDGE=1", "-DBOJ=1"],
    takes_any_class: false,
};

/// A problem's limits with a language's extras on top.
pub fn with_extras(language: &Language, limits: Limits) -> Limits {
    // Each is a factor, and what is then added.
    let (seconds, megabytes) = match language.name {
        "python3" => ((3, 2), (2, 32)),
        "pypy3" => ((3, 2), (2, 128)),
        "java" => ((2, 1), (2, 16)),
        _ if language.is_rust() => ((1, 0), (1, 16)),
        _ => return limits,
    };
    Limits::new(
        limits.time * seconds.0 + Duration::from_secs(seconds.1),
        limits.memory * megabytes.0 + (megabytes.1 << 20),
    )
}

fn id_on_page(url: &Url, _title: &str) -> Option<String> {
    let is_short = SHORT_LINKS.iter().any(|host| url.is_at(host));
    match url.path[..] {
        ["problem", number] if is_number(number) => Some(number.into()),
        [number] if is_short && is_number(number) => Some(number.into()),
        ["contest", "problem", contest, number] => Some(format!("contest_{contest}_{number}")),
        _ => None,
    }
}

/// The nearest name that holds a number of four or five digits.
fn id_in_path(names: &[&str], is_this_sites: bool) -> Option<String> {
    if let ["contest", contest, number] = names.last()?.split('_').collect::<Vec<_>>()[..] {
        if is_number(contest) && is_number(number) && number.len() <= 2 {
            return Some(format!("contest_{contest}_{number}"));
        }
    }
    if is_a_task_of_a_years_contest(names) {
        return None;
    }
    let number = nearest_names(names).into_iter().flat_map(problem_numbers).next();
    number.filter(|_| is_this_sites).map(String::from)
}
