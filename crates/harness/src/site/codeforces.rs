//! Codeforces. docs/languages.md marks what is unconfirmed.

use super::layout::{has_a_long_number, is_a_usual_name, is_number, words, Task};
use super::options::Java;
use super::rust::Rust;
use super::url::Url;
use super::Site;
use crate::language::version::Version;

pub static CODEFORCES: Site = Site {
    name: Some("Codeforces"),
    hosts: &["codeforces.com", "codeforc.es", "codeforces.ml", "codeforces.net"],
    folder_words: &["codeforces", "cf", "코드포스"],
    id_on_page,
    page_of,
    id_in_path,
    built_in: &[],
    usual_memory: 256 << 20,
    gives_extras: false,
    stack: Some(256 << 20),
    compares_tokens: true,
    sign_of_a_checker: "the statement allows it",
    padding: None,
    source_limit: Some(65_535),
    rust: Rust {
        version: Some(Version::new(89)),
        least_for_2024: None,
        package_may_set_version: false,
        only_edition: None,
        cfg: Some("ONLINE_JUDGE"),
        crates: &[],
    },
    newer_cpp: Some(23),
    c_macros: &["ONLINE_JUDGE"],
    python_options: &[],
    has_python_packages: false,
    java: Java {
        release: None,
        sizes: None,
        properties: &["-DONLINE_JUDGE=true"],
        takes_any_class: true,
    },
};

/// Under these, a number is a round's, which several contests share.
const BY_ROUND: [&str; 4] = ["round", "div", "edu", "global"];

/// A folder called `edu` may also hold the Educational Rounds, whose contests start here. The
/// course and the acm.sgu.ru archive count less far.
const FIRST_EDUCATIONAL_CONTEST: u32 = 598;

fn id_on_page(url: &Url, title: &str) -> Option<String> {
    let (contest, index) = match url.path[..] {
        ["problemset", "problem" | "gymProblem", contest, index]
        | [.., "contest" | "gym", contest, "problem", index] => (contest, index),
        // All of a contest is on this page, and a title reads `A. Title`.
        [.., "contest" | "gym", contest, "problems"] => {
            (contest, title.split_once('.').filter(|(index, _)| index.len() <= 2)?.0)
        }
        _ => return None,
    };
    // With a number for an index, the ID would look like one of BOJ's.
    let joint = if is_number(index) { "_" } else { "" };
    (!index.is_empty()).then(|| format!("{contest}{joint}{}", index.to_uppercase()))
}

fn page_of(id: &str) -> Option<String> {
    let (contest, index) = split(id)?;
    let section = if contest.len() >= 6 { "gym" } else { "contest" };
    Some(format!("https://codeforces.com/{section}/{contest}/problem/{index}"))
}

/// The contest and the index of `1850A` or `178B1`.
fn split(id: &str) -> Option<(&str, &str)> {
    let (contest, index) = id.split_at(id.find(|c: char| !c.is_ascii_digit())?);
    let fits = matches!(index.as_bytes(), [b'A'..=b'Z'] | [b'A'..=b'Z', b'1'..=b'9']);
    (fits && is_number(contest)).then_some((contest, index))
}

/// The same, less leading zeros.
fn id(text: &str) -> Option<String> {
    let text = text.trim_start_matches('0');
    split(text).filter(|(contest, _)| contest.len() <= 6).map(|_| text.into())
}

fn id_in_path(names: &[&str], is_this_sites: bool) -> Option<String> {
    let id = contests_id_in_path(names, is_this_sites)?;
    let contest: u32 = split(&id)?.0.parse().ok()?;
    let is_in_a_course = names.iter().rev().skip(1).any(|folder| counts_its_own_problems(folder));
    (!is_in_a_course || contest >= FIRST_EDUCATIONAL_CONTEST).then_some(id)
}

/// In the EDU course `1a` is a step and a task, and in the acm.sgu.ru archive `100.A+B` has a title.
fn counts_its_own_problems(folder: &str) -> bool {
    words(&folder.to_lowercase()).iter().any(|word| ["edu", "sgu", "acmsguru"].contains(word))
}

fn contests_id_in_path(names: &[&str], is_this_sites: bool) -> Option<String> {
    // A folder such as `800-A` may hold many problems, each under its title.
    let mut may_be_lax = is_this_sites;
    for name in names.iter().rev() {
        let lax = || lax_id_in_name(name).filter(|_| may_be_lax);
        if let Some(id) = exact_id_in_name(name).or_else(lax) {
            return Some(id);
        }
        if has_a_long_number(name) {
            break;
        }
        may_be_lax &= is_a_usual_name(name);
    }
    let (task, above) = Task::in_path(names).filter(|(task, _)| !task.has_a_title)?;
    let (contest, above) = above.split_last().filter(|_| is_this_sites)?;
    let number: u32 = contest.parse().ok()?;
    // `1800/1850` is contest 1850, but `1800/50` and `2024/01` are no contests by themselves.
    let is_part_of_more = |folder: &&str| {
        folder.parse().is_ok_and(|outer: u32| outer > number)
            || BY_ROUND.iter().any(|word| folder.to_lowercase().contains(word))
    };
    if above.iter().any(is_part_of_more) {
        return None;
    }
    id(&format!("{number}{}{}", task.letter.to_uppercase(), String::from_iter(task.digit)))
}

/// `1850A`, `p1850A_slow` or `0004A`, but not `11660_2D`.
fn exact_id_in_name(name: &str) -> Option<String> {
    for word in words(name) {
        let prefixes = ["p", "cf", "CF"];
        let bare = prefixes.iter().find_map(|prefix| word.strip_prefix(prefix)).unwrap_or(word);
        if id(bare).is_some() || has_a_long_number(word) {
            return id(bare);
        }
    }
    None
}

/// A name that starts as `1850a`, `1850_A` or `p178b1` does.
fn lax_id_in_name(name: &str) -> Option<String> {
    let name = name.to_uppercase();
    match words(name.strip_prefix('P').unwrap_or(&name))[..] {
        [contest, index, ..] if is_number(contest) => id(&format!("{contest}{index}")),
        [first, ..] => id(first),
        [] => None,
    }
}
