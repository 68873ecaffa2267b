//! The scanner in the template of `new`, pasted as it is.

use crate::export::paste_and_run;
use crate::support::TempCheckout;

/// The template, with `body` in place of its sum.
fn template_with(body: &str) -> String {
    let checkout = TempCheckout::new();
    checkout.judge(&["new", "1"]).exits(0);
    assert!(checkout.read("src/bin/p1.rs").lines().count() <= 60);
    checkout.solve("src/bin/p1.rs", body);
    checkout.read("src/bin/p1.rs")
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
