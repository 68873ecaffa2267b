//! `stress`, beyond the mistakes that it has to find.

use crate::support::{fixture, Sandbox};

#[test]
fn a_right_solution_survives() {
    Sandbox::new().judge(&["stress", "11650", "--seconds", "0.5"]).exits(0).says("No failure in");
}

#[test]
fn the_printed_seed_repeats_the_run_and_save_stores_its_case() {
    let (sandbox, file) = (Sandbox::new(), fixture("wrong/p1181_keeps_duplicates.rs"));
    let args = ["stress", "1181", &file, "--seconds", "120", "--seed", "77"];
    let first = sandbox.judge(&args).verdict("WA").says("repeat with --seed 77");
    assert_eq!(sandbox.judge(&args).stdout, first.stdout);

    let saving = [&args[..], &["--save", "twice"]].concat();
    sandbox.judge(&saving).verdict("WA");
    let input = first.failing_input();
    assert_eq!(sandbox.read("testdata/1181/twice.in"), input.join("\n") + "\n");
    assert_eq!(sandbox.read("testdata/1181/twice.out").trim_end(), input[1]);
    sandbox.judge(&saving).refuses("already has a case twice");
}

#[test]
fn a_generator_and_a_reference_serve_any_problem() {
    let [solution, generator, reference] = ["sum_of_distinct.py", "sum_generator.py", "sum.c"]
        .map(|name| fixture(&format!("helpers/{name}")));
    let sandbox = Sandbox::new();
    let args =
        ["stress", "1", &solution, "--generator", &generator, "--seed", "1", "--seconds", "120"];
    sandbox.judge(&args).refuses("--reference FILE");
    let said = sandbox.judge(&[&args[..], &["--reference", &reference]].concat()).verdict("WA");
    assert!(said.failing_input()[0].split(' ').count() <= 3, "{}", said.stdout);
}

#[test]
fn a_broken_reference_is_no_verdict() {
    let sandbox = Sandbox::new();
    for (source, cause) in [("raise SystemExit(4)", "broken.py failed"), ("(", "does not compile")]
    {
        sandbox.write("broken.py", source);
        sandbox.judge(&["stress", "11729", "--reference", "broken.py"]).exits(2).says(cause);
    }
}
