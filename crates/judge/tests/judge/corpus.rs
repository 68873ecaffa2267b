//! Each program in tests/corpus prints the same exported as it does under cargo.
//! Its first line holds its input, with `|` for a line break.

use crate::export::paste_and_run;
use crate::support::{shared_target, tests_folder, Output, TempCheckout};
use boj_harness::cases::visible_entries;
use std::process::Command;

#[test]
fn exports_behave_as_under_cargo() {
    let checkout = TempCheckout::new();
    let mut programs = Vec::new();
    for path in visible_entries(&tests_folder().join("corpus")).unwrap() {
        let name = format!("corpus_{}", path.file_stem().unwrap().to_str().unwrap());
        let source = std::fs::read_to_string(&path).unwrap();
        checkout.write(&format!("src/bin/{name}.rs"), &source);
        let stdin = source.lines().next().unwrap().strip_prefix("// stdin: ").unwrap();
        programs.push((name, stdin.replace('|', "\n") + "\n"));
    }
    assert!(programs.len() >= 20);
    let build =
        ["build", "--offline", "--bin", "corpus_*", "--config", "profile.dev.incremental=false"];
    Output::of(&mut checkout.cargo(&build), "").exits(0);

    for (name, stdin) in programs {
        let built = shared_target().join("debug").join(&name);
        let expected = Output::of(&mut Command::new(built), &stdin).exits(0).stdout;
        let output = checkout.judge(&["export", &format!("src/bin/{name}.rs")]).exits(0);
        let text = output.never_says("included whole").stdout;
        assert!(text.len() <= 64_000, "{name}: {} bytes", text.len());
        assert_eq!(paste_and_run(&text, &stdin), expected, "{name}");
    }
}
