//! Problems that are not plain text comparisons, from `new` to `cargo test`.

use crate::support::{fixture, Output, TempCheckout};

fn start(id: &str, sample: &str) -> TempCheckout {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.judge(&["new", id]).exits(0);
    if id == "guess" {
        checkout.put_fixture("own-problems/guess_interactor.py", "testdata/guess/interactor.py");
    }
    Output::of(&mut checkout.command(&["add", id, "basic"]), sample).exits(0);
    checkout
}

/// Requires `cargo test` and the judge to agree on the verdict, and both to give `reason`.
#[track_caller]
fn both_say(checkout: &TempCheckout, binary: &str, verdict: &str, reason: &str) -> Output {
    checkout.judge(&["test", binary]).verdict(verdict).says(reason);
    let tests = checkout.cargo_test(&format!("{binary}::"));
    tests.exits(if verdict == "AC" { 0 } else { 101 }).says(reason).never_says("running 0")
}

#[test]
fn a_floating_point_problem() {
    let (checkout, file) = (start("91008", "1 3\n.\n0.333333333\n"), "src/bin/p91008.rs");
    let divide = |digits| {
        format!(
            r#"writeln!(output, "{{:.{digits}}}", input.value::<f64>() / input.value::<f64>())?;"#
        )
    };
    checkout.solve(file, &divide(7));
    both_say(&checkout, "p91008", "WA", "`tolerance = 1e-6`");
    checkout.write("testdata/91008/problem.toml", "tolerance = 1e-6");
    both_say(&checkout, "p91008", "AC", "basic");
    checkout.solve(file, &divide(3));
    both_say(&checkout, "p91008", "WA", r#"got "0.333""#);
}

#[test]
fn a_problem_with_many_answers() {
    let (checkout, file) = (start("abc300_a", "6\n.\n3 3\n"), "src/bin/abc300_a.rs");
    checkout.put_fixture("own-problems/split_checker.py", "testdata/abc300_a/checker.py");
    checkout.put_fixture("own-problems/size_generator.py", "testdata/abc300_a/generator.py");
    checkout.solve(file, r#"writeln!(output, "1 {}", input.value::<u8>() - 1)?;"#);
    both_say(&checkout, "abc300_a", "AC", "basic");

    // Right on the sample only. Beside the checker, stress needs no reference.
    checkout.solve(file, r#"writeln!(output, "1 {}", input.value::<u8>().min(50) - 1)?;"#);
    checkout
        .judge(&["stress", file, "--seconds", "120", "--seed", "1"])
        .verdict("WA")
        .says("is no split of 51");
    checkout.write("testdata/abc300_a/reference.py", "print(1, int(input()) - 1)");
    checkout.write("testdata/abc300_a/7.in.txt", "7");
    both_say(&checkout, "abc300_a", "WA", "is no split of 101")
        .says("warning: not read in")
        .says("7.in.txt");
    checkout.judge(&["bench", "abc300_a"]).verdict("WA").says("on random/size-100");

    checkout.write("lenient.py", "import sys\nsys.exit(not open(sys.argv[2]).read())");
    checkout.judge(&["test", "abc300_a", "--checker", "lenient.py"]).verdict("AC");
    checkout.write("testdata/abc300_a/checker.c", "");
    checkout.judge(&["test", "abc300_a"]).refuses("are both the checker");
}

/// A search for a number from 1 to 101.
fn guesser(guess: &str) -> String {
    format!(
        r#"let (mut low, mut high) = (1, 101);
        loop {{
            let guess = {guess};
            writeln!(output, "{{guess}}")?;
            output.flush()?;
            match input.value() {{
                '<' => high = guess - 1,
                '>' => low = guess + 1,
                _ => break,
            }}
        }}"#
    )
}

#[test]
fn an_interactive_problem() {
    let (checkout, file) = (start("guess", "42\n"), "src/bin/guess.rs");
    assert!(!checkout.path("testdata/guess/basic.out").exists());
    checkout.put_fixture("own-problems/size_generator.py", "testdata/guess/generator.py");
    checkout.solve(file, &guesser("(low + high) / 2"));
    both_say(&checkout, "guess", "AC", "random/size-100");
    checkout.judge(&["stress", "guess", "--seconds", "0.2"]).exits(0);

    // It panics when the interactor leaves, but the rejection came first.
    checkout.solve(file, &guesser("low.min(high)"));
    both_say(&checkout, "guess", "WA", "too many guesses").says("solution: 7\n  interactor: >");
}

#[test]
fn an_interaction_that_breaks_down_gets_the_verdict_of_its_first_cause() {
    let checkout = TempCheckout::empty();
    checkout.write("testdata/1/basic.in", "42");
    checkout.put_fixture("own-problems/guess_interactor.py", "testdata/1/interactor.py");
    let judge = |body: &str| {
        checkout.write("a.c", format!("#include <stdio.h>\nint main() {{ {body} }}"));
        checkout.judge(&["test", "1", "a.c", "--time-limit", "0.2"])
    };
    judge(r#"puts("42");"#).verdict("AC").never_says("warning");
    judge(r#"puts("42"); getchar();"#).verdict("TLE").says("flush");
    judge(r#"puts("42"); return 3;"#).verdict("RE");
    judge(r#"puts("1"); return 3;"#).verdict("RE").says("solution: 1");
    judge(r#"puts("1");"#).verdict("WA").says("the solution left");
    judge(r#"puts("42"); fflush(stdout); for (;;);"#).verdict("TLE");
    judge(r#"for (;;) puts("1");"#).verdict("WA");
    judge(r#"puts("x");"#).verdict("WA").says("is no guess");
    judge(r#"puts("42"); fflush(stdout); getchar(); puts("more");"#)
        .verdict("AC")
        .says("wrote more after");
    checkout.write("testdata/1/interactor.py", "int(input())");
    judge(r#"puts("x");"#).exits(2).says("the interactor failed").says("solution: x");

    checkout.write("testdata/1/basic.out", "the answer");
    checkout.write("testdata/1/interactor.py", "import sys\nopen(sys.argv[2], 'w').write(input())");
    checkout.put_fixture("helpers/obedient_checker.py", "testdata/1/checker.py");
    checkout.write("testdata/1/basic.in", "1");
    judge(r#"puts("hello");"#).verdict("WA").says("output hello, answer the answer");
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS gives no CPU time while a program runs")]
fn an_interactor_that_is_still_at_work_may_reject_what_came_before_a_crash() {
    let folder = TempCheckout::empty();
    folder.write("testdata/1/basic.in", "42");
    folder.put_fixture("own-problems/guess_interactor.py", "testdata/1/interactor.py");
    folder.write(
        "a.c",
        "#include <stdio.h>\nint main() { for (int i = 0; i < 7; i++) puts(\"1\"); return 3; }",
    );
    folder.judge(&["test", "1", "a.c"]).verdict("WA").says("too many");
}

#[test]
fn it_works_in_a_folder_that_is_no_checkout() {
    let folder = TempCheckout::empty();
    let file = "problems/silver/1000.rs";
    folder.write(file, "fn main() { println!(\"3\") }");
    folder.judge(&["run", "1000", file]).exits(0);
    Output::of(&mut folder.command(&["add", "1000", "basic"]), "1 2\n.\n3\n").exits(0);
    folder.judge(&["test", "1000", file]).verdict("AC");
    Output::of(
        folder.command(&["test", "1000.rs"]).current_dir(folder.path("problems/silver")),
        "",
    )
    .verdict("AC");
    assert_eq!(folder.judge(&["export", file]).exits(0).stdout, folder.read(file));

    folder.put_fixture("helpers/sum_generator.py", "testdata/1000/generator.py");
    folder.judge(&["test", file]).verdict("AC").says("warning: the generator of 1000 serves only");
    folder.judge(&["stress", file, "--reference", &fixture("helpers/sum.c")]).verdict("WA");
    folder
        .judge(&["export", &fixture("own-problems/overflow.rs")])
        .exits(1)
        .says("needs a Cargo package");
}
