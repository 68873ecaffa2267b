use super::*;
use crate::problem::id::of_page;
use itertools::Itertools;

#[test]
fn the_url_gives_the_id() {
    for (url, id) in [
        ("https://www.acmicpc.net/problem/1008", Some("1008")),
        ("https://acmicpc.net/problem/1008/#x", Some("1008")),
        ("http://icpc.me/1008", Some("1008")),
        ("http://boj.kr/1008", Some("1008")),
        ("https://www.acmicpc.net/contest/problem/12/3", Some("contest_12_3")),
        ("https://atcoder.jp/contests/abc096/tasks/abc096_a?lang=en", Some("abc096_a")),
        ("https://codeforces.com/problemset/problem/954/G", Some("954G")),
        ("https://m1.codeforces.com/contest/810/problem/d?locale=en", Some("810D")),
        ("https://codeforces.com/gym/104555/problem/A1", Some("104555A1")),
        ("https://codeforces.com/contest/921/problem/01", Some("921_01")),
        ("https://abc001.contest.atcoder.jp/tasks/abc001_4", Some("abc001_4")),
        ("https://atcoder.jp/contests/abc060/tasks/arc073_a", Some("arc073_a")),
        ("https://codeforces.com/problemset/gymProblem/104555/C", Some("104555C")),
        ("https://codeforces.com/group/aB3/contest/412345/problem/A", Some("412345A")),
        (
            "https://codeforces.com/edu/course/2/lesson/4/1/practice/contest/273169/problem/A",
            Some("273169A"),
        ),
        ("https://codeforc.es/contest/4/problem/A", Some("4A")),
        ("https://codeforces.ml/contest/4/problem/A", Some("4A")),
        ("https://mirror.codeforces.net/problemset/problem/4/A", Some("4A")),
        ("https://codeforces.com/contest/178/problems", Some("178B1")),
        ("https://notacmicpc.net/problem/1008", None),
        ("https://atcoder.jp/contests/a/tasks/..", None),
        ("https://atcoder.jp/contests/a/tasks/nul", None),
        ("not a URL", None),
    ] {
        assert_eq!(of_page(url, "B1. Title").as_deref(), id, "{url}");
    }
}

#[test]
fn the_usual_url_leads_back_to_its_id() {
    for id in ["1000", "abc300_a", "1850A", "104555A1"] {
        assert_eq!(of_page(&usual_url(id).unwrap(), "").unwrap(), id);
    }
    assert_eq!(["guess", "1753_spfa", "A", "1753DFS", "두_수"].map(usual_url), [const { None }; 5]);
}

#[test]
fn a_url_or_an_ids_shape_tells_the_site() {
    assert_eq!(Site::of_id("1000").name, Some("BOJ"));
    assert_eq!(Site::of_id("1850A").name, Some("Codeforces"));
    assert_eq!(Site::of_id("abc300_a").name, Some("AtCoder"));
    assert!(*Site::of_id("sum") == UNKNOWN);
    assert!(*Site::of_url("https://example.com/1000") == ELSEWHERE);
    assert_eq!(Site::of_url("www.acmicpc.net/problem/1000").name, Some("BOJ"));
}

#[test]
fn code_gets_the_crates_that_it_names() {
    let rust = &atcoder::ATCODER.rust;
    assert_eq!(rust.crates.len(), 68);
    for (code, crates) in [
        (
            "use proconio::input;\nuse {itertools::*, ac_library::Dsu};",
            "ac-library-rs itertools proconio",
        ),
        ("#[macro_use] extern crate maplit; use rand as r;", "maplit rand"),
        (
            "#[memoise::memoise(n)] fn f() -> ::num :: BigInt { 1 + ::regex::f() }",
            "memoise num regex",
        ),
        ("fn main() { // use std only\n proconio::input! { n: u8 } }", "proconio"),
        ("/* use rand::Rng; */ const A: &str = \"// regex::\"; use either;", "either"),
        ("#[argio::argio] fn main() {}", "argio proconio"),
        (
            "use std::{ascii, num::*};\n// use rand::Rng;\nlet num = std::num::Wrapping(counter);",
            "",
        ),
    ] {
        assert_eq!(rust.crates_named_in(code).iter().map(|one| one.package).join(" "), crates);
    }
}
