//! The scanner in the template of `new`, and the input block, pasted as they are.

use crate::export::paste_and_run;
use crate::support::{tests_folder, Output, TempCheckout};

/// The template, with `body` in place of its sum.
fn template_with(body: &str) -> String {
    let folder = TempCheckout::empty();
    folder.judge(&["new", "1"]).exits(0);
    folder.solve("1.rs", body);
    folder.read("1.rs")
}

#[test]
fn values_lines_and_tokens_mix_in_a_file_from_windows() {
    let source = template_with(
        r#"let values: (f64, char) = (input.value(), input.value());
        let lines: Vec<_> = (0..2).map(|_| input.line().unwrap().to_string()).collect();
        write!(output, "{values:?} {lines:?} {:?}", input.token())?;
        write!(output, " {:?}", input.line())?;
        write!(output, " {} {:?}", input.at_end(), input.line())?;"#,
    );
    assert_eq!(
        paste_and_run(
            &source,
            "\u{feff}1.5\r\n\r\n가 \r\n  two words \r\n\r\nadd\u{a0}a b\r\n\r\n"
        ),
        r#"(1.5, '가') ["  two words ", ""] Some("add") Some("a b") true None"#
    );
}

#[test]
fn a_token_has_no_length_cap() {
    let source = template_with(
        r#"while let Some(word) = input.token() { write!(output, "{} ", word.len())?; }"#,
    );
    assert_eq!(paste_and_run(&source, &format!("{} b", "a".repeat(1 << 20))), "1048576 1 ");
}

#[test]
fn it_neither_reads_ahead_nor_holds_stdin() {
    let source = template_with(
        r#"let first: u8 = input.value();
        write!(output, "{first} {}", io::stdin().lines().count())?;"#,
    );
    assert_eq!(paste_and_run(&source, "7\na\nb\n"), "7 2");
}

#[test]
fn ctrl_z_and_zero_bytes_end_the_input() {
    let tokens = template_with(
        r#"for _ in 0..3 { write!(output, "{:?} ", input.token())?; }
        write!(output, "{:?}", input.line())?;"#,
    );
    for input in ["a b\r\n\u{1a}", "a b\u{1a}", "a\0b\n\0\0", "a b\n\u{1a}\r\n"] {
        assert_eq!(paste_and_run(&tokens, input), r#"Some("a") Some("b") None None"#, "{input:?}");
    }
}

#[test]
fn both_templates_recurse_a_million_deep_under_cargo_run() {
    const SEARCH: &str = "
        fn depth(next: &[Vec<usize>], seen: &mut [bool], vertex: usize) -> usize {
            seen[vertex] = true;
            let unseen = next[vertex].iter().filter(|&&other| !seen[other]);
            let unseen: Vec<usize> = unseen.copied().collect();
            let mut deepest = 0;
            for other in unseen {
                deepest = deepest.max(depth(next, seen, other));
            }
            deepest + 1
        }
        fn chain(n: i64) -> usize {
            let n = n as usize;
            let next: Vec<_> = (0..n).map(|vertex| vec![(vertex + 1) % n]).collect();
            depth(&next, &mut vec![false; n], 0)
        }";
    let checkout = TempCheckout::new();
    for (new, binary) in [(&["new", "91"][..], "p91"), (&["new", "92", "--crates"], "p92")] {
        checkout.judge(new).exits(0);
        let file = format!("src/bin/{binary}.rs");
        checkout.write(&file, checkout.read(&file).replace("a + b", "chain(a + b)") + SEARCH);
        let mut run = checkout.cargo(&["run", "--offline", "--bin", binary]);
        assert_eq!(Output::of(&mut run, "999999 1").exits(0).stdout, "1000000\n");
    }
}

#[test]
fn a_wide_space_is_a_character_like_any_other() {
    let source = template_with(
        r#"write!(output, "{}|", input.line().unwrap())?;
        while let Some(token) = input.token() { write!(output, "{token}|")?; }"#,
    );
    let input = "가\u{3000}나 다\na\u{3000}b\u{a0}c\n";
    assert_eq!(paste_and_run(&source, input), "가\u{3000}나 다|a\u{3000}b|c|");
}

#[test]
fn both_templates_panic_once_and_run_in_a_small_address_space() {
    let checkout = TempCheckout::new();
    for (new, binary) in [(&["new", "93"][..], "p93"), (&["new", "94", "--crates"], "p94")] {
        checkout.judge(new).exits(0);
        let run = || checkout.cargo(&["run", "--offline", "--bin", binary]);
        let failed = Output::of(&mut run(), "x").exits(101);
        assert_eq!(failed.stderr.matches("panicked").count(), 1, "{}", failed.stderr);
        if cfg!(target_os = "linux") {
            let runner = "target.'cfg(unix)'.runner = ['prlimit', '--as=536870912']";
            assert_eq!(Output::of(run().args(["--config", runner]), "1 2").exits(0).stdout, "3\n");
        }
    }
}

#[test]
fn the_input_block_lets_a_solution_speak_first() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write(
        "testdata/1/interactor.py",
        "input()\nprint(7, flush=True)\nraise SystemExit(input() != '7')",
    );
    let block = std::fs::read_to_string(tests_folder().join("../../../src/input.rs")).unwrap();
    let solve = r#"writeln!(output, "?")?; output.flush()?; writeln!(output, "{}", input.number("a digit", 0.0..=9.0))"#;
    folder.write("a.rs", format!("use std::io::Write;\nfn main() {{ input::run(|input, output| {{ {solve} }}) }}\n{block}"));
    folder.judge(&["test", "1", "a.rs"]).verdict("AC");
}

#[test]
fn values_come_as_a_vec() {
    let source = template_with(r#"write!(output, "{:?}", input.values::<i8>(3))?;"#);
    assert_eq!(paste_and_run(&source, "1 -2\n3 4"), "[1, -2, 3]");
}

#[test]
fn a_bad_read_names_the_line_of_its_call() {
    let folder = TempCheckout::empty();
    let source = template_with("input.value::<usize>();\ninput.values::<u8>(2);");
    let line_of = |call| 1 + source.lines().position(|line| line.contains(call)).unwrap();
    folder.write("1000.rs", &source);
    for (input, call) in
        [("*.*", "::<usize>"), ("", "::<usize>"), ("1 2 x", "::<u8>"), ("1", "::<u8>")]
    {
        let output = Output::of(&mut folder.command(&["run", "1000"]), input).exits(1);
        output.says(&format!("panicked at 1000.rs:{}:", line_of(call)));
    }
}

const HANOI_WITH_PRINTLN: &str = r#"
    fn hanoi(n: u8, from: u8, to: u8) {
        if n > 0 {
            hanoi(n - 1, from, 6 - from - to);
            println!("{from} {to}");
            hanoi(n - 1, 6 - from - to, to);
        }
    }
    input! { n: u8 }
    println!("{}", (1 << n) - 1);
    hanoi(n, 1, 3);"#;

#[test]
fn in_the_crates_template_println_is_right_from_any_function() {
    let checkout = TempCheckout::new();
    checkout.judge(&["new", "95", "--crates"]).exits(0);
    checkout.write("testdata/95/two.in", "2\n");
    checkout.write("testdata/95/two.out", "3\n1 2\n1 3\n2 3\n");
    checkout.solve("src/bin/p95.rs", HANOI_WITH_PRINTLN);
    checkout.judge(&["test", "95"]).verdict("AC");
}

#[test]
fn each_template_says_how_to_stop_early_and_how_to_hand_its_output_on() {
    let checkout = TempCheckout::new();
    for (new, id) in [(&["new", "96"][..], "96"), (&["new", "97", "--crates"], "97")] {
        checkout.judge(new).exits(0);
        checkout.expect_three(id);
        let file = format!("src/bin/p{id}.rs");
        let template = checkout.read(&file);
        let quoted =
            |start: &str| template.split('`').find(|code| code.starts_with(start)).unwrap();
        let (parameter, stop) = (quoted("output: "), quoted("output.flush()"));
        // A search with two solutions, of which only the first is to be printed.
        let search = format!(
            "fn search(depth: u8, {parameter}) {{
                if depth == 1 {{ write!(output, \"3\").unwrap(); {stop} }}
                for _ in 0..2 {{ search(depth + 1, output) }}
            }}"
        );
        let body = format!("{search} search(0, &mut output);");
        checkout.solve(&file, &body);
        checkout.judge(&["test", id]).verdict("AC");
    }
}
