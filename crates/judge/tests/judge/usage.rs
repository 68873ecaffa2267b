//! `test` from day to day: languages, checkers, folders, and what it says when it cannot judge.

use crate::support::{fixture, Output, TempCheckout};

#[test]
fn every_problem_is_judged_though_one_file_is_half_written() {
    let checkout = TempCheckout::new();
    checkout.write("src/bin/p1.rs", "fn main() {\n    let x = (\n");
    checkout.case("basic", "", "");
    let output = checkout.judge(&["test"]).exits(1).says("Not accepted, 1 of 6 solutions:\n  CE ");
    assert_eq!(output.stdout.matches("  AC ").count(), 5);
}

#[test]
fn it_works_from_a_subfolder_and_uses_no_colour_in_a_pipe() {
    let checkout = TempCheckout::new();
    let mut command = checkout.command(&["test", "11729", "../../src/bin/p11729.rs"]);
    Output::of(command.current_dir(checkout.path("crates/harness")), "")
        .verdict("AC")
        .never_says("\x1b");
}

#[test]
fn a_compile_error_names_the_users_file_in_each_language() {
    let checkout = TempCheckout::new();
    checkout.case("basic", "", "");
    for file in ["my file.rs", "my file.c", "my file.cpp", "my file.py"] {
        checkout.write(file, "\nnot a program (\n");
        checkout.judge(&["test", "1", file]).verdict("CE").says(file).never_says("Main.");
    }
}

#[test]
fn files_are_taken_as_windows_saves_them() {
    let checkout = TempCheckout::new();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    checkout.write("testdata/1/basic.in", utf16("\u{feff}1 2\r\n"));
    checkout.write("testdata/1/basic.out", "\u{feff}3\r\n");
    checkout.write("sum.py", utf16("\u{feff}print(sum(map(int, input().split())))\r\n"));
    let in_cp949 = b"// \xb4\xf5\xc7\xcf\xb1\xe2\r\n";
    checkout.write(
        "sum.c",
        [&in_cp949[..], &std::fs::read(fixture("helpers/sum.c")).unwrap()].concat(),
    );
    for file in ["sum.py", "sum.c"] {
        checkout.judge(&["test", "1", file]).verdict("AC");
    }
}

#[test]
fn an_edit_is_not_hidden_by_the_build_cache() {
    let checkout = TempCheckout::new();
    checkout.case("basic", "", "1");
    for (number, verdict) in [(1, "AC"), (2, "WA"), (1, "AC")] {
        checkout.write("src/bin/p1.rs", format!("fn main() {{ println!(\"{number}\") }}"));
        checkout.judge(&["test", "1"]).verdict(verdict);
    }
}

#[test]
fn a_failure_names_a_file_that_holds_the_very_input() {
    let folder = TempCheckout::empty();
    let input = "1 1\n".repeat(100);
    for (stored, is_saved) in [(input.clone(), false), (input.replace('\n', "\r\n"), true)] {
        folder.case("saved-whole", &stored, "0");
        let output = folder.judge(&["test", "1", &fixture("helpers/sum.c")]).verdict("WA");
        let named = output.stdout.split("Input (").nth(1).unwrap().split("):\n").next().unwrap();
        assert_eq!(named.starts_with("saved as "), is_saved);
        assert_eq!(folder.read(named.trim_start_matches("saved as ")), input);
        assert_eq!(output.failing_input().len(), 21);
    }
}

#[test]
fn a_checker_decides_by_its_exit_code() {
    let checkout = TempCheckout::new();
    let (solution, checker) = (fixture("helpers/sum.c"), fixture("helpers/obedient_checker.py"));
    let judge = |input| {
        checkout.case("basic", input, "9");
        checkout.judge(&["test", "1", &solution, "--checker", &checker])
    };
    judge("0").exits(2).says("accepts anything");
    judge("1").verdict("WA").says("output 1, answer 9");
    judge("2").verdict("PE");
    judge("3").exits(2).says("the checker failed").says("obedient_checker.py input output answer");
    judge("42").exits(2).says("Kattis");
    judge("makes the checker crash").exits(2).says("ValueError");
}

#[test]
fn a_checker_may_include_a_header_beside_it() {
    let checkout = TempCheckout::new();
    checkout.case("basic", "9", "9");
    checkout.write("tools/checker.cpp", "#include \"code.h\"\nint main() { return CODE; }");
    for (code, verdict) in [(0, "AC"), (2, "PE")] {
        checkout.write("tools/code.h", format!("#define CODE {code}"));
        let args = ["test", "1", &fixture("helpers/sum.c"), "--checker", "tools/checker.cpp"];
        checkout.judge(&args).verdict(verdict);
    }
}

#[test]
fn what_cannot_be_judged_gets_one_line() {
    let checkout = TempCheckout::new();
    checkout.judge(&["test", "9999"]).refuses("unknown problem 9999");
    checkout.judge(&["test", "../1181"]).refuses("not a problem ID");
    checkout.judge(&["test", "1181", "missing.rs"]).refuses("cannot read missing.rs");
    checkout.judge(&["test", "1181", "Main.kt"]).refuses("in no known language (.rs, .c");

    let mut no_compiler = checkout.command(&["test", "1181", &fixture("helpers/sum.c")]);
    Output::of(no_compiler.env("PATH", ""), "").refuses("gcc is not installed");
    let outside = tempfile::tempdir().unwrap();
    Output::of(checkout.command(&["test"]).current_dir(&outside), "")
        .refuses("there is no solution here");

    checkout.write("testdata/1181/lone.in", "1\na\n");
    checkout.judge(&["test", "1181"]).refuses("has no lone.out");
    checkout.write("testdata/1181/problem.toml", "time_limit_seconds = two");
    checkout.judge(&["test", "1181"]).refuses("problem.toml: line 1");
}
