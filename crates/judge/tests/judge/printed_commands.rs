//! Each command that a message prints is typed just as it stands, and does what the message says.

use crate::collection::THREE;
use crate::running::Running;
use crate::support::{Output, TempCheckout};

const SAMPLE: &str = "1 2\n.\n3\n";

impl TempCheckout {
    /// Runs a line that starts with `boj-judge`, `cargo judge` or `cargo`. `ID` stands for 1000.
    pub fn type_in(&self, line: &str, stdin: &str) -> Output {
        let words = line.split(' ').map(|word| if word == "ID" { "1000" } else { word });
        let mut command = match &Vec::from_iter(words)[..] {
            ["boj-judge", args @ ..] | ["cargo", "judge", args @ ..] => self.command(args),
            ["cargo", args @ ..] => self.cargo(args),
            _ => panic!("{line:?} is no command"),
        };
        Output::of(&mut command, stdin)
    }
}

#[test]
fn from_an_empty_folder_to_a_pasted_solution_with_crates() {
    let (folder, new) = (TempCheckout::empty(), ["new", "1000", "--crates"]);
    let refusal = folder.judge(&new).exits(2);
    folder.type_in(&refusal.quoted("cargo init"), "").exits(0);
    folder.type_in(&refusal.quoted("cargo add"), "").exits(0);
    let created = folder.judge(&new).exits(0).never_says("warning");
    folder.type_in(&created.quoted("boj-judge add"), SAMPLE).exits(0);
    folder.judge(&["test", "1000"]).verdict("AC");

    let template = folder.read("src/bin/p1000.rs");
    let export = folder.type_in(template.split('`').nth(1).unwrap(), "").exits(0);
    assert_eq!(crate::export::paste_and_run(&export.stdout, "20 22"), "42\n");
}

#[test]
fn the_line_that_adds_the_templates_crates_brings_fastout_too() {
    let folder = TempCheckout::empty();
    folder.type_in("cargo init --lib --name solutions", "").exits(0);
    let created = folder.judge(&["new", "1000", "--crates"]).exits(0);
    folder.type_in(&created.quoted("cargo add"), "").exits(0);
    folder.expect_three("1000");
    folder.write("src/bin/p1000.rs", format!("#[proconio::fastout] {THREE}"));
    folder.judge(&["test", "1000"]).verdict("AC");
}

#[test]
fn the_line_for_a_missing_crate_adds_a_version_that_boj_compiles() {
    let folder = TempCheckout::empty();
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    folder.expect_three("1000");
    let main = "fn main() { proconio::input! { a: u8, b: u8 } print!(\"{}\", a + b) }";
    folder.write("src/bin/p1000.rs", main);
    let refusal = folder.judge(&["test", "1000"]).verdict("CE");
    folder.type_in(&refusal.quoted("cargo add"), "").exits(0);
    folder.judge(&["test", "1000"]).verdict("AC").never_says("warning");
}

#[test]
fn the_line_without_default_features_frees_a_crate_of_what_cannot_be_exported() {
    let folder = TempCheckout::empty();
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    folder.expect_three("1000");
    let main = "fn main() { rand_distr::Normal::new(0.0, 1.0).unwrap(); print!(\"3\") }";
    folder.write("src/bin/p1000.rs", main);
    folder.type_in("cargo add rand_distr@0.4", "").exits(0);
    let refusal = folder.judge(&["test", "1000"]).exits(2);
    folder.type_in(&refusal.quoted("cargo add"), "").exits(0);
    folder.judge(&["test", "1000"]).verdict("AC");
}

#[test]
fn each_line_that_starts_a_problem_or_stores_a_case_does() {
    for (asked, has_a_case) in [
        (&["test"][..], false),
        (&["list"], false),
        (&["test", "1000"], false),
        (&["test", "1000"], true),
    ] {
        let folder = TempCheckout::empty();
        if has_a_case {
            folder.expect_three("1000");
        }
        folder.type_in(&folder.judge(asked).quoted("boj-judge new"), "").exits(0);
        assert!(folder.path("1000.rs").exists());
    }
    for asked in [&["test"][..], &["test", "1000"]] {
        let folder = TempCheckout::empty();
        folder.write("1000.py", "print(3)");
        folder.type_in(&folder.judge(asked).exits(2).quoted("boj-judge add"), SAMPLE).exits(0);
        folder.judge(asked).verdict("AC");
    }
}

#[test]
fn the_line_that_lists_the_other_sources_does() {
    let folder = TempCheckout::empty();
    folder.write("1000.py", "");
    folder.write("scratch.py", "");
    let line = folder.judge(&["list"]).never_says("scratch.py").quoted("boj-judge list");
    folder.type_in(&line, "").exits(0).says("scratch.py");
}

#[test]
fn the_lines_for_rust_analyzer_lead_to_a_file_that_cargo_builds() {
    let folder = TempCheckout::empty();
    let note = folder.judge(&["new", "1001"]).exits(0);
    folder.type_in(&note.quoted("cargo init"), "").exits(0);
    folder.type_in(&note.quoted("boj-judge new"), "").exits(0).never_says("rust-analyzer");
    folder.type_in("cargo check --offline --bin p1000", "").exits(0);
}

#[test]
fn the_option_for_another_edition_is_accepted() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("1000.rs", "fn main() { if let Some(n) = Some(3) && n > 0 { print!(\"{n}\") } }");
    for command in ["test", "export"] {
        let option = folder.judge(&[command, "1000"]).exits(1).quoted("--lang");
        folder.type_in(&format!("boj-judge {command} 1000 {option}"), "").exits(0);
    }
}

#[test]
fn where_a_command_has_no_lang_the_advice_is_one_that_has() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    let listen = Running::start(&folder, &["listen", "--port", "0", "--watch"]);
    listen.comes("Watching");
    folder.write("old/1000.rs", "fn main() { print!(\"{}\", 10u64.isqrt()) }");
    let help = listen.comes("help: ");
    let of_listen = help.split('`').nth(1).unwrap();
    assert_eq!(of_listen, "boj-judge test 1000 old/1000.rs --lang rust2024");
    folder.type_in(of_listen, "").verdict("AC");
    assert_eq!(folder.judge(&["bench", "1000"]).exits(1).quoted("boj-judge"), of_listen);
}
