//! `test` from day to day: languages, checkers, folders, and what it says when it cannot judge.

use crate::support::{fixture, Said, Sandbox};

#[test]
fn every_problem_is_judged_though_one_file_is_half_written() {
    let sandbox = Sandbox::new();
    sandbox.write("src/bin/p1.rs", "fn main() {\n    let x = (\n");
    sandbox.case("basic", "", "");
    let said = sandbox.judge(&["test"]).exits(1).says("CE (").says("of 6 problems: 1\n");
    assert_eq!(said.stdout.matches("AC (accepted)").count(), 5);
}

#[test]
fn it_works_from_a_subfolder_and_uses_no_colour_in_a_pipe() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["test", "11729", "../../src/bin/p11729.rs"]);
    Said::by(command.current_dir(sandbox.path("crates/harness")), "")
        .verdict("AC")
        .never_says("\x1b");
}

#[test]
fn a_compile_error_names_the_users_file_in_each_language() {
    let sandbox = Sandbox::new();
    sandbox.case("basic", "", "");
    for file in ["my file.rs", "my file.c", "my file.cpp", "my file.py"] {
        sandbox.write(file, "\nnot a program (\n");
        sandbox.judge(&["test", "1", file]).verdict("CE").says(file).never_says("Main.");
    }
}

#[test]
fn files_are_taken_as_windows_saves_them() {
    let sandbox = Sandbox::new();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    sandbox.write("testdata/1/basic.in", utf16("\u{feff}1 2\r\n"));
    sandbox.write("testdata/1/basic.out", "\u{feff}3\r\n");
    sandbox.write("sum.py", utf16("\u{feff}print(sum(map(int, input().split())))\r\n"));
    let in_cp949 = b"// \xb4\xf5\xc7\xcf\xb1\xe2\r\n";
    sandbox.write(
        "sum.c",
        [&in_cp949[..], &std::fs::read(fixture("helpers/sum.c")).unwrap()].concat(),
    );
    for file in ["sum.py", "sum.c"] {
        sandbox.judge(&["test", "1", file]).verdict("AC");
    }
}

#[test]
fn an_edit_is_not_hidden_by_the_build_cache() {
    let sandbox = Sandbox::new();
    sandbox.case("basic", "", "1");
    for (number, verdict) in [(1, "AC"), (2, "WA"), (1, "AC")] {
        sandbox.write("src/bin/p1.rs", format!("fn main() {{ println!(\"{number}\") }}"));
        sandbox.judge(&["test", "1"]).verdict(verdict);
    }
}

#[test]
fn the_failing_input_is_saved_whole() {
    let sandbox = Sandbox::new();
    let input = "1 1\n".repeat(100);
    sandbox.case("saved-whole", &input, "0");
    let said = sandbox.judge(&["test", "1", &fixture("helpers/sum.c")]).verdict("WA");
    let path = said.stdout.split("saved as ").nth(1).unwrap().split("):\n").next().unwrap();
    assert_eq!((sandbox.read(path), said.failing_input().len()), (input, 21));
}

#[test]
fn a_checker_decides_by_its_exit_code() {
    let sandbox = Sandbox::new();
    let (solution, checker) = (fixture("helpers/sum.c"), fixture("helpers/obedient_checker.py"));
    let judge = |input| {
        sandbox.case("basic", input, "9");
        sandbox.judge(&["test", "1", &solution, "--checker", &checker])
    };
    judge("0").verdict("AC");
    judge("1").verdict("WA").says("output 1, answer 9");
    judge("2").verdict("PE");
    judge("3").exits(2).says("the checker failed");
    judge("makes the checker crash").exits(2).says("ValueError");
}

#[test]
fn a_checker_may_include_a_header_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.case("basic", "1", "9");
    sandbox.write("tools/checker.cpp", "#include \"code.h\"\nint main() { return CODE; }");
    for (code, verdict) in [(0, "AC"), (2, "PE")] {
        sandbox.write("tools/code.h", format!("#define CODE {code}"));
        let args = ["test", "1", &fixture("helpers/sum.c"), "--checker", "tools/checker.cpp"];
        sandbox.judge(&args).verdict(verdict);
    }
}

#[test]
fn what_cannot_be_judged_gets_one_line() {
    let sandbox = Sandbox::new();
    sandbox.judge(&["test", "9999"]).refuses("unknown problem 9999");
    sandbox.judge(&["test", "../1181"]).refuses("not a problem ID");
    sandbox.judge(&["test", "1181", "missing.rs"]).refuses("cannot read missing.rs");
    sandbox.judge(&["test", "1181", "Main.java"]).refuses("not Rust, C, C++ or Python");

    let mut no_compiler = sandbox.command(&["test", "1181", &fixture("helpers/sum.c")]);
    Said::by(no_compiler.env("PATH", ""), "").refuses("gcc is not installed");
    let outside = tempfile::tempdir().unwrap();
    Said::by(sandbox.command(&["test"]).current_dir(&outside), "").refuses("not inside a checkout");

    sandbox.write("testdata/1181/lone.in", "1\na\n");
    sandbox.judge(&["test", "1181"]).refuses("has no lone.out");
    sandbox.write("testdata/1181/problem.toml", "time_limit_seconds = two");
    sandbox.judge(&["test", "1181"]).refuses("problem.toml: line 1");
}
