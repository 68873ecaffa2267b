//! The advice on `println!` and `exit`, each beside a near miss that gets none.

use crate::support::{tests_folder, Output, TempCheckout};

/// Problem 1 with this answer, and the template with `body` as its solution.
fn solved(body: &str, answer: &str) -> TempCheckout {
    let folder = TempCheckout::empty();
    folder.case("basic", "", answer);
    folder.judge(&["new", "1"]).exits(0);
    folder.solve("1.rs", body);
    folder
}

fn test(body: &str, answer: &str) -> Output {
    solved(body, answer).judge(&["test", "1.rs"])
}

const OVERTAKES: &str = "overtake what the `BufWriter` still holds";

#[test]
fn println_overtakes_the_buffer() {
    for (body, answer, verdict) in [
        (r#"writeln!(output, "1")?; println!("2");"#, "1\n2\n", "WA"),
        (r#"write!(output, "1")?; print!("2");"#, "12\n", "WA"),
        (r#"for n in 1..3 { write!(output, "{n} ")?; println!(); }"#, "1\n2\n", "PE"),
        (r#"for n in 1..3 { write!(output, "{n}")?; println!(); }"#, "1\n2\n", "WA"),
    ] {
        test(body, answer).verdict(verdict).says(OVERTAKES).never_says("many_answers");
    }
    // A wrap that does no harm is shown too, and does not take the advice's place.
    let with_a_wrap = r#"let row = std::env::args().count() - 1;
        if row - 1 > 5 { writeln!(output, "1")?; println!("2"); }"#;
    test(with_a_wrap, "1\n2\n").verdict("WA").says(OVERTAKES).never_says("wrapping_sub");
}

#[test]
fn another_order_with_one_way_to_print_hears_of_many_answers() {
    for body in [r#"println!("2\n1");"#, r#"writeln!(output, "2\n1")?; // println!("1");"#] {
        test(body, "1\n2\n").verdict("WA").says("many_answers").never_says(OVERTAKES);
    }
    let other_characters = r#"writeln!(output, "1")?; println!("3");"#;
    test(other_characters, "1\n2\n").verdict("WA").never_says(OVERTAKES);

    // The input block has a `BufWriter` and a `writeln!`.
    let folder = solved("", "1\n2\n");
    let block = std::fs::read_to_string(tests_folder().join("../../../src/input.rs")).unwrap();
    folder.write("1.rs", format!("fn main() {{ println!(\"2\\n1\") }}\n{block}"));
    folder.judge(&["test", "1.rs"]).verdict("WA").says("many_answers").never_says(OVERTAKES);
}

#[test]
fn exit_loses_the_buffer_unless_the_advice_is_followed() {
    let with_an_end = |end: &str| format!(r#"writeln!(output, "3")?; if true {{ {end} }}"#);
    let output = test(&with_an_end("std::process::exit(0);"), "3\n").verdict("WA");
    let advised = output.says("flush it first").quoted("output.flush()");
    test(&with_an_end(&advised), "3\n").verdict("AC");

    for near_miss in [
        format!(r#"if false {{ writeln!(output, "3")?; {advised} }}"#),
        r#"writeln!(output, "4")?; if false { std::process::exit(0); }"#.into(),
        r#"if false { println!("3"); } if true { std::process::exit(0); }"#.into(),
    ] {
        test(&near_miss, "3\n").verdict("WA").never_says("flush");
    }
}

/// The lines come from a buffer, so that they are out in time however slow the machine is.
#[test]
fn a_time_limit_with_many_lines_hears_that_println_is_not_buffered() {
    let judged = |lines: usize, call: &str, command: &str| {
        let body = format!(
            r#"output.write_all(&b"1\n".repeat({lines}))?; output.flush()?; {call} while true {{}}"#
        );
        let folder = solved(&body, &"1\n".repeat(300_000));
        folder.write("testdata/1/generator.py", "print(1)");
        folder.write("testdata/1/reference.py", "print('1\\n' * 300000)");
        folder.judge(&[command, "1.rs", "--time-limit", "0.5"]).exits(1).says("TLE (")
    };
    let advice = "`println!` is not buffered";
    for command in ["test", "run", "stress"] {
        judged(99_999, r#"println!("1");"#, command).says(advice);
    }
    judged(99_998, r#"println!("1");"#, "test").never_says(advice);
    judged(200_000, "", "test").never_says(advice);
}
