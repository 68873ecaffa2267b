//! `many_answers = true`: an output that differs from the answer neither passes nor fails.

use crate::collection::THREE;
use crate::support::TempCheckout;

fn with_the_key(folder: TempCheckout, id: &str) -> TempCheckout {
    folder.expect_three(id);
    folder.write(&format!("testdata/{id}/problem.toml"), "many_answers = true");
    folder
}

#[test]
fn only_another_output_is_unchecked() {
    let folder = with_the_key(TempCheckout::empty(), "1000");
    let judge = |source| {
        folder.write("1000.py", source);
        folder.judge(&["test", "1000"])
    };
    judge("print(3)").verdict("AC");
    judge("print()").verdict("WA").never_says("many_answers");
    judge("print(4)\nexit(1)").verdict("RE");
    judge("print(4)").exits(2).says("Expected:\n  3\nGot:\n  4\n").says("\nunchecked (");
    folder.judge(&["list"]).says("1000.py  unchecked");

    folder.write("testdata/1000/2.in", "crash");
    folder.write("testdata/1000/2.out", "3");
    judge("print(int(input()[0]))").verdict("RE").says("First failure: 2");
}

#[test]
fn a_test_of_several_counts_them_apart() {
    let folder = with_the_key(TempCheckout::empty(), "1000");
    folder.write("1000.py", "print(4)");
    folder.judge(&["test"]).exits(2).says("1 solution unchecked: 1000");
    folder.expect_three("1001");
    folder.write("1001.py", "print(3)");
    folder.judge(&["test"]).verdict("AC").says("1 solution unchecked").says("1 solution passed");
    folder.write("1001.py", "print(4)");
    folder.judge(&["test"]).exits(1).says("1 of 1 solution");
}

#[test]
fn stress_checks_no_answer_and_bench_times_the_program() {
    let folder = with_the_key(TempCheckout::empty(), "1000");
    folder.write("1000.rs", THREE.replace('3', "4"));
    folder.judge(&["bench", "1000"]).exits(0).says("slowest");
    folder.write("testdata/1000/generator.py", "print(1)");
    folder.write("testdata/1000/reference.py", "print(3)");
    folder.judge(&["stress", "1000", "--seconds", "0.1"]).exits(2).says("no answer was checked");
}

#[test]
fn a_wrong_answer_mentions_the_key_only_where_it_would_be_used() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("testdata/1000/1.out", "3 4");
    folder.write("1000.py", "print(4, 3)");
    folder.judge(&["test", "1000"]).verdict("WA").says("`many_answers = true`");
    folder.write("testdata/1000/checker.py", "exit(1)");
    folder.judge(&["test", "1000"]).verdict("WA").never_says("many_answers");

    folder.write("11729.py", "print(4)");
    let test = || folder.judge(&["test", "11729", "--case", "random/size-2"]).verdict("WA");
    test().never_says("many_answers");
    folder.write("testdata/11729/problem.toml", "many_answers = true");
    test().says("warning: the many_answers of 11729 is not used");
}
