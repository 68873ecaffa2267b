//! A verdict depends on the program alone, and a failure of the judge is never one.

use crate::support::{fixture, Output, TempCheckout};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn the_callers_environment_stays_out() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.write(
        "a.py",
        "import os, sys\nprint(3 + sys.stdout.write_through + ('MINE' in os.environ))",
    );
    for args in [["test", "1", "a.py"], ["test", "11729", &fixture("verdicts/hanoi.py")]] {
        let mut command = checkout.command(&args);
        Output::of(command.env("PYTHONUNBUFFERED", "1").env("MINE", "1"), "").verdict("AC");
    }
}

#[test]
fn each_case_starts_in_an_empty_folder() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.case("second", "2 2", "4");
    checkout.judge(&["test", "1", &fixture("verdicts/leaves_a_file.py")]).verdict("AC");
    checkout.write("a.py", "import os\nprint(sum(map(int, input().split())), *os.listdir())");
    checkout.judge(&["test", "1", "a.py"]).verdict("AC");
}

#[test]
fn a_sources_bytes_reach_the_compiler_unchanged() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.judge(&["test", "1", &fixture("verdicts/cp949.cpp")]).verdict("AC");
    checkout.write("a.py", b"# coding: cp949\nprint(2 + len('\xc7\xd1'))");
    checkout.judge(&["test", "1", "a.py"]).verdict("AC");
}

#[test]
fn a_python_helper_may_be_utf16_and_import_what_is_beside_it() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.write("testdata/1/codes.py", "WRONG = 1");
    checkout.write("testdata/1/checker.py", utf16("import codes\r\nraise SystemExit(codes.WRONG)"));
    checkout.judge(&["test", "1", &fixture("helpers/sum.c")]).verdict("WA");
}

#[test]
fn an_edit_to_anything_that_the_compiler_read_is_seen() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.put_fixture("verdicts/nested_header_checker.cpp", "tools/checker.cpp");
    checkout.put_fixture("verdicts/lib/code.h", "tools/lib/code.h");
    let judge = || {
        checkout.judge(&["test", "1", &fixture("helpers/sum.c"), "--checker", "tools/checker.cpp"])
    };
    judge().verdict("AC");
    checkout.write("tools/lib/code.h", "#define CODE 1");
    judge().verdict("WA");
    checkout.write("tools/lib/code.h", "#include \"../../far away.inc\"");
    for (code, verdict) in [(0, "AC"), (2, "PE"), (0, "AC")] {
        checkout.write("far away.inc", format!("#define CODE {code}"));
        judge().verdict(verdict);
    }
}

#[test]
fn a_checker_that_fails_gives_no_verdict() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.write("a.py", "import sys\nsys.exit('Usage: a.py FILE')");
    checkout.write(
        "a.java",
        "class Main { public static void main(String[] args) { args[9] = null; } }",
    );
    for checker in [&fixture("verdicts/misused_checker.py"), "a.py", "a.java"] {
        let output =
            checkout.judge(&["test", "1", &fixture("helpers/sum.c"), "--checker", checker]);
        output.exits(2).says("the checker failed");
    }
}

#[test]
fn no_case_or_limit_is_passed_over_in_silence() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.write("testdata/1/Problem.toml", "time_limit_seconds = 7");
    for (file, text) in
        [("secret/1.in", "1 1"), ("secret/1.ans", "3"), ("input1.txt", ""), ("1.a", "")]
    {
        checkout.write(&format!("testdata/1/{file}"), text);
    }
    let output = checkout.judge(&["test", "1", &fixture("helpers/sum.c")]).verdict("WA");
    assert_eq!(output.stderr.lines().count(), 1);
    output.says("(7 s, ").says("First failure: secret/1").says(": 1.a, input1.txt (");
}

#[test]
fn padding_is_a_presentation_error_on_boj_alone() {
    let folder = TempCheckout::empty();
    folder.case("basic", "3", "  *\n ***\n*****\n");
    let judge = || folder.judge(&["test", "1", &fixture("verdicts/stars_padded.py")]);
    judge().verdict("PE").says("line 1 ends in 2 blanks");
    folder.write("testdata/1/problem.toml", "url = 'https://example.com/1'");
    judge().verdict("AC");
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    #[test]
    fn children_count_and_shared_pages_count_once() {
        let checkout = TempCheckout::with_a_plus_b();
        checkout.judge(&["test", "1", &fixture("verdicts/child_memory.c")]).verdict("MLE");
        let judge = |body: &str, limit: [&str; 2]| {
            let source =
                "#include <stdio.h>\n#include <string.h>\n#include <time.h>\n#include <unistd.h>\nchar all[40 << 20];";
            checkout.write("a.c", format!("{source}\nint main() {{ {body} }}"));
            checkout.judge(&[&["test", "1", "a.c"], &limit[..]].concat())
        };
        let fill = "memset(all, 1, sizeof all);";
        let memory = ["--memory-limit", "64"];
        // The first holds its memory through many of the judge's probes, the second until stopped.
        let end = "while (clock() < CLOCKS_PER_SEC / 2); puts(\"3\");";
        judge(&format!("{fill} if (!fork()) pause(); {end}"), memory).verdict("AC");
        judge(&format!("fork(); {fill} pause();"), memory).verdict("MLE");
        judge("if (!fork()) for (;;); pause();", ["--time-limit", "0.2"])
            .verdict("TLE")
            .says("CPU time");
    }

    #[test]
    fn a_limit_on_file_size_is_no_verdict() {
        let checkout = TempCheckout::with_a_plus_b();
        let unique = format!("// {}\n", fastrand::u64(..));
        checkout.write(
            "a.c",
            unique + "#include <stdio.h>\nint main() { putchar(51); for (int i = 0; i < 9999; i++) putchar(10); }",
        );
        let judge = || checkout.judge_under(&["prlimit", "--fsize=4000"], &["test", "1", "a.c"]);
        judge().exits(2).never_says("CE (");
        checkout.judge(&["test", "1", "a.c"]).verdict("AC");
        judge().exits(2).says("limit on file size");
    }

    #[test]
    #[ignore = "needs the right to mount a disk of its own; .ci/run runs it where there is"]
    fn a_full_disk_is_no_verdict() {
        let checkout = TempCheckout::empty();
        // Blanks at the end do not count, but with them the output does not fit.
        checkout.case("basic", "", &format!("3{}", " ".repeat(5 << 20)));
        checkout.write("a.py", "import os\nos.write(1, b'3' + b' ' * (9 << 20))\nprint(end='x')");
        checkout.write("a.c", "char large[9 << 20] = {1};\nint main() {}");
        let script = r#"mkdir -p disk && mount -t tmpfs -o size=4m none disk && CARGO_TARGET_DIR=disk exec "$0" "$@""#;
        let on_a_small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", script];
        for file in ["a.py", "a.c"] {
            let output = checkout.judge_under(&on_a_small_disk, &["test", "1", file]).exits(2);
            assert!(
                output.stderr.contains("is full") || output.stderr.contains("No space"),
                "{}",
                output.stderr
            );
        }
    }

    #[test]
    fn cases_are_held_one_at_a_time() {
        let checkout = TempCheckout::empty();
        for name in ["a", "b", "c", "d", "e", "f", "g", "h"] {
            checkout.case(name, &"123456789\n".repeat(2_000_000), "0");
        }
        checkout.write("a.py", "print(1)");
        // Together they are 160 MB.
        checkout
            .judge_under(&["prlimit", "--data=100000000"], &["test", "1", "a.py"])
            .verdict("WA")
            .says("0 of 8");
    }
}
