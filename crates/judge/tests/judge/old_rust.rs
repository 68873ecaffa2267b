//! Warnings of what the judge's compiler would refuse.

use crate::support::{fixture, Output, TempCheckout};
use std::path::Path;

/// Runs the judge with the machine's own compiler, and a rustup that has only what is in `home`.
fn judge(folder: &TempCheckout, args: &[&str]) -> Output {
    let sysroot = Output::of(std::process::Command::new("rustc").arg("--print=sysroot"), "").stdout;
    let inherited = std::env::var_os("PATH").unwrap();
    let path = [Path::new(sysroot.trim()).join("bin")]
        .into_iter()
        .chain(std::env::split_paths(&inherited));
    let mut command = folder.command(args);
    command.env("PATH", std::env::join_paths(path).unwrap()).env_remove("BOJ_RUSTC");
    Output::of(command.env("RUSTUP_HOME", folder.path("home")), "")
}

#[test]
fn a_newer_item_of_std_gets_a_warning_on_boj_alone() {
    let folder = TempCheckout::empty();
    folder.case("basic", "", "true");
    folder.put_fixture("too-new/is_multiple_of.rs", "a.rs");
    let test = || judge(&folder, &["test", "1", "a.rs"]).verdict("AC");
    test().says("a.rs:2: `is_multiple_of` needs Rust 1.87.0, so it will not compile on 1.73.0");
    test().says("is_multiple_of").never_says("rustup toolchain install");

    let manifest = |version| format!("[package]\nname = 'a'\nrust-version = '{version}'");
    folder.write("Cargo.toml", manifest("1.80"));
    test().says("will not compile on 1.80.0");
    folder.write("Cargo.toml", manifest("1.87"));
    test().never_says("warning");
    folder.write("Cargo.toml", manifest("1.73"));
    folder.write("testdata/1/problem.toml", "url = 'https://atcoder.jp/contests/a/tasks/b'");
    test().never_says("warning");
}

#[test]
fn the_way_to_a_full_check_is_told_once() {
    let folder = TempCheckout::empty();
    folder.write("a.rs", "fn main() {}");
    // A version that no other run has been told of.
    let version = format!("1.70.{}", fastrand::u32(..));
    folder.write("Cargo.toml", format!("[package]\nname = 'a'\nrust-version = '{version}'"));
    judge(&folder, &["export", "a.rs"]).says(&format!("rustup toolchain install {version}"));
    judge(&folder, &["export", "a.rs"]).exits(0).never_says("rustup");
}

#[test]
fn code_for_release_builds_and_libraries_is_checked_too() {
    let checkout = TempCheckout::new();
    checkout.put_fixture("export/debug_macro/lib.rs", "src/lib.rs");
    checkout.put_fixture("export/debug_macro/main.rs", "a.rs");
    judge(&checkout, &["export", "a.rs"]).exits(0).says("a.rs:6: `isqrt` needs Rust");
    judge(&checkout, &["export", &fixture("too-new/release_only.rs")])
        .says("release_only.rs:7: `isqrt`");

    checkout.write(
        "src/lib.rs",
        "pub fn new() -> bool {\n    Some(4u8.div_ceil(3)).is_none_or(|n| n > 0)\n}",
    );
    checkout.write("a.rs", "fn main() { assert!(boj::new()) }");
    judge(&checkout, &["export", "a.rs"]).says("lib.rs:2: `is_none_or`").never_says("`div_ceil`");
}

#[cfg(unix)]
#[test]
fn a_check_that_could_not_run_says_so() {
    let folder = TempCheckout::empty();
    folder.write("a.rs", "fn main() {}");
    folder.write("home/toolchains/1.73-broken/bin/rustc", "");
    judge(&folder, &["export", "a.rs"]).exits(0).says("could not be checked against Rust 1.73.0");
}

#[cfg(unix)]
#[test]
#[ignore = "needs BOJ_OLD_RUSTC to name rustc 1.73, as in .ci/run"]
fn the_old_compiler_settles_every_question() {
    let folder = TempCheckout::empty();
    folder.write("home/toolchains/1.73.0-host/bin/other", "");
    let old = std::env::var_os("BOJ_OLD_RUSTC").unwrap();
    std::os::unix::fs::symlink(old, folder.path("home/toolchains/1.73.0-host/bin/rustc")).unwrap();
    folder.case("basic", "", "");
    for (name, line) in [
        ("inline_const", 2),
        ("is_multiple_of", 2),
        ("range_pattern", 6),
        ("release_only", 7),
        ("size_of", 2),
    ] {
        judge(&folder, &["test", "1", &fixture(&format!("too-new/{name}.rs"))])
            .says(&format!("{name}.rs:{line}: "))
            .says("will not compile on 1.73.0");
    }
    folder.write("a.rs", "fn main() {}");
    judge(&folder, &["test", "1", "a.rs"]).verdict("AC").never_says("warning");
}
