//! Checkers and interactors that cannot fail, or whose words could be misread.

use crate::support::{fixture, Output, TempCheckout};

/// Judges a solution to A+B that prints `text`.
fn printing(checkout: &TempCheckout, text: &str) -> Output {
    checkout.write("a.py", format!("input()\nprint({text:?})"));
    checkout.judge(&["test", "1", "a.py"])
}

#[test]
fn a_checker_that_cannot_fail_passes_only_the_answer() {
    let blind = std::fs::read_to_string(fixture("verdicts/blind_checker.py")).unwrap();
    let only_prints = "import sys\nif int(open(sys.argv[2]).read()) != 3: print('WA')";
    for checker in [&blind, "", only_prints] {
        let folder = TempCheckout::only_a_plus_b();
        folder.write("testdata/1/checker.py", checker);
        printing(&folder, "4").exits(2).says("accepts anything").says("not the stored answer");
        printing(&folder, "3").verdict("AC").says("warning: ").says("accepts anything");
    }
}

#[test]
fn what_a_checker_quotes_is_not_its_own_failure() {
    let folder = TempCheckout::only_a_plus_b();
    folder.put_fixture("verdicts/echoing_checker.py", "testdata/1/checker.py");
    for text in ["Usage: a b", "Traceback (most recent call last):"] {
        printing(&folder, text).verdict("WA");
    }
    printing(&folder, "3").verdict("AC").never_says("warning");
}

#[test]
fn a_record_that_no_checker_reads_has_to_be_the_answer() {
    let folder = TempCheckout::only_a_plus_b();
    folder.put_fixture("verdicts/recording_interactor.py", "testdata/1/interactor.py");
    printing(&folder, "0").exits(2).says("no checker reads it");
    printing(&folder, "3").verdict("AC").never_says("warning");
    folder.put_fixture("verdicts/echoing_checker.py", "testdata/1/checker.py");
    printing(&folder, "0").verdict("WA");
}

#[test]
fn an_interactor_that_accepts_silence_gives_no_verdict() {
    let folder = TempCheckout::only_a_plus_b();
    folder
        .write("testdata/1/interactor.py", "import sys\nprint(1, 2, flush=True)\nsys.stdin.read()");
    printing(&folder, "3").exits(2).says("accepts a solution that says nothing");
}

#[test]
fn a_helper_that_is_stopped_has_failed() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("testdata/1/checker.py", "import os\nwhile True: os.write(1, b'x' * (1 << 20))");
    printing(&folder, "3").exits(2).says("the checker failed").says("wrote more than");
}

#[test]
fn every_unused_file_is_named_but_notes_pictures_and_imports() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write(
        "testdata/1/checker.py",
        "import sys, lib\nsys.exit(open(sys.argv[2]).read().split() != ['3'])",
    );
    folder.write("testdata/1/lib.py", "from deep import more  # and open('table.dat')");
    for file in
        "deep/more.py table.dat notes.txt problem.md a.png cases.zip check.cpp spj.py big.txt"
            .split(' ')
    {
        folder.write(&format!("testdata/1/{file}"), "");
    }
    let output = printing(&folder, "3").verdict("AC");
    assert_eq!(output.stderr.lines().count(), 1);
    output.says(": big.txt, cases.zip, check.cpp, spj.py (").says("unpack");
}

const BOTH_ORDERS: [&str; 2] = ["`checker input output answer`", "`checker input answer output`"];

#[test]
fn one_of_bojs_checkers_never_passes_a_worse_answer() {
    let folder = TempCheckout::empty();
    folder.case("basic", "1", "4");
    folder.put_fixture("verdicts/best_checker.cpp", "testdata/1/checker.cpp");
    for worse_or_better in ["9", "3"] {
        printing(&folder, worse_or_better).exits(2).says(BOTH_ORDERS[0]).says(BOTH_ORDERS[1]);
    }
    printing(&folder, "4").verdict("AC");
    folder.write("testdata/1/problem.toml", "checker_style = 'boj'");
    printing(&folder, "9").verdict("WA").says("cost <= best");
    printing(&folder, "3").verdict("AC").never_says("warning");
    folder.write("testdata/1/problem.toml", "checker_style = 'testlib'");
    printing(&folder, "9").verdict("AC");
}

#[test]
fn a_checker_that_rejects_in_the_other_order_gives_no_verdict() {
    let folder = TempCheckout::only_a_plus_b();
    let at_most_the_answer = "import sys\n\
        best, cost = (int(open(name).read()) for name in sys.argv[2:])\n\
        sys.exit(not 0 < cost <= best)";
    folder.write("testdata/1/checker.py", at_most_the_answer);
    printing(&folder, "9").exits(2).says("rejects it in BOJ's").says("checker_style");
    folder.write("testdata/1/problem.toml", "checker_style = 'boj'");
    printing(&folder, "9").verdict("WA").never_says("warning");
}

#[test]
fn in_bojs_style_any_failure_rejects_but_our_own_limits_and_nonsense_is_tried() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("testdata/1/problem.toml", "checker_style = 'boj'");
    let under = |checker: &str| {
        folder.write("testdata/1/checker.py", checker);
        printing(&folder, "4")
    };
    under("raise SystemExit(2)").verdict("WA");
    under("assert False").verdict("WA");
    under("").exits(2).says("accepts anything");
    under("import os\nwhile True: os.write(1, b'x' * (1 << 20))")
        .exits(2)
        .says("the checker failed");
}

#[test]
fn a_checker_that_rejects_with_assert_is_told_how_to_reject() {
    for (name, checker) in [
        ("checker.c", "#include <assert.h>\nint main() { assert(0); }"),
        (
            "checker.java",
            "class Main { public static void main(String[] files) { assert false; } }",
        ),
    ] {
        let folder = TempCheckout::only_a_plus_b();
        folder.write(&format!("testdata/1/{name}"), checker);
        printing(&folder, "4").exits(2).says("reject by exiting with 1").says(BOTH_ORDERS[1]);
    }
    let folder = TempCheckout::only_a_plus_b();
    folder.write(
        "testdata/1/checker.py",
        "import sys\nassert open(sys.argv[2]).read().split() == ['3']",
    );
    printing(&folder, "4").exits(2).says("Reject with `sys.exit(1)`").never_says("checker_style");
}

#[test]
fn a_line_straight_after_the_last_answer_is_always_noticed() {
    let folder = TempCheckout::empty();
    folder.write("testdata/1/basic.in", "42");
    folder.put_fixture("own-problems/guess_interactor.py", "testdata/1/interactor.py");
    // In one write, and in two that are both done before the interactor reads.
    for between in ["", "fflush(stdout);"] {
        folder.write(
            "a.c",
            format!("#include <stdio.h>\nint main() {{ puts(\"42\"); {between} puts(\"more\"); }}"),
        );
        folder.judge(&["test", "1", "a.c"]).verdict("AC").says("wrote more after");
    }
}
