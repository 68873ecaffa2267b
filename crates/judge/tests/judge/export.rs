//! What `export` prints, writes and refuses.

use crate::support::{Output, TempCheckout};
use boj_harness::built_in::BUILT_IN;
use std::ffi::OsString;
use std::process::Command;

/// Compiles `source` as the judge does, with warnings denied, and runs it. If `BOJ_OLD_RUSTC` names
/// the judge's own compiler, that has to give the same.
pub fn paste_and_run(source: &str, stdin: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("Main").with_extension(std::env::consts::EXE_EXTENSION);
    let run = |compiler: OsString, mode: &str| {
        let mut rustc = Command::new(compiler);
        rustc.args(["--edition", "2021", mode, "-Dwarnings", "-", "-o"]).arg(&program);
        Output::of(&mut rustc, source).exits(0);
        Output::of(&mut Command::new(&program), stdin).exits(0).stdout
    };
    // This means the same as -O, with which `export` has already compiled it.
    let printed = run("rustc".into(), "-Cdebug-assertions=off");
    if let Some(old) = std::env::var_os("BOJ_OLD_RUSTC") {
        assert_eq!(run(old, "-O"), printed);
    }
    printed
}

#[test]
fn the_examples_are_small_and_work() {
    let checkout = TempCheckout::new();
    for id in BUILT_IN.iter().map(|generator| generator.id) {
        let file = format!("examples/p{id}.rs");
        let text = checkout.judge(&["export", &file]).exits(0).says(" KB").stdout;
        assert!(
            text.starts_with(&checkout.read(&file)) && text.len() <= 24 << 10,
            "{id}: {}",
            text.len()
        );
        let case = |extension| checkout.read(&format!("testdata/{id}/basic.{extension}"));
        assert_eq!(paste_and_run(&text, &case("in")), case("out"));
    }
}

#[test]
fn each_crate_that_is_included_brings_its_notice() {
    let checkout = TempCheckout::new();
    let source =
        "fn main() { proconio::input!(n: u8); dbg!(itertools::Either::<_, u8>::Left(n)); }";
    checkout.write("a.rs", source);
    let output = checkout.judge(&["export", "a.rs"]).exits(0).says("// Copyright 2019 statiolake");
    assert_eq!(output.stdout.matches("// Permission is hereby granted").count(), 2);
    output.says("// itertools 0.").says("// either 1.").never_says("#[test]").never_says("#[doc");
}

#[test]
fn a_file_without_crates_comes_out_as_it_is() {
    let checkout = TempCheckout::new();
    assert_eq!(
        checkout.judge(&["export", "5213"]).exits(0).stdout,
        checkout.read("src/bin/p5213.rs")
    );
    let an_export = checkout.judge(&["export", "examples/p1181.rs"]).stdout;
    let untidy =
        "\u{feff}// use proconio::input;\r\nfn main() { let itertools = \"either::Left\"; }";
    for source in [untidy, &an_export] {
        checkout.write("a.rs", source);
        let export = checkout.judge(&["export", "a.rs"]).exits(0).stdout;
        assert_eq!(export, source.trim_start_matches('\u{feff}'));
    }
}

#[test]
fn a_source_from_windows_is_edited_in_the_right_places() {
    let checkout = TempCheckout::new();
    let source =
        "\u{feff}// 두 배\r\nmod a { pub fn f() -> u8 { ::proconio::read_value!(u8) } }\r\n\
                  fn main() { print!(\"{}\", 2 * a::f()) } // 끝";
    checkout.write("a.rs", source);
    assert_eq!(paste_and_run(&checkout.judge(&["export", "a.rs"]).exits(0).stdout, "4"), "8");
}

#[test]
fn what_cannot_be_exported_is_named_and_nothing_is_printed() {
    let checkout = TempCheckout::new();
    let export = |source| {
        checkout.write("mine.rs", source);
        let output = checkout.judge(&["export", "mine.rs"]).exits(1);
        assert_eq!(output.stdout, "");
        output
    };
    export("use proconio::input;\nfn main() {\n    input! { n: u8 }\n    n.nope();\n}")
        .says("mine.rs:4:7");
    export("use proconio::input;\nfn main() {\n    let = ;\n}").says("mine.rs:3:9");
    export("use rand::Rng;\nfn main() {}").says("run `cargo add rand@");
    export("fn main() { ac_library::Dsu::new(1); }").says("run `cargo add ac-library-rs@");
    export("fn main() { io::stdin(); }").never_says("is not in Cargo.toml");
}

#[test]
#[ignore = "needs BOJ_OLD_RUSTC to name rustc 1.73, as in .ci/run"]
fn the_old_compiler_can_take_the_place_of_our_own() {
    let checkout = TempCheckout::new();
    let export = |file: &str| {
        let old = std::env::var_os("BOJ_OLD_RUSTC").unwrap();
        Output::of(checkout.command(&["export", file]).env("BOJ_RUSTC", old), "")
    };
    assert_eq!(paste_and_run(&export("examples/p11729.rs").exits(0).stdout, "1"), "1\n1 3\n");
    for (source, advice) in [
        ("use rand::Rng;\nfn main() {}", "run `cargo add rand@"),
        ("fn main() { ac_library::Dsu::new(1); }", "run `cargo add ac-library-rs@"),
        ("fn main() { 4u8.isqrt(); }", "isqrt"),
    ] {
        checkout.write("mine.rs", source);
        export("mine.rs").exits(1).says(advice);
    }
}

#[test]
fn the_whole_crates_step_in_when_pruning_misses_something() {
    let checkout = TempCheckout::new();
    checkout.write("src/lib.rs", "pub mod a { pub fn one() -> u8 { 1 } }");
    // With a capital, the module looks like a type, and so its function like a method.
    checkout.write("a.rs", "use boj::a as A;\nfn main() { print!(\"{}\", A::one()) }");
    let output = checkout.judge(&["export", "a.rs"]).exits(0).says("the crates are included whole");
    assert_eq!(paste_and_run(&output.stdout, ""), "1");
}

#[test]
fn a_librarys_macro_may_take_the_place_of_one_of_std() {
    let checkout = TempCheckout::new();
    checkout.put_fixture("export/library_println/lib.rs", "src/lib.rs");
    checkout.put_fixture("export/library_println/main.rs", "a.rs");
    let printed = || paste_and_run(&checkout.judge(&["export", "a.rs"]).exits(0).stdout, "");
    assert_eq!(printed(), "the library's\n");
    checkout.write(
        "a.rs",
        "#[macro_use] extern crate boj;\nmod a { pub fn f() { println!() } }\nfn main() { a::f() }",
    );
    assert_eq!(printed(), "the library's\n");
}

#[test]
fn rand_is_refused_by_name_with_a_way_that_works() {
    let project = TempCheckout::empty();
    project.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    project.write("src/lib.rs", "");
    project.write("a.rs", "use rand::Rng;\nfn main() { rand::rng().random::<u8>(); }");
    project.type_in(&project.judge(&["export", "a.rs"]).exits(1).quoted("cargo add"), "").exits(0);
    project.put_fixture("export/shuffle.rs", "a.rs");
    let refusal = project.judge(&["export", "a.rs"]).exits(2).says("cannot export `rand`");
    project.type_in(&refusal.never_says(".rs:").quoted("cargo add"), "").exits(0);
    let seeded = project.read("a.rs").replace("thread_rng()", "rngs::SmallRng::seed_from_u64(1)");
    project.write("a.rs", format!("use rand::SeedableRng;\n{seeded}"));
    assert_eq!(paste_and_run(&project.judge(&["export", "a.rs"]).exits(0).stdout, ""), "7\n");
}

#[test]
fn only_an_unedited_export_is_overwritten() {
    let checkout = TempCheckout::new();
    for id in ["1181", "5213"] {
        assert_eq!(checkout.judge(&["export", id, "-o", "Main.rs"]).exits(0).stdout, "");
        assert_eq!(checkout.read("Main.rs"), checkout.read(&format!("src/bin/p{id}.rs")));
    }
    checkout.write("Main.rs", "mine");
    checkout.judge(&["export", "1181", "-o", "Main.rs"]).refuses("Main.rs exists");
    assert_eq!(checkout.read("Main.rs"), "mine");
    checkout.judge(&["export", "examples/p1181.rs", "-o", "examples/p1181.rs"]).refuses("exists");
}

#[test]
fn a_file_over_the_judges_limit_gets_a_warning() {
    let checkout = TempCheckout::new();
    checkout.write("a.rs", format!("fn main() {{}}\n// {}", "x".repeat(512 << 10)));
    checkout.judge(&["export", "a.rs"]).exits(0).says("BOJ takes at most 524288");
}

#[cfg(target_os = "linux")]
#[test]
fn copy_says_so_where_there_is_no_clipboard() {
    let checkout = TempCheckout::new();
    let mut command = checkout.command(&["export", "11729", "--copy"]);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("XDG_RUNTIME_DIR");
    Output::of(&mut command, "").refuses("no clipboard");
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_leaves_the_earlier_export_whole() {
    let checkout = TempCheckout::new();
    checkout.judge(&["export", "5213"]).exits(0);
    checkout.judge(&["export", "1181", "-o", "Main.rs"]).exits(0);
    let cut_short =
        checkout.judge_under(&["prlimit", "--fsize=4000"], &["export", "5213", "-o", "Main.rs"]);
    assert_ne!(cut_short.code, Some(0));
    assert_eq!(checkout.read("Main.rs"), checkout.read("src/bin/p1181.rs"));
}

#[test]
fn an_optional_dependency_that_is_off_stays_out() {
    let checkout = TempCheckout::new();
    let with_serde = checkout.read("Cargo.toml").replacen(
        "[dependencies]\n",
        "[dependencies]\nserde.workspace = true\n",
        1,
    );
    checkout.write("Cargo.toml", with_serde);
    checkout.write("a.rs", "fn main() { print!(\"{}\", itertools::Either::<_, u8>::Left(7)) }");
    let export = checkout.judge(&["export", "a.rs"]).exits(0).never_says("// serde");
    assert_eq!(paste_and_run(&export.stdout, ""), "7");
}

#[test]
fn an_optional_dependency_that_is_off_is_no_obstacle() {
    let folder = TempCheckout::only_a_plus_b();
    let dependencies = "itertools = '0.16'\nserde = { version = '1', features = ['derive'] }";
    folder.write(
        "Cargo.toml",
        format!("[package]\nname = 'a'\nedition = '2021'\n[dependencies]\n{dependencies}"),
    );
    let main = "fn main() { print!(\"{}\", itertools::Either::<u8, u8>::Left(3)) }";
    folder.write("src/bin/p1.rs", main);
    folder.judge(&["test", "1"]).verdict("AC");
}

#[test]
fn a_library_may_pass_a_whole_crate_on() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    let package = |name| {
        format!(
            "[package]\nname = '{name}'\nedition = '2021'\nversion = '0.0.{}'",
            fastrand::u32(..)
        )
    };
    folder.write("Cargo.toml", package("mine") + "\n[dependencies]\ngcd.path = 'gcd'");
    folder.write("gcd/Cargo.toml", package("gcd"));
    folder.write("gcd/src/lib.rs", "pub fn three() -> u8 { 3 }");
    folder.write("src/bin/p1000.rs", "fn main() { print!(\"{}\", mine::gcd::three()) }");
    for library in [
        "pub use gcd;",
        "pub use gcd::{self, three};",
        "mod all { pub use {gcd, std::fmt}; } pub use all::*;",
        "macro_rules! pass { () => { pub use gcd; } } pass!();",
        "macro_rules! pass { ($($name:ident),*) => { $(pub use $name;)* } } pass!(gcd);",
    ] {
        folder.write("src/lib.rs", library);
        folder.judge(&["test", "1000"]).verdict("AC");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_wait_for_cargos_lock_is_announced() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    folder.write("src/lib.rs", "pub const N: u8 = 3;");
    folder.write("1000.rs", "fn main() { print!(\"{}\", mine::N) }");
    // The other cargo holds its lock for as long as this script runs.
    folder.write("hold", "");
    folder.write(
        "build.rs",
        r#"fn main() {
            while std::path::Path::new("hold").exists() {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
        }"#,
    );
    let start = |mut command: Command| {
        crate::running::Running::of(
            command.env_remove("CARGO_TARGET_DIR").env_remove("CARGO_BUILD_BUILD_DIR"),
        )
    };
    let other_cargo = start(folder.cargo(&["check", "--color=never"]));
    other_cargo.comes("   Compiling mine");
    let judge = start(folder.command(&["test", "1000"]));
    judge.comes("Waiting for another cargo");
    std::fs::remove_file(folder.path("hold")).unwrap();
    judge.comes("AC (");
}
