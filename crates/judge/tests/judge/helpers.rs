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
