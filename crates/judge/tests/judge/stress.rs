//! `stress`, beyond the mistakes that it has to find.

use crate::support::{fixture, TempCheckout};

#[test]
fn a_right_solution_survives() {
    TempCheckout::new()
        .judge(&["stress", "11650", "--seconds", "0.5"])
        .exits(0)
        .says("No failure in");
}

#[test]
fn the_printed_seed_repeats_the_run_and_save_stores_its_case() {
    let (checkout, file) = (TempCheckout::new(), fixture("wrong/p1181_keeps_duplicates.rs"));
    let args = ["stress", "1181", &file, "--seconds", "120", "--seed", "77"];
    let first = checkout.judge(&args).verdict("WA").says("repeat with --seed 77");
    assert_eq!(checkout.judge(&args).stdout, first.stdout);

    let saving = [&args[..], &["--save", "twice"]].concat();
    checkout.judge(&saving).verdict("WA");
    let input = first.failing_input();
    assert_eq!(checkout.read("testdata/1181/twice.in"), input.join("\n") + "\n");
    assert_eq!(checkout.read("testdata/1181/twice.out").trim_end(), input[1]);
    checkout.judge(&saving).refuses("already has a case twice");
}

#[test]
fn a_generator_and_a_reference_serve_any_problem() {
    let [solution, generator, reference] = ["sum_of_distinct.py", "sum_generator.py", "sum.c"]
        .map(|name| fixture(&format!("helpers/{name}")));
    let checkout = TempCheckout::new();
    let args =
        ["stress", "1", &solution, "--generator", &generator, "--seed", "1", "--seconds", "120"];
    let unchecked = checkout.judge(&[&args[..5], &["--seconds", "0.5"]].concat());
    unchecked.exits(2).says("no answer was checked").says("--reference FILE");
    let output = checkout.judge(&[&args[..], &["--reference", &reference]].concat()).verdict("WA");
    assert!(output.failing_input()[0].split(' ').count() <= 3, "{}", output.stdout);
}

#[test]
fn a_broken_reference_is_no_verdict() {
    let checkout = TempCheckout::new();
    for (source, cause) in [("raise SystemExit(4)", "broken.py failed"), ("(", "does not compile")]
    {
        checkout.write("broken.py", source);
        checkout.judge(&["stress", "11729", "--reference", "broken.py"]).exits(2).says(cause);
    }
}

#[test]
fn a_generator_that_fails_while_shrinking_loses_nothing() {
    let folder = TempCheckout::empty();
    folder.write("a.py", "print(0)");
    let (generator, reference) = (fixture("verdicts/fails_when_tiny.py"), fixture("helpers/sum.c"));
    let args = ["stress", "1", "a.py", "--generator", &generator, "--reference", &reference];
    let output = folder.judge(&[&args[..], &["--seed", "1", "--save", "found"]].concat());
    output.verdict("WA").says("while shrinking, ").says(" 1 failed: ");
    assert_eq!(folder.read("testdata/1/found.in"), "2 1\n");
}

#[test]
fn a_search_that_proves_little_says_so() {
    let checkout = TempCheckout::new();
    checkout.write("testdata/1/generator.c", "#include <stdio.h>\nint main() { puts(\"4 5\"); }");
    checkout
        .write("testdata/1/checker.py", "import sys\nsys.exit('-' in open(sys.argv[2]).read())");
    let args = ["stress", "1", &fixture("helpers/sum.c"), "--seconds", "2"];
    checkout.judge(&args).exits(0).says(", up to size ").says("accepts empty output");
    let generator = fixture("own-problems/ignores_its_seed.py");
    let output = checkout.judge(&[&args[..], &["--generator", &generator]].concat());
    output.exits(0).says("warning: every input was the same");
}

#[cfg(target_os = "linux")]
#[test]
fn one_core_finds_the_same_failure_as_all() {
    let (checkout, file) = (TempCheckout::new(), fixture("wrong/p5213_even_row_widths.rs"));
    let args = ["stress", "5213", &file, "--seconds", "120", "--seed", "5"];
    let on_all = checkout.judge(&args).verdict("WA");
    assert_eq!(checkout.judge_under(&["taskset", "1"], &args).stdout, on_all.stdout);
}

#[test]
fn with_no_reference_it_finds_crashes_and_overflows() {
    let folder = TempCheckout::empty();
    folder.write("testdata/1/generator.py", "import sys\nprint(sys.argv[2])");
    folder.write("a.py", "assert int(input()) < 5");
    let read = "let n: u8 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();";
    folder.write("a.rs", format!("fn main() {{ {read} print!(\"{{}}\", n * 60) }}"));
    for (file, cause) in [("a.py", "AssertionError"), ("a.rs", "multiply with overflow")] {
        let output = folder.judge(&["stress", "1", file, "--seconds", "120"]).verdict("RE");
        assert_eq!(output.says(cause).says("No answer was checked").failing_input(), ["5"]);
    }
}
