//! Each program in the project at tests/corpus prints the same exported as it does under cargo.
//! Its first line holds its input, with `|` for a line break.

use crate::export::paste_and_run;
use crate::support::{copy, tests_folder, Output, TempCheckout};
use boj_harness::compile::binaries_built_by;
use std::collections::HashMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

fn corpus() -> TempCheckout {
    fill(TempCheckout::empty())
}

/// For the tests that change nothing, so that the library is built only once.
fn shared_corpus() -> &'static TempCheckout {
    static SHARED: OnceLock<TempCheckout> = OnceLock::new();
    SHARED.get_or_init(|| fill(TempCheckout::lasting()))
}

/// One call of cargo builds every program.
fn built_by_cargo(name: &str) -> Command {
    static BINARIES: OnceLock<HashMap<String, PathBuf>> = OnceLock::new();
    let build = || binaries_built_by(&mut shared_corpus().cargo(&["build", "--bins"])).unwrap();
    Command::new(&BINARIES.get_or_init(build)[name])
}

fn fill(project: TempCheckout) -> TempCheckout {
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

fn stdin_of(program: &str) -> String {
    let line = program.lines().next().unwrap().strip_prefix("// stdin: ").unwrap();
    line.replace('|', "\n") + "\n"
}

fn exports_as_it_runs(name: &str) {
    let project = shared_corpus();
    let forms = [format!("src/bin/{name}.rs"), format!("src/bin/{name}/main.rs")];
    let text = project.read(forms.iter().find(|form| project.path(form).exists()).unwrap());
    let stdin = stdin_of(&text);
    let expected = Output::of(&mut built_by_cargo(name), &stdin).exits(0).stdout;
    assert!(!expected.is_empty(), "{name}");
    let export = project.judge(&["export", name]).exits(0).never_says("included whole");
    let export = export.never_says("needs Rust").stdout;
    assert!(export.len() <= most_bytes(name), "{name}: {} bytes", export.len());
    assert_eq!(paste_and_run(&export, &stdin), expected, "{name}");
}

macro_rules! programs {
    ($($name:ident)*) => {
        mod program {
            $(#[test]
            fn $name() {
                super::exports_as_it_runs(stringify!($name));
            })*
        }

        #[test]
        fn every_program_has_its_test() {
            for file in tests_folder().join("corpus/src/bin").read_dir().unwrap() {
                let path = file.unwrap().path();
                let name = path.file_stem().unwrap().to_str().unwrap();
                assert!([$(stringify!($name)),*].contains(&name), "{name} is not listed");
            }
        }
    };
}

programs! {
    ac_library_many
    alias_named_either
    clashing_names
    combinatorics
    counting
    default_feature
    deny_all
    derive_readable
    either
    fastout
    fastout_order
    forbid_unsafe
    formatting
    free_functions
    full_paths
    glob_imports
    grouped_use
    grouping
    input_from
    input_interactive
    input_markers
    input_mut_and_patterns
    input_nested_arrays
    input_tuples
    library_dsu
    library_macros
    library_prelude
    macro_use
    macros
    merging
    method_through_macro
    module_named_bundled
    module_named_itertools
    modules
    nested_modules
    num_big
    num_gcd
    num_gcd_only
    old_style_crate
    other_crates
    own_readable
    products
    read_value
    renamed_imports
    searching
    shadows_more
    shadows_write
    sorting
    superslice_bounds
    tuples
    unseen_index_for_and_drop
    unseen_operators
    unseen_question_mark
    unseen_trait_write_fmt
    unseen_write_fmt
    unused_fastout
    unused_imports
}

#[test]
fn an_export_has_what_is_reached_of_the_library_as_it_was_written() {
    let output = shared_corpus().judge(&["export", "library_dsu"]).exits(0);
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
    let project = shared_corpus();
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
    judge("panic!()").verdict("RE").says("answer.rs:4: panic!()");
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

#[test]
fn a_crate_of_an_earlier_edition_is_mended_for_2024() {
    let export = ["export", "combinatorics", "--lang", "rust2024"];
    let mut command = shared_corpus().command(&export);
    let text = Output::of(command.env_remove("BOJ_RUSTC"), "").exits(0).never_says("whole").stdout;
    let as_2021 = shared_corpus().judge(&export[..2]).exits(0).stdout;
    let stdin = stdin_of(&text);
    assert_ne!(text, as_2021);
    assert_eq!(paste_and_run(&text, &stdin), paste_and_run(&as_2021, &stdin));
}
