//! The root's `cargo test`, in checkouts that have been moved, copied or emptied.

use crate::collection::THREE;
use crate::support::{copy, fixture, Output, TempCheckout};
use boj_harness::language::toolchain;
use std::fs;
use std::path::Path;

/// Builds in the checkout's own target folder, so that the builds move with it.
fn cargo_test(checkout: &Path, args: &[&str]) -> Output {
    let mut cargo = toolchain::cargo();
    cargo.args(["test", "--offline", "--test", "solutions", "--"]).args(args);
    Output::of(cargo.current_dir(checkout).env_remove("CARGO_TARGET_DIR"), "")
}

#[test]
fn it_tests_the_checkout_that_it_runs_in() {
    let (checkout, elsewhere) =
        (TempCheckout::new().keeping_only(&["11729"]), tempfile::tempdir().unwrap());
    let [original, moved, copied] =
        ["original", "moved", "copied"].map(|name| elsewhere.path().join(name));
    copy(&checkout.path(""), &original);
    let basic = ["p11729::testdata::basic", "--nocapture", "--show-output"];
    cargo_test(&original, &basic).exits(0).says("1 passed");

    fs::rename(&original, &moved).unwrap();
    cargo_test(&moved, &basic).exits(0).says("1 passed").never_says("Compiling boj ");

    copy(&moved, &copied);
    fs::write(copied.join("testdata/11729/basic.out"), "0\n").unwrap();
    cargo_test(&copied, &basic).exits(101).says("1 failed").never_says("Compiling boj ");
    copy(&moved.join("testdata"), &copied.join("testdata"));
    fs::write(copied.join("src/bin/p11729.rs"), "fn main() {}").unwrap();
    cargo_test(&copied, &basic).exits(101).says("1 failed");

    fs::remove_dir_all(copied.join("src/bin")).unwrap();
    cargo_test(&copied, &basic).exits(1).says("there is no problem to test");
}

/// The plain versions link with the real crates. Where that fails, their exports serve in silence.
#[test]
fn in_a_fresh_checkout_it_builds_no_judge() {
    let checkout = TempCheckout::new();
    let config = checkout.read(".cargo/config.toml");
    checkout.write(".cargo/config.toml", config.replace("\njudge = ", "\nrenamed = "));
    Output::of(&mut checkout.cargo(&["judge"]), "").exits(101).says("no such command");
    checkout.cargo_test("").exits(0).says("p5213::against_plain::tiny").says("0 ignored");
}

/// As under a cargo before 1.94.
#[cfg(unix)]
#[test]
fn where_cargo_does_not_name_the_binaries_it_is_asked() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.expect_three("91009");
    let main = "fn main() { print!(\"{}\", 3 + u8::from(cfg!(debug_assertions))) }";
    checkout.write("src/bin/p91009.rs", main);
    let runner = "[target.'cfg(unix)']\nrunner = 'env -u CARGO_BIN_EXE_p91009'\n";
    checkout.write(".cargo/config.toml", checkout.read(".cargo/config.toml") + runner);
    checkout.cargo_test("p91009").exits(101).says("got \"4\"").says("Only cargo's debug build");
}

#[test]
fn a_user_may_take_over_or_delete_a_shipped_solution() {
    let checkout = TempCheckout::new().keeping_only(&["11729"]);
    let plain = "fn main() {
        let discs: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        fn moves(n: u32, from: u8, to: u8) -> String {
            if n == 0 { return String::new() }
            let (before, after) = (moves(n - 1, from, 6 - from - to), moves(n - 1, 6 - from - to, to));
            format!(\"{before}{from} {to}\\n{after}\")
        }
        print!(\"{}\\n{}\", (1 << discs) - 1, moves(discs, 1, 3));
    }";
    checkout.write("src/bin/p11729.rs", plain);
    let output = checkout.cargo_test("p11729").exits(0).never_says("::input::");
    output.says("::paste").says("::against_plain::tiny").says("::testdata::basic");

    checkout.write("src/bin/p11729.rs", plain.replace("1 << discs", "1 << discs.min(15)"));
    checkout.cargo_test("p11729::against_plain::even").exits(101);

    checkout.write("src/bin/p11729.rs", plain);
    fs::remove_file(checkout.path("examples/p11729.rs")).unwrap();
    checkout.cargo_test("p11729").exits(0).says("::paste").never_says("::against_plain");
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS caps the stack at 64 MB")]
fn deep_recursion_passes() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.expect_three("91000");
    checkout.put_fixture("verdicts/deep.rs", "src/bin/p91000.rs");
    checkout.cargo_test("p91000").exits(0).says("2 passed");
}

#[test]
fn every_solution_is_tested_or_shown_as_ignored() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    for id in ["91001", "91002", "91003"] {
        checkout.expect_three(id);
    }
    checkout.write("src/bin/p91001.rs", THREE);
    checkout.write("src/bin/p91001_fast.rs", THREE);
    checkout.write("src/bin/gold/p91001.rs", THREE);
    checkout.write("src/bin/p91002.rs", "fn main() {}");
    checkout.write("testdata/91002/problem.toml", "draft = true");
    (checkout.cargo_test("9100").exits(0))
        .says("p91001_fast::testdata::1")
        .says("gold/p91001.rs::paste")
        .says("91003::has_no_solution")
        .says("5 passed; 0 failed; 3 ignored");
    checkout.write("src/bin/gold/p91001.rs", "fn main() {}");
    checkout.cargo_test("9100").exits(101).says("1 failed");
}

#[test]
fn a_wrong_file_with_an_old_date_fails() {
    let checkout = TempCheckout::new().keeping_only(&["11724"]);
    checkout.cargo_test("p11724::against_plain::long").exits(0).says("1 passed");
    checkout.write_old(
        "src/bin/p11724.rs",
        fs::read(fixture("wrong/p11724_gives_up_when_deep.rs")).unwrap(),
    );
    checkout.cargo_test("p11724::against_plain::long").exits(101).says("1 failed");
}

#[test]
fn it_agrees_with_the_judge_on_a_default_feature() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.spare_a_second_judge();
    checkout.expect_three("91004");
    checkout.write(
        "Cargo.toml",
        checkout.read("Cargo.toml") + "[features]\ndefault = ['more']\nmore = []\n",
    );
    checkout.write(
        "mine/91004.rs",
        "fn main() { print!(\"{}\", 3 + u8::from(cfg!(feature = \"more\"))) }",
    );
    checkout.judge(&["test", "91004"]).verdict("WA");
    checkout.cargo_test("91004").exits(101).says("expected \"3\", got \"4\"");
}

#[test]
fn it_runs_plain_samples_and_names_those_in_yaml() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.compete("abc910", &[("a", &crate::samples::batch(""))]);
    checkout.write("abc911/a/main.rs", THREE);
    checkout.write("abc911/a/test/sample-1.in", "");
    checkout.write("abc911/a/test/sample-1.out", "4");
    let output = checkout.cargo_test("abc91").exits(101).says("samples_in_yaml_are_not_run");
    output.says("0 passed; 1 failed; 1 ignored");
}

#[test]
fn each_failure_names_its_input_and_shows_a_small_one() {
    let checkout = TempCheckout::new().keeping_only(&["11724"]);
    let file = "src/bin/p11724.rs";
    checkout.write(file, checkout.read(file).replace("trees -= 1", "trees -= 0"));
    let output = checkout.cargo_test("11724").exits(101).says("Input (testdata");
    let failures = Vec::from_iter(output.stdout.split("\n---- ").skip(1));
    assert!(failures.len() > 10);
    for failure in failures {
        let (named, rest) = failure.split("Input (").nth(1).unwrap().split_once("):").unwrap();
        let named = named.split(", with the answer in ").next().unwrap();
        let input = checkout.read(named.trim_start_matches("saved as "));
        let shown = match input.lines().count() {
            count @ 21.. => format!(" {count} lines\n"),
            _ => format!("\n  {}\n", input.trim_end().replace('\n', "\n  ")),
        };
        assert!(rest.starts_with(&format!("{shown}line 1: expected ")), "{failure}");
    }
}

#[test]
fn an_overflow_that_the_judge_lets_pass_is_explained_once() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.expect_three("91005");
    let solution = |printed| {
        format!(
            "fn main() {{ let row = std::env::args().count() - 1; \
             if row - 1 >= 5 {{ print!(\"{printed}\") }} }}"
        )
    };
    checkout.write("src/bin/p91005.rs", solution(3));
    checkout.judge(&["test", "91005"]).verdict("AC");
    checkout.judge(&["test", "91005", "--debug"]).verdict("RE").says("wrapping_sub");
    let output = checkout.cargo_test("91005").exits(101).says("which the site's build lacks");
    assert_eq!(output.says("wrapping_sub").stdout.matches("runtime error").count(), 1);

    checkout.write("src/bin/p91005.rs", solution(4));
    checkout.cargo_test("91005").exits(101).says("with overflow").never_says("wrapping_sub");
}

#[test]
fn an_unchecked_case_is_ignored_and_any_pair_of_a_problem_is_run() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.expect_three("91006");
    checkout.failing_case("testdata/91006/2.in", "testdata/91006/2.out");
    checkout.write("testdata/91006/problem.toml", "many_answers = true");
    checkout.write("src/bin/p91006.rs", THREE);
    checkout.write("p91007/main.rs", THREE);
    checkout.passing_case("p91007/test/sample-1.in", "p91007/test/sample-1.out");
    checkout.failing_case("p91007/test/edge.in", "p91007/test/edge.out");
    checkout.cargo_test("p9100").exits(101).says("unchecked").says("2 passed; 1 failed; 1 ignored");
}

#[test]
fn only_an_input_that_the_reference_is_too_slow_for_is_ignored() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    let read = "let n: u32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();";
    checkout.write("src/bin/p1931.rs", format!("fn main() {{ {read} print!(\"{{}}\", n * n) }}"));
    checkout.squares("while n == 3: pass");
    (checkout.cargo_test("p1931").exits(0))
        .says("7 passed; 0 failed; 1 ignored")
        .says("random/size-3 is left out");

    checkout.write("testdata/1931/generator.py", "print(3)");
    checkout.cargo_test("p1931").exits(101).says("answers none of the generated cases");
}

#[test]
fn the_lines_that_a_failed_test_prints_do_what_it_says() {
    let checkout = TempCheckout::new().keeping_only(&["11729"]);
    let block = checkout.read("src/input.rs").replace("mod input {", "mod input {\n    // Edited.");
    checkout.write("src/input.rs", block);
    let line = checkout.cargo_test("io_blocks").exits(101).quoted("cargo sync-io");
    checkout.type_in(&line, "").exits(0);
    checkout.cargo_test("io_blocks").exits(0).says("1 passed");

    checkout.expect_three("91008");
    let main = "fn main() { print!(\"{}\", 3 + u8::from(cfg!(debug_assertions))) }";
    checkout.write("src/bin/p91008.rs", main);
    let line = checkout.cargo_test("p91008").exits(101).quoted("cargo clean");
    // The other tests' builds lie in the same folder.
    checkout.type_in(&format!("{line} --dry-run --verbose"), "").exits(0).says("p91008");
}
