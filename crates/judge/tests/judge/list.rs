//! `list`

use crate::support::TempCheckout;

#[test]
fn a_verdict_is_shown_only_while_nothing_that_it_rests_on_has_changed() {
    let folder = TempCheckout::empty();
    folder.write("a/1000.rs", "#[path = \"../lib.rs\"] mod lib;\nfn main() { print!(\"{}{}\", lib::N, include_str!(\"end\")) }");
    folder.write("lib.rs", "pub const N: u8 = 3;");
    folder.write("a/end", "");
    let state =
        || folder.judge(&["list"]).exits(0).stdout.rsplit("  ").next().unwrap().trim().to_string();
    assert_eq!(state(), "no cases");
    folder.expect_three("1000");
    folder.judge(&["test", "1000", "--case", "1"]).verdict("AC");
    folder.judge(&["test", "1000", "--time-limit", "9"]).verdict("AC");
    assert_eq!(state(), "never judged");

    for (file, text) in [
        ("lib.rs", "pub const N: u8 = 2 + 1;"),
        ("a/end", " "),
        ("testdata/1000/1.in", "2 1"),
        ("testdata/1000/problem.toml", "time_limit_seconds = 9"),
        (
            "testdata/1000/checker.py",
            "import sys\nsys.exit(open(sys.argv[2]).read().split() != ['3'])",
        ),
        ("a/1000.rs", "fn main() { print!(\"4\") }"),
    ] {
        folder.judge(&["test", "a/1000.rs"]).verdict("AC");
        folder.write("testdata/1000/notes.md", file);
        assert_eq!(state(), "AC");
        folder.write(file, text);
        assert_eq!(state(), "changed", "{file}");
    }
    folder.judge(&["test"]).exits(1);
    assert_eq!(state(), "WA");
}

#[test]
fn tags_filter_and_the_index_keeps_titles_as_text() {
    let folder = TempCheckout::empty();
    folder.write("gold/1753 (최단).py", "");
    folder.write("abc300_a.py", "");
    folder.expect_three("2000");
    folder.write(
        "testdata/1753/problem.toml",
        "title = \"a|<b>[*]\\n\"\ntags = ['Dijkstra', 'graph']",
    );
    folder.write("testdata/abc300_a/problem.toml", "url = 'javascript:x'\ndraft = true");
    let all = folder.judge(&["list"]).exits(0).says("no solution").says("no cases (draft)");
    assert_eq!(all.stdout.lines().count(), 3);
    let tagged = folder.judge(&["list", "--tag", "dijkstra"]).says("Dijkstra, graph").stdout;
    assert_eq!(tagged.lines().count(), 1);

    let index = folder.judge(&["list", "--markdown"]).exits(0).stdout;
    let rows: Vec<&str> = index.lines().skip(2).collect();
    let first =
        "| [1753](https://www.acmicpc.net/problem/1753) | a\\|\\<b\\>\\[\\*\\]  | Dijkstra, graph \
                 | [gold/1753 (최단).py](gold/1753%20%28%EC%B5%9C%EB%8B%A8%29.py) |";
    assert_eq!(rows, [first, "| abc300\\_a |  |  | [abc300\\_a.py](abc300_a.py) |"]);
}
