//! Each program in the project at tests/corpus prints the same exported as it does under cargo.
//! Its first line holds its input, with `|` for a line break.

use crate::export::paste_and_run;
use crate::support::{copy, shared_target, tests_folder, Output, TempCheckout};
use boj_harness::id::{binaries, Binary};
use std::process::Command;

fn corpus() -> TempCheckout {
    let project = TempCheckout::empty();
    copy(&tests_folder().join("corpus"), &project.path(""));
    project.make_the_package_unique("version = \"0.0.0\"");
    project
}

fn most_bytes(name: &str) -> usize {
    match name {
        "num_big" | "other_crates" => 512 << 10,
        "num_gcd" => 160 << 10,
        "unused_imports" => 15 << 10,
        _ => 64 << 10,
    }
}

fn exports_as_it_runs(project: &TempCheckout, Binary { name, source }: &Binary) {
    let text = std::fs::read_to_string(source).unwrap();
    let stdin = text.lines().next().unwrap().strip_prefix("// stdin: ").unwrap();
    let stdin = stdin.replace('|', "\n") + "\n";
    let built = shared_target().join("debug").join(name);
    let expected = Output::of(&mut Command::new(built), &stdin).exits(0).stdout;
    assert!(!expected.is_empty(), "{name}");
    let export = project.judge(&["export", name]).exits(0).never_says("included whole").stdout;
    assert!(export.len() <= most_bytes(name), "{name}: {} bytes", export.len());
    assert_eq!(paste_and_run(&export, &stdin), expected, "{name}");
}

#[test]
fn exports_behave_as_under_cargo() {
    let project = corpus();
    let programs = binaries(&project.path("")).unwrap();
    assert!(programs.len() >= 50);
    Output::of(&mut project.cargo(&["build", "--bins"]), "").exits(0);
    std::thread::scope(|scope| {
        for half in programs.chunks(programs.len().div_ceil(2)) {
            scope.spawn(|| half.iter().for_each(|program| exports_as_it_runs(&project, program)));
        }
    });
}

#[test]
fn an_export_has_what_is_reached_of_the_library_as_it_was_written() {
    let output = corpus().judge(&["export", "library_dsu"]).exits(0);
    output
        .says("/// Disjoint sets.\npub struct Dsu {\n    parent: Vec<usize>,\n}\n")
        .says("    }\n\n    pub fn root(&mut self, x: usize) -> usize {\n        // Path compression.\n")
        .never_says("unreached")
        .never_says("goes with its method")
        .never_says("chmin")
        .never_says("gcd")
        .never_says("proconio");
}

#[test]
fn each_export_carries_the_notices_of_its_crates() {
    let project = corpus();
    let export = |name| project.judge(&["export", name]).exits(0);
    export("superslice_bounds").says("// superslice 1.").says("// Apache License");
    export("ac_library_many").says("// ac-library-rs 0.2.0 (CC0-1.0");
    export("unused_imports").never_says("// num").never_says("// itertools");
}

#[test]
fn an_export_sees_each_edit_to_the_library_and_names_its_lines() {
    let project = corpus();
    project.case("basic", "", "1");
    project.write("src/bin/p1.rs", "fn main() { print!(\"{}\", boj::answer::of_all()) }");
    project.write("src/lib.rs", "pub mod answer;");
    let judge = |body: &str| {
        project.write(
            "src/answer.rs",
            format!("pub fn unused() {{}}\n\npub fn of_all() -> u8 {{\n    {body}\n}}\n"),
        );
        project.judge(&["test", "1"])
    };
    judge("1").verdict("AC");
    judge("2").verdict("WA");
    judge("nope()").verdict("CE").says("answer.rs:4:5");
    judge("panic!()").verdict("RE").says("answer.rs:4:5");
    judge("std::hint::black_box(255) + 1").verdict("WA").says("answer.rs:4: std::hint");

    project.write("src/bin/p1.rs", "#[path = \"../answer.rs\"]\nmod answer;\nfn main() { nope() }");
    judge("1 +").verdict("CE").says("answer.rs:5:1");
    judge("1").verdict("CE").says("p1.rs:3:13").says("3 | fn main");
}

#[test]
fn what_an_export_cannot_hold_is_refused_by_name() {
    let project = corpus();
    let export = |source| {
        project.write("mine.rs", source);
        project.judge(&["export", "mine.rs"])
    };
    export("fn main() { macros::same!(()) }").exits(1).says("`macros` is a procedural macro");
    export("fn main() { boj::unreached(); }").exits(1).says("`macros` is a procedural macro");
    export("fn main() { native::nothing() }").exits(1).says("`native` links native code");
    export("#[path = \"mine.rs\"]\nmod again;\nfn main() {}").refuses("mine.rs includes itself");
}
