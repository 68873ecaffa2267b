//! What a failure ends with. Ten rows of it show above the watch's footer in a terminal of 14.

use crate::support::TempCheckout;
use unicode_width::UnicodeWidthStr;

/// The last ten rows of a report on `source`, in a terminal of 100 columns.
#[track_caller]
fn last_rows(file: &str, source: &str, answer: &str, verdict: &str) -> String {
    let folder = TempCheckout::empty();
    folder.case("basic", &"5 5\n".repeat(30), answer);
    folder.write("testdata/1/problem.toml", "time_limit_seconds = 1\nlanguage_extras = false");
    folder.write(file, source);
    let printed = folder.judge(&["test", "1", file]).verdict(verdict).stdout;
    let mut rows = 0;
    let fits = |line: &&str| {
        rows += line.chars().count().div_ceil(100).max(1);
        rows <= 10
    };
    let mut lines = Vec::from_iter(printed.lines().rev().take_while(fits));
    lines.reverse();
    lines.join("\n")
}

#[track_caller]
fn assert_has(rows: &str, texts: &[&str]) {
    assert!(texts.iter().all(|text| rows.contains(text)), "{texts:?}:\n{rows}");
}

#[test]
fn the_verdict_of_a_compile_error_has_the_first_error_and_its_place() {
    let in_a_header =
        "#include <algorithm>\nstruct P {} all[2];\nint main() { std::sort(all, all + 2); }";
    for (file, source, place, message) in [
        (
            "a.rs",
            "fn main() {\nlet n: u8 = \"one\";\nlet m: Vec<u8> = n.iter();\n}",
            2,
            "mismatched types",
        ),
        (
            "a.cpp",
            "#include <iostream>\nint main() {\nstd::cout << one;\nstd::cin << 2; }",
            3,
            "one",
        ),
        ("a.cpp", in_a_header, 3, "no match for"),
        ("a.c", "int main() {\nreturn one; }", 2, "one"),
        ("a.py", "n = 1\nprint(n +)", 2, "SyntaxError"),
        ("a.py", "n = 1\n  print(n)", 2, "IndentationError"),
        (
            "a.java",
            "class Main {\nint a = one;\nint b = two;\nint c = three; }",
            2,
            "cannot find symbol",
        ),
    ] {
        let rows = last_rows(file, source, "", "CE");
        assert_has(rows.lines().last().unwrap(), &[&format!(": {file}:{place}: "), message]);
        assert_has(&rows, &[source.lines().nth(place - 1).unwrap().trim()]);
    }
}

#[test]
fn a_crash_ends_with_its_cause_and_the_users_line() {
    let noisy = "fn main() {\nfor _ in 0..50 { eprintln!(\"debug\"); }\nlet _ = [1][std::env::args().count()];\n}";
    let java = "class Main { public static void main(String[] a) {\nInteger.parseInt(\"x\"); } }";
    for (file, source, cause, line) in [
        ("a.rs", noisy, "index out of bounds", "a.rs:3: let _ = [1]"),
        ("a.py", "import json\njson.loads('x')", "JSONDecodeError", "a.py:2: json.loads"),
        ("a.java", java, "NumberFormatException", "a.java:2: Integer.parseInt"),
    ] {
        let rows = last_rows(file, source, "10", "RE");
        assert_has(&rows, &[cause, line]);
        assert!(!rows.contains("Expected") && !rows.contains("BACKTRACE"), "{rows}");
    }
}

#[test]
fn a_program_that_was_right_until_it_was_stopped_shows_only_its_input() {
    let rows = last_rows("a.py", "print(1, flush=True)\nwhile True: pass", "1\n2\n", "TLE");
    assert!(!rows.contains("Got") && rows.contains("5 5"), "{rows}");
    assert_has(
        &last_rows("a.py", "print(7, flush=True)\nwhile True: pass", "1\n2\n", "TLE"),
        &["Got"],
    );
}

#[test]
fn a_setting_is_advised_only_with_evidence() {
    for wrong in ["", "garbage", "1 2.7", "1 2.5 3", "1.0 2.5"] {
        let rows = last_rows("a.py", &format!("print({wrong:?})"), "1 2.5", "WA");
        assert!(!rows.contains("problem.toml"), "{rows}");
    }
    for (near, answer, setting) in [
        ("2.5 1", "1 2.5", "`many_answers = true`"),
        ("1.0 2.499", "1 2.5", "`tolerance = 1e-6`"),
        ("YES", "yes", "`ignore_case = true`"),
    ] {
        let rows = last_rows("a.py", &format!("print({near:?})"), answer, "WA");
        assert_has(&rows, &["unless the page shows 스페셜 저지:\nonly then", setting, "expected"]);
        assert!(rows.lines().all(|row| row.width() <= 80), "{rows}");
    }
}

#[test]
fn the_right_number_with_other_decimals_hears_of_both_ways_out() {
    let rows = last_rows("a.py", "print(5)", "5.000000", "WA");
    assert_has(&rows, &["`tolerance = 1e-6`", "as many decimals as the answer has: here, 6."]);
    let rows = last_rows("a.py", "print('-0.000')", "0.000", "WA");
    assert!(rows.contains("tolerance") && !rows.contains("as many decimals"), "{rows}");
}

#[test]
fn an_overflow_may_be_meant() {
    let source = "fn main() {\nlet row = std::env::args().count() - 1;\nif row - 1 < 5 {}\nprint!(\"2 1\") }";
    let rows = last_rows("a.rs", source, "1 2", "WA");
    assert_has(&rows, &[r#"expected "1 2", got "2 1""#, "a.rs:3: if row - 1", "`wrapping_sub`"]);
    assert!(rows.contains("may not be the cause") && !rows.contains("many_answers"), "{rows}");

    let source = "fn main() { print!(\"{}\", std::env::args().count() as u8 * 200 * 2) }";
    assert_has(&last_rows("a.rs", source, "400", "WA"), &["Use a wider type"]);
}
