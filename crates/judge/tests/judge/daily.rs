//! `run`, `--case`, and the rerun with checks on.

use crate::support::{copy, fixture, tests_folder, Output, TempCheckout};

#[test]
fn run_keeps_the_programs_output_apart_from_the_figures() {
    let checkout = TempCheckout::new();
    checkout.write(
        "a.py",
        "import sys\nprint(input()[::-1])\nprint('note\\n' * 9999, file=sys.stderr)",
    );
    let output =
        Output::of(&mut checkout.command(&["run", "1", "a.py"]), "\u{feff}abc\r\n").exits(0);
    let notes = output.stderr.lines().filter(|line| *line == "note").count();
    assert_eq!((output.stdout.lines().collect(), notes), (vec!["cba"], 9999));
    assert!(output.stderr.contains("a.py (8 s, 544 MB): ") && output.stderr.contains(" ms, "));

    let output = checkout.judge(&["run", "p11729", "--input", "testdata/11729/n2.in"]).exits(0);
    assert_eq!(output.stdout, checkout.read("testdata/11729/n2.out"));
}

#[test]
fn run_keeps_to_the_problems_limits() {
    let checkout = TempCheckout::new();
    checkout.write("testdata/1/problem.toml", "time_limit_seconds = 0.1");
    let mut command = checkout.command(&["run", "1", &fixture("unruly/unruly.rs")]);
    Output::of(&mut command, "loop").exits(1).says("TLE (").says("more than 0.1 s");
}

#[test]
fn run_says_that_there_is_an_interactor() {
    let folder = TempCheckout::empty();
    folder.write("testdata/1/interactor.py", "");
    folder.judge(&["run", "1", &fixture("helpers/sum.c")]).exits(0).says("has an interactor");
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_only_the_start_of_the_output_and_as_text() {
    let folder = TempCheckout::empty();
    folder.write("a.py", "import os\nos.write(1, b'\\xff' + b'x' * (1 << 20))");
    let on_a_terminal = ["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"];
    let output = folder.judge_under(&on_a_terminal, &["run", "1", "a.py", "--input", "a.py"]);
    assert!(output.says("\u{fffd}xx").says("first 64 KB of 1024 KB").stdout.len() < 70_000);
}

#[test]
fn one_case_can_be_picked_and_shows_both_outputs() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.case("wrong", "1 1", "3");
    let judge = |name| checkout.judge(&["test", "1", &fixture("helpers/sum.c"), "--case", name]);
    judge("basic").verdict("AC").says("1 of 1");
    judge("wrong").verdict("WA").says(r#"expected "3", got "2""#).never_says("Got:");
    judge("none").refuses("has no case \"none\", but basic, wrong");
}

#[test]
fn a_path_names_the_problem_and_the_file_to_judge() {
    let checkout = TempCheckout::new();
    checkout.write("old/p11729.py", "print(0)");
    checkout.judge(&["test", "src/bin/p11729.rs", "--case", "n1"]).verdict("AC");
    checkout.judge(&["test", "old/p11729.py", "--case", "n1"]).verdict("WA");
}

#[test]
fn an_overflow_is_traced_to_its_line() {
    let checkout = TempCheckout::new();
    checkout.case("basic", "2\n1000000\n1000000 1\n", "1000000000000");
    checkout.put_fixture("own-problems/overflow.rs", "src/bin/p1.rs");
    let output = checkout.judge(&["test", "1"]).verdict("WA");
    output.says("With checks on: attempt to multiply with overflow").says("p1.rs:5: for i in 0..n");
}

#[test]
fn an_overflow_inside_std_is_traced_to_the_line_that_called() {
    let checkout = TempCheckout::only_a_plus_b();
    checkout.write("a.rs", "fn main() {\n    let all = vec![i32::MAX; 2];\n    print!(\"{}\", all.iter().sum::<i32>());\n}");
    checkout.judge(&["test", "1", "a.rs"]).verdict("WA").says("a.rs:3: print!");
}

#[cfg(target_os = "linux")]
#[test]
fn a_sanitizer_finds_the_line_in_c_and_cpp() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.write("a.c", "#include <stdio.h>\nint main() { int a; scanf(\"%d\", &a);\nprintf(\"%d\", a + 2147483647); }");
    checkout
        .judge(&["test", "1", "a.c"])
        .verdict("WA")
        .says("signed integer overflow")
        .says("a.c:3: printf");
    checkout.write(
        "a.cpp",
        "#include <vector>\nint main(int n, char **) { std::vector<int> v(1);\nreturn v[n] * 0; }",
    );
    checkout.judge(&["test", "1", "a.cpp"]).verdict("WA").says("a.cpp:3: return v[n]");
    checkout.judge(&["test", "1", "a.cpp", "--debug"]).verdict("RE").says("a.cpp:3: return v[n]");
    checkout
        .judge(&["test", "1", &fixture("helpers/sum.c"), "--debug"])
        .verdict("AC")
        .never_says("warning");
}

#[cfg(target_os = "linux")]
#[test]
fn a_compiler_with_no_sanitizers_gives_the_checks_that_it_has() {
    let folder = TempCheckout::only_a_plus_b();
    let script = "#!/bin/sh\ncase \"$*\" in *-fsanitize*) echo 'cannot find -lasan' >&2; exit 1;; esac; exec \"$@\"";
    folder.write("as-mingw", script);
    let judge = |args: &[&str]| {
        let mut command = folder.command(&[&["test", "1"], args].concat());
        // CC and CXX are split at blanks, which the script's own path has.
        command.env("CC", "as-mingw gcc").env("CXX", "as-mingw g++");
        let path = format!("{}:{}", folder.path("").display(), std::env::var("PATH").unwrap());
        Output::of(command.env("PATH", path), "")
    };
    std::fs::set_permissions(
        folder.path("as-mingw"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let main = "int main(int n, char **) { return std::vector<int>(1)[n] * 0; }";
    folder.write("a.cpp", format!("#include <vector>\n{main}"));
    judge(&["a.cpp"]).verdict("WA").says("With checks on: Assertion").never_says("sanitizers");
    let output = judge(&["a.cpp", "--debug"]).verdict("RE").says("Assertion");
    let warning = "warning: this compiler has no sanitizers, so --debug";
    assert_eq!(output.stderr, format!("{warning} adds only -D_GLIBCXX_ASSERTIONS\n"));

    let output = judge(&[&fixture("helpers/sum.c"), "--debug"]).verdict("AC");
    assert_eq!(output.stderr, format!("{warning} has no checks to add to c\n"));
}

#[test]
fn debug_catches_an_overflow_that_the_reference_shares() {
    let checkout = TempCheckout::new();
    let source = "fn main() { print!(\"{}\", i32::MAX + std::io::stdin().lines().count() as i32) }";
    checkout.write("src/bin/p1.rs", source);
    checkout.write("testdata/1/reference.rs", source);
    checkout.put_fixture("helpers/sum_generator.py", "testdata/1/generator.py");
    checkout.judge(&["test", "1"]).verdict("AC").says("6 of 6");
    for command in ["test", "stress"] {
        let output = checkout.judge(&[command, "1", "--debug"]).verdict("RE");
        output.says("add with overflow").never_says("may not be the cause");
    }
}

#[test]
fn one_case_shows_its_stderr_when_it_passes() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("1.py", "import sys\nprint('my note', file=sys.stderr)\nprint(3)");
    folder.judge(&["test", "1.py"]).verdict("AC").never_says("my note");
    folder.judge(&["test", "1.py", "--case", "basic"]).verdict("AC").says("my note");
}

#[test]
fn both_outputs_are_shown_around_the_first_difference() {
    let folder = TempCheckout::empty();
    folder.case("basic", "", &(1..=50).map(|n| format!("v{n}\n")).collect::<Vec<_>>().concat());
    folder.write("1.py", "for n in range(1, 51): print('wrong' if n == 31 else f'v{n}')");
    (folder.judge(&["test", "1.py"]).verdict("WA"))
        .says("30 | v30\n  31 | v31\n  32 | v32")
        .says("30 | v30\n  31 | wrong\n  32 | v32")
        .never_says("v1\n");
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_one_can_play_the_other_side_at_leisure() {
    let folder = TempCheckout::empty();
    folder.write("1.py", "print('ask', flush=True)\nprint('got', input(), flush=True)\ninput()");
    let player = ["python3", &fixture("helpers/slow_player.py")];
    let output = folder.judge_under(&player, &["run", "1.py", "--time-limit", "0.3"]);
    output.exits(0).says("got seven");
}

#[test]
fn the_five_problems_are_known_in_any_folder() {
    let folder = TempCheckout::empty();
    for problem in boj_harness::built_in::BUILT_IN {
        let name = format!("p{}.rs", problem.id);
        copy(&tests_folder().join("../../../src/bin").join(&name), &folder.path(&name));
    }
    folder.judge(&["list"]).says("좌표 정렬하기").says("never judged").never_says("no cases");
    folder.judge(&["test"]).verdict("AC").says("5 solutions passed");
    folder.judge(&["test", "11650"]).verdict("AC").says("(1 s, 272 MB)").says("worst/");
    folder.write("5213.py", "print(1, 1, sep='\\n')");
    folder.judge(&["test", "5213.py"]).verdict("WA").never_says(": 0 of");
    assert!(!folder.path("testdata").exists());
}

#[test]
fn debug_turns_debug_assertions_on() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("a.rs", "fn main() { debug_assert!(false); print!(\"3\") }");
    folder.judge(&["test", "1", "a.rs"]).verdict("AC");
    folder.judge(&["test", "1", "a.rs", "--debug"]).verdict("RE").says("assertion failed");
}

#[test]
fn debug_reaches_a_librarys_macro_and_leaves_the_export_alone() {
    let checkout = TempCheckout::with_a_plus_b();
    checkout.put_fixture("export/debug_macro/lib.rs", "src/lib.rs");
    let only_for_debugging = "#[cfg(debug_assertions)] pub fn label() -> u32 { 4242 }";
    checkout.write("src/lib.rs", checkout.read("src/lib.rs") + only_for_debugging);
    let main = "use itertools::Itertools;
        fn main() { boj::debug!([boj::label(), 7].iter().join(\"-\")); print!(\"3\") }";
    checkout.write("a.rs", main);
    let test = ["test", "1", "a.rs", "--case", "basic"];
    checkout.judge(&[&test[..], &["--debug"]].concat()).verdict("AC").says("4242-7");
    checkout.judge(&test).verdict("AC").never_says("4242");
    checkout.judge(&["export", "a.rs"]).exits(0).never_says("4242");
}

#[test]
fn a_pass_says_once_that_the_program_still_writes_to_stderr() {
    let folder = TempCheckout::only_a_plus_b();
    folder.case("other", "2 1\n", "3\n");
    folder.write("a.py", "import sys\nprint('dp', file=sys.stderr)\nprint(3)");
    let output = folder.judge(&["test", "1", "a.py"]).verdict("AC");
    assert_eq!(output.stdout.matches("still writes to stderr, as on basic").count(), 1);
    folder.write("a.py", "print(3)");
    folder.judge(&["test", "1", "a.py"]).verdict("AC").never_says("stderr");
}
