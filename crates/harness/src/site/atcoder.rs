//! AtCoder, as of October 2025. docs/languages.md marks what is unconfirmed.

use super::layout::{has_a_long_number, is_number, numbers, Task};
use super::options::Java;
use super::rust::{Crate, Rust};
use super::url::Url;
use super::Site;
use crate::language::version::Version;

pub static ATCODER: Site = Site {
    name: Some("AtCoder"),
    hosts: &["atcoder.jp"],
    folder_words: &["atcoder", "앳코더"],
    id_on_page,
    page_of,
    id_in_path,
    built_in: &[],
    usual_memory: 1024 << 20,
    gives_extras: false,
    stack: None,
    compares_tokens: false,
    sign_of_a_checker: "the statement allows it",
    padding: None,
    source_limit: Some(512 << 10),
    rust: Rust {
        version: Some(Version::new(89)),
        least_for_2024: None,
        package_may_set_version: false,
        only_edition: Some("2024"),
        cfg: Some("atcoder"),
        crates: CRATES,
    },
    newer_cpp: Some(23),
    c_macros: &["ONLINE_JUDGE", "ATCODER"],
    python_options: &["-X", "int_max_str_digits=0"],
    has_python_packages: true,
    java: Java {
        release: None,
        sizes: None,
        properties: &["-DONLINE_JUDGE=true"],
        takes_any_class: false,
    },
};

/// Each with the last of its contests that counts its tasks in digits.
const SERIES: [(&str, u32); 4] = [("abc", 19), ("arc", 34), ("agc", 0), ("ahc", 0)];

/// Contests whose names have no year or number.
const STANDING: [&str; 7] =
    ["abs", "dp", "math_and_algorithm", "practice", "practice2", "tdpc", "tessoku_book"];

/// Folders of which any contest, or anybody's plan, may have one.
const STAGES: [&str; 9] =
    ["contest", "day", "div", "final", "part", "qual", "round", "week", "year"];

fn id_on_page(url: &Url, _title: &str) -> Option<String> {
    match url.path[..] {
        ["contests", _, "tasks", task] => Some(task.into()),
        ["tasks", task] if url.is_at("contest.atcoder.jp") => Some(task.into()),
        _ => None,
    }
}

fn page_of(id: &str) -> Option<String> {
    let (contest, task) = id.split_once('_')?;
    let (series, number) = contest.split_at_checked(3)?;
    let fits = SERIES.iter().any(|(known, _)| *known == series)
        && is_number(number)
        && matches!(task.as_bytes(), [b'a'..=b'z' | b'1'..=b'9'] | [b'a'..=b'z', b'2'] | b"ex");
    fits.then(|| format!("https://atcoder.jp/contests/{contest}/tasks/{id}"))
}

fn id_in_path(names: &[&str], is_this_sites: bool) -> Option<String> {
    for name in names.iter().rev().map(|name| name.to_lowercase()) {
        let of_another_contest = || other_id_in_name(&name).filter(|_| is_this_sites);
        if let Some(id) = series_id_in_name(&name).or_else(of_another_contest) {
            return Some(id);
        }
        if has_a_long_number(&name) {
            break;
        }
    }
    let (task, above) = Task::in_path(names)?;
    let (contest, above) = above.split_last()?;
    let contest = contest.to_lowercase().replace('-', "_");
    let with_its_series = format!("{}{contest}", above.last().unwrap_or(&"").to_lowercase());
    for name in [&contest, &with_its_series] {
        if let Some((contest, _, "")) = series_contest(name) {
            return Some(id(&contest, &task.letter));
        }
    }
    // Outside a series, `ex1` and `ex2` are two exercises, as in APG4b.
    if task.letter == "ex" && task.digit.is_some() {
        return None;
    }
    // Further down, two folders of one plain name are more likely two contests than one.
    let is_contest = is_a_contests_own(&contest) || (above.is_empty() && is_plain(&contest));
    (is_this_sites && is_contest && !task.has_a_title).then(|| id(&contest, &task.letter))
}

fn id(contest: &str, task: &str) -> String {
    format!("{contest}_{}", if task == "ex" { "h" } else { task })
}

/// For a text that starts like `abc300`: that contest, whether it counts in digits, and the rest.
fn series_contest(text: &str) -> Option<(String, bool, &str)> {
    let (series, last_in_digits) = SERIES.iter().find(|(series, _)| text.starts_with(series))?;
    let digits = text[series.len()..].trim_start_matches(['_', '-', ' ']);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: u32 = digits[..digits.len() - rest.len()].parse().ok()?;
    Some((format!("{series}{number:03}"), number <= *last_in_digits, rest))
}

/// `abc300_a`, `abc300a`, `old_abc300_c-2`, `abc001_4` or `agc028_f2`.
fn series_id_in_name(name: &str) -> Option<String> {
    let separators = name.match_indices(|c: char| !c.is_alphanumeric());
    let mut starts = [0].into_iter().chain(separators.map(|(at, mark)| at + mark.len()));
    starts.find_map(|start| {
        let (contest, counts_in_digits, rest) = series_contest(&name[start..])?;
        let rest = rest.strip_prefix(['_', '-', ' ']).unwrap_or(rest);
        let task = rest.split(|c: char| !c.is_alphanumeric()).next()?;
        let fits = match task.as_bytes() {
            [b'a'..=b'z'] | [b'a'..=b'h', b'2'] | b"ex" => true,
            [b'1'..=b'9'] => counts_in_digits,
            _ => false,
        };
        fits.then(|| id(&contest, task))
    })
}

/// `dp_f`, `typical90_ar` or `keyence2019_a-2`.
fn other_id_in_name(name: &str) -> Option<String> {
    let (contest, task) = name.rsplit_once('_')?;
    let (contest, task) = (contest.replace('-', "_"), task.split('-').next()?);
    let is_task = matches!(task.as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'a'..=b'z']);
    (is_task && is_a_contests_own(&contest)).then(|| format!("{contest}_{task}"))
}

fn is_plain(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && name.len() <= 60
}

/// Whether the name tells the contest wherever it lies, as `keyence2019` does.
fn is_a_contests_own(name: &str) -> bool {
    let is_a_stage = STAGES.iter().any(|stage| name.starts_with(stage));
    let is_numbered = numbers(name).any(|digits| digits.len() >= 2);
    STANDING.contains(&name) || (is_plain(name) && is_numbered && !is_a_stage)
}

const CRATES: &[Crate] = &[
    Crate { library: Some("ac_library"), ..Crate::pinned("ac-library-rs", "0.2.0") },
    Crate::pinned("alga", "0.9.3"),
    Crate {
        features: &["c_raw", "rand", "stringly_conversions"],
        ..Crate::pinned("amplify", "4.9.0")
    },
    Crate { implies: Some("amplify"), ..Crate::pinned("amplify_derive", "4.0.1") },
    Crate { features: &["std"], ..Crate::pinned("amplify_num", "0.5.3") },
    Crate { implies: Some("proconio"), ..Crate::pinned("argio", "0.2.0") },
    Crate::pinned("ascii", "1.1.0"),
    Crate::pinned("az", "1.2.1"),
    Crate::pinned("bitset-fixed", "0.1.0"),
    Crate::pinned("bitvec", "1.0.1"),
    Crate::pinned("bstr", "1.12.0"),
    Crate::pinned("btreemultimap", "0.1.1"),
    Crate::pinned("counter", "0.7.0"),
    Crate::pinned("easy-ext", "1.0.2"),
    Crate::pinned("either", "1.15.0"),
    Crate::pinned("fixedbitset", "0.5.7"),
    Crate::pinned("getrandom", "0.3.3"),
    Crate::pinned("glidesort", "0.1.2"),
    Crate::pinned("hashbag", "0.1.12"),
    Crate::pinned("im-rc", "15.1.0"),
    Crate { features: &["experimental_pointer_ranges"], ..Crate::pinned("indexing", "0.4.1") },
    Crate::pinned("indexmap", "2.11.0"),
    Crate::pinned("itertools", "0.14.0"),
    Crate::pinned("itertools-num", "0.1.3"),
    Crate::pinned("lazy_static", "1.5.0"),
    Crate::pinned("libm", "0.2.15"),
    Crate::pinned("maplit", "1.0.2"),
    Crate::pinned("memoise", "0.3.2"),
    Crate::pinned("multimap", "0.10.1"),
    Crate::pinned("multiversion", "0.8.0"),
    Crate::pinned("nalgebra", "0.34.0"),
    Crate::pinned("ndarray", "0.16.1"),
    Crate::pinned("num", "0.4.3"),
    Crate::pinned("num-bigint", "0.4.6"),
    Crate::pinned("num-complex", "0.4.6"),
    Crate { implies: Some("num-traits"), ..Crate::pinned("num-derive", "0.4.2") },
    Crate::pinned("num-integer", "0.1.46"),
    Crate::pinned("num-iter", "0.1.45"),
    Crate::pinned("num-rational", "0.4.2"),
    Crate::pinned("num-traits", "0.2.19"),
    Crate::pinned("omniswap", "0.1.0"),
    Crate::pinned("once_cell", "1.21.3"),
    Crate::pinned("ordered-float", "5.0.0"),
    Crate::pinned("pathfinding", "4.14.0"),
    Crate::pinned("permutohedron", "0.2.4"),
    Crate::pinned("petgraph", "0.8.2"),
    Crate::pinned("primal", "0.3.3"),
    Crate { features: &["derive"], ..Crate::pinned("proconio", "0.5.0") },
    Crate::pinned("rand", "0.9.2"),
    Crate::pinned("rand_chacha", "0.9.0"),
    Crate::pinned("rand_core", "0.9.3"),
    Crate::pinned("rand_distr", "0.5.1"),
    Crate::pinned("rand_hc", "0.4.0"),
    Crate::pinned("rand_pcg", "0.9.0"),
    Crate::pinned("rand_xorshift", "0.4.0"),
    Crate::pinned("rand_xoshiro", "0.7.0"),
    Crate::pinned("recur-fn", "2.2.0"),
    Crate::pinned("regex", "1.11.2"),
    Crate::pinned("rpds", "1.1.1"),
    Crate::pinned("rustc-hash", "2.1.1"),
    Crate {
        features: &["const_generics", "const_new", "write", "union", "serde", "arbitrary"],
        ..Crate::pinned("smallvec", "1.15.1")
    },
    Crate::pinned("static_assertions", "1.1.0"),
    Crate::pinned("statrs", "0.18.0"),
    Crate::pinned("superslice", "1.0.0"),
    Crate::pinned("tap", "1.0.1"),
    Crate::pinned("text_io", "0.1.13"),
    Crate::pinned("thiserror", "2.0.16"),
    Crate::pinned("varisat", "0.2.2"),
];
