//! Problems of no site that has a file here. They are built as on BOJ.

use super::boj::{C_MACROS, JAVA, RUST};
use super::rust::Rust;
use super::Site;

/// Nothing tells the site.
pub static UNKNOWN: Site = OTHER;

/// A URL or a folder tells that it is none of ours, whatever its numbers look like.
#[rustfmt::skip]
pub static ELSEWHERE: Site = Site {
    // BOJ has problems of USACO and ICPC under numbers of its own, so those are not listed.
    folder_words: &[
        "acmp", "adventofcode", "aizu", "algospot", "aoc", "aoj", "codechef", "codetree", "codeup",
        "cses", "eolymp", "goorm", "goormlevel", "hackerrank", "hdu", "jungol", "kattis", "leetcode",
        "lightoj", "luogu", "poj", "programmers", "projecteuler", "softeer", "spoj", "swea", "timus",
        "topcoder", "uva", "yukicoder", "리트코드", "정올", "코드업", "코드트리", "프로그래머스",
    ],
    gives_extras: false,
    ..OTHER
};

const OTHER: Site = Site {
    name: None,
    hosts: &[],
    folder_words: &[],
    id_on_page: |_, _| None,
    page_of: |_| None,
    id_in_path: |_, _| None,
    built_in: &[],
    usual_memory: 256 << 20,
    gives_extras: true,
    stack: None,
    compares_tokens: false,
    sign_of_a_checker: "the statement allows it",
    padding: None,
    source_limit: None,
    rust: Rust { version: None, package_may_set_version: false, ..RUST },
    newer_cpp: None,
    c_macros: C_MACROS,
    python_options: &[],
    has_python_packages: true,
    java: JAVA,
};
