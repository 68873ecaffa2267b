//! What the site's compiler would refuse is a compile error, and what it might is a warning.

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

const WITH_ISQRT: &str = "fn main() {\n    print!(\"{}\", 10u64.isqrt());\n}";

fn problem_1000() -> TempCheckout {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder
}

/// Judges a program that prints 3, and has `code` as its second line.
fn with_a_line(folder: &TempCheckout, code: &str, options: &[&str]) -> Output {
    folder.write("1000.rs", format!("fn main() {{ let n = 95u8; print!(\"3\");\n{code}\n}}"));
    judge(folder, &[&["test", "1000"], options].concat())
}

#[test]
fn a_newer_item_of_std_is_a_compile_error_everywhere() {
    let folder = problem_1000();
    folder.write("1000.rs", WITH_ISQRT);
    judge(&folder, &["test", "1000", "--copy"])
        .verdict("CE")
        .says("1000.rs:2: ")
        .says("`isqrt` needs Rust 1.84.0, and BOJ's Rust 2021 is 1.73.0")
        .says("--lang rust2024")
        .says("Nothing has been copied.");
    judge(&folder, &["list"]).says("1000.rs  CE");
    assert_eq!(judge(&folder, &["export", "1000"]).exits(1).says("`isqrt`").stdout, "");

    judge(&folder, &["test", "1000", "--lang", "rust2024"]).verdict("AC");
    judge(&folder, &["export", "1000", "--lang", "rust2024"])
        .exits(0)
        .says("Submit it as Rust 2024.");
    let in_2024 = with_a_line(&folder, "n.is_multiple_of(2);", &["--lang", "rust2024"]);
    in_2024.verdict("CE").says("BOJ's Rust 2024 is 1.85.0").says("`rust-version`");
}

#[test]
fn a_rust_version_that_the_user_wrote_raises_the_bar() {
    let folder = problem_1000();
    folder.write("1000.rs", WITH_ISQRT);
    let under = |version: &str| {
        folder.write("Cargo.toml", format!("[package]\nname = 'a'\nrust-version = '{version}'"));
        judge(&folder, &["list"]).never_says("1000.rs  AC");
        judge(&folder, &["test", "1000"])
    };
    under("1.60").verdict("CE").says("is 1.73.0");
    under("1.84").verdict("AC").never_says("warning");
    under("1.80").verdict("CE").says("is 1.80.0");

    let inherits = "[package]\nname = 'a'\nrust-version.workspace = true\n";
    folder.write("Cargo.toml", format!("{inherits}[workspace.package]\nrust-version = '1.84'"));
    judge(&folder, &["test", "1000"]).verdict("AC");
}

#[test]
fn the_tools_own_rust_version_raises_no_bar() {
    let checkout = TempCheckout::new();
    checkout.expect_three("91000");
    let inherits =
        "[package]\nname = 'week1'\nedition.workspace = true\nrust-version.workspace = true";
    checkout.write("week1/Cargo.toml", inherits);
    checkout.write("week1/src/bin/p91000.rs", WITH_ISQRT);
    judge(&checkout, &["test", "91000"]).verdict("CE").says("is 1.73.0");
}

#[test]
fn a_package_of_2024_is_judged_and_submitted_as_that() {
    let folder = problem_1000();
    folder.write("Cargo.toml", "[package]\nname = 'a'\nedition = '2024'");
    let panics_in_2021 = "let memo = std::cell::RefCell::new(None::<u8>); \
        if let Some(_) = *memo.borrow() {} else { *memo.borrow_mut() = Some(n.isqrt()) };";
    with_a_line(&folder, panics_in_2021, &[]).verdict("AC").never_says("warning");
    judge(&folder, &["export", "1000"]).exits(0).says("Submit it as Rust 2024.");
    for chain in ["if let Some(_) = Some(n) && n > 1 {}", "while n < 1 && let Some(_) = Some(n) {}"]
    {
        with_a_line(&folder, chain, &[]).verdict("CE").says("1000.rs:2: ").says("Rust 1.88.0");
    }
}

const NEWER_SYNTAX: [&str; 9] = [
    "match n { 90..101 => {} _ => {} }",
    "match n { 0 => {} ..60 if n > 0 => {} _ => {} }",
    "assert!(matches!((n, 1), (90..101, _)));",
    "if let 0..u8::MAX = n {}",
    "let _ = format!(\"{}\", match -1 { 0 => 1, -5..-2 => 2, _ => 3 });",
    "let _: [Vec<u8>; 3] = [const { Vec::new() }; 3];",
    "let _ = size_of::<u8>();",
    "let _ = align_of_val(&n);",
    "let _ = 0..size_of_val(&n);",
];

const OLD_LOOKALIKES: &str = "
    match n { 0..=5 | 200.. => for _ in 0..1 {} x if (0..9).contains(&x) => drop(0..1), _ => {} }
    match [n; 3] { [0, .., 1] | [2, ..] => {} [_, _rest @ ..] => {} }
    let (std::ops::Range { start: _, .. }, ..) = (0..n, 1, 2);
    assert!(matches!(0..n, range if range == (0..n)));
    thread_local!(static COUNT: u8 = const { 0 });
    macro_rules! pairs { ($($key:expr => $value:expr),*) => { [$(($key, $value)),*] } }
    let _ = pairs! { 0..1 => 2 };
    if let Some(_) = &&Some(n) {}
    let _ = std::mem::size_of::<u8>();
    { use std::mem::align_of; let _ = align_of::<u8>(); }
    fn size_of_val(_: u8) {} size_of_val(n);";

#[test]
fn newer_syntax_is_found_without_the_old_compiler() {
    let folder = problem_1000();
    for code in NEWER_SYNTAX {
        with_a_line(&folder, code, &[]).verdict("CE").says("1000.rs:2: ").says("--lang rust2024");
    }
    with_a_line(&folder, &NEWER_SYNTAX.concat(), &["--lang", "rust2024"]).verdict("AC");
    with_a_line(&folder, OLD_LOOKALIKES, &[]).verdict("AC").never_says("warning");
    let by_a_glob = "use std::mem::*; let _ = size_of::<u8>();";
    with_a_line(&folder, by_a_glob, &[]).verdict("AC").never_says("warning");
}

const ONLY_SUSPECTED: [&str; 3] = [
    "trait Root { fn isqrt(self) -> u8; } impl Root for u8 { fn isqrt(self) -> u8 { 9 } } n.isqrt();",
    "#[cfg(test)] fn unused() -> usize { size_of::<u8>() }",
    "macro_rules! debug { ($($all:tt)*) => {} } debug!(size_of::<u8>());",
];

#[test]
fn what_is_only_suspected_is_a_warning() {
    let folder = problem_1000();
    for code in ONLY_SUSPECTED {
        with_a_line(&folder, code, &[]).verdict("AC").says("warning: 1000.rs:2: ");
    }
    folder.write("of_no_site.rs", WITH_ISQRT);
    judge(&folder, &["export", "of_no_site.rs"]).exits(0).says("warning: of_no_site.rs:2: ");
}

#[test]
fn the_way_to_a_full_check_is_told_once() {
    let folder = TempCheckout::empty();
    folder.write("a.rs", "fn main() {}");
    // A version that no other run has been told of.
    let version = format!("1.74.{}", fastrand::u32(..));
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
    let folder = problem_1000();
    folder.write("home/toolchains/1.73.0-host/bin/other", "");
    let old = std::env::var_os("BOJ_OLD_RUSTC").unwrap();
    std::os::unix::fs::symlink(old, folder.path("home/toolchains/1.73.0-host/bin/rustc")).unwrap();
    for code in NEWER_SYNTAX.into_iter().chain(["n.isqrt();", "let _ = c\"text\";"]) {
        with_a_line(&folder, code, &[]).verdict("CE").says("1000.rs:2: ").says("is 1.73.0");
    }
    for code in ONLY_SUSPECTED.into_iter().chain([OLD_LOOKALIKES]) {
        with_a_line(&folder, code, &[]).verdict("AC").never_says("warning");
    }
}
