//! What the site's compiler would refuse is a compile error, and what it might is a warning.
//! Where `BOJ_OLD_RUSTC` names rustc 1.73, as in CI, that compiler has to agree on each program.

use crate::support::{fixture, Output, TempCheckout};
use std::path::Path;
use std::process::Command;

/// Runs the judge with the machine's own compiler, and a rustup that has only what is in `home`.
fn judge(folder: &TempCheckout, args: &[&str]) -> Output {
    Output::of(&mut command(folder, args), "")
}

fn command(folder: &TempCheckout, args: &[&str]) -> Command {
    let sysroot = Output::of(Command::new("rustc").arg("--print=sysroot"), "").stdout;
    let inherited = std::env::var_os("PATH").unwrap();
    let path = [Path::new(sysroot.trim()).join("bin")]
        .into_iter()
        .chain(std::env::split_paths(&inherited));
    let mut command = folder.command(args);
    command.env("PATH", std::env::join_paths(path).unwrap()).env_remove("BOJ_RUSTC");
    command.env("RUSTUP_HOME", folder.path("home"));
    command
}

/// What the real compiler says of `program`, if it is at hand.
fn old_rustc(program: &str) -> Option<Output> {
    let (mut rustc, folder) =
        (Command::new(std::env::var_os("BOJ_OLD_RUSTC")?), TempCheckout::empty());
    rustc.args(["--edition=2021", "-O", "--emit=metadata", "-"]).current_dir(folder.path(""));
    Some(Output::of(&mut rustc, program))
}

#[track_caller]
fn the_old_compiler_takes(program: &str) {
    if let Some(output) = old_rustc(program) {
        output.exits(0);
    }
}

#[track_caller]
fn the_old_compiler_refuses(program: &str) {
    if let Some(output) = old_rustc(program) {
        assert_eq!(output.code, Some(1), "{program}");
    }
}

const WITH_ISQRT: &str = "fn main() {\n    print!(\"{}\", 10u64.isqrt());\n}";

fn problem_1000() -> TempCheckout {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder
}

/// A program that prints 3, and has each piece of code in a block of its own, from its second line on.
fn program_with(lines: &[&str]) -> String {
    let blocks = Vec::from_iter(lines.iter().map(|code| format!("{{ {code} }}")));
    format!("fn main() {{ let n = 95u8; print!(\"3\");\n{}\n}}", blocks.join("\n"))
}

fn with_lines(folder: &TempCheckout, lines: &[&str], options: &[&str]) -> Output {
    folder.write("1000.rs", program_with(lines));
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
        .says("this check is inexact")
        .says("Nothing has been copied.");
    the_old_compiler_refuses(WITH_ISQRT);
    judge(&folder, &["list"]).says("1000.rs  CE");
    assert_eq!(judge(&folder, &["export", "1000"]).exits(1).says("`isqrt`").stdout, "");

    judge(&folder, &["test", "1000", "--lang", "rust2024"]).verdict("AC");
    judge(&folder, &["export", "1000", "--lang", "rust2024"])
        .exits(0)
        .says("Submit it as Rust 2024.");
}

const OF_1_88: [&str; 3] = [
    "n.is_multiple_of(2);",
    "if let Some(_) = Some(n) && n > 1 {}",
    "while n < 1 && let Some(_) = Some(n) {}",
];
const PAST_1_88: &str = "n.strict_add(1);";

#[test]
fn rust_2021_is_offered_2024_whenever_that_serves() {
    let folder = problem_1000();
    for code in OF_1_88 {
        with_lines(&folder, &[code], &[]).verdict("CE").says("--lang rust2024").never_says(".toml");
        the_old_compiler_refuses(&program_with(&[code]));
    }
    with_lines(&folder, &OF_1_88, &["--lang", "rust2024"]).verdict("AC").never_says("warning");
    for code in [PAST_1_88, "let gen = n.isqrt();"] {
        with_lines(&folder, &[code], &[]).verdict("CE").never_says("2024").never_says(".toml");
        the_old_compiler_refuses(&program_with(&[code]));
    }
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
    with_lines(&folder, &[panics_in_2021], &[]).verdict("AC").never_says("warning");
    judge(&folder, &["export", "1000"]).exits(0).says("Submit it as Rust 2024.");
    the_old_compiler_refuses(&program_with(&[panics_in_2021]));
    with_lines(&folder, &OF_1_88, &[]).verdict("AC").never_says("warning");
    with_lines(&folder, &[PAST_1_88], &[])
        .verdict("AC")
        .says("warning: 1000.rs:2: `strict_add` needs Rust 1.91.0")
        .says("BOJ's Rust 2024 is 1.88.0 or later");
}

const TOO_NEW: &[&str] = &[
    "match n { 90..101 => {} _ => {} }",
    "match n { 0 => {} ..60 if n > 0 => {} _ => {} }",
    "assert!(matches!((n, 1), (90..101, _)));",
    "if let (0..=1, 0..u8::MAX) = (n, n) {}",
    "let _ = format!(\"{}\", match -1 { 0 => 1, -5..-2 => 2, _ => 3 });",
    "let _: [Vec<u8>; 3] = [const { Vec::new() }; 3];",
    "let _ = vec![size_of::<u8>(); 2];",
    "let _ = align_of_val(&n);",
    "let _ = 0..size_of_val(&n);",
    "let s = if n > 0 { &n.to_string() } else { \"-1\" }; s.len();",
    "let s = match n { 0 => \"-1\", _ => &format!(\"{n}\") }; s.len();",
    "let v = if n > 1 { &vec![n] } else if n > 0 { &vec![] } else { &Vec::new() }; v.len();",
    "let (s, _) = if n > 0 { (&n.to_string()[1..], 1) } else { (\"\", 2) }; s.len();",
    "let _unused = if n > 0 { &n.to_string() } else { \"-1\" };",
    "trait Graph { fn next(&self) -> impl Iterator<Item = u8>; }",
    "let _ = &raw const n;",
    "let _ = c\"%d\";",
    "unsafe extern \"C\" { fn getchar() -> i32; }",
    "#[unsafe(no_mangle)] fn exported() {}",
    "let _ = std::hash::DefaultHasher::new();",
    "use std::{fmt, hash::{DefaultHasher, Hash}};",
    "use std::hash; let _: Option<hash::RandomState> = None;",
    "use std::hash::*; let _ = RandomState::new();",
    "trait Square { fn value(&self) -> u8; fn side(&self) -> u8 { self.value().isqrt() } }",
];

const OLD_ENOUGH: &[&str] = &[
    "match n { 0..=5 | 200.. => for _ in 0..1 {} x if (0..9).contains(&x) => drop(0..1), _ => {} }",
    "match [n; 3] { [0, .., 1] | [2, ..] => {} [_, _rest @ ..] => {} }",
    "let (std::ops::Range { start: _, .. }, ..) = (0..n, 1, 2);",
    "assert!(matches!(0..n, range if range == (0..n)));",
    "thread_local!(static COUNT: u8 = const { 0 });",
    "macro_rules! pairs { ($($k:expr => $v:expr),*) => { [$(($k, $v)),*] } } pairs! { 0..1 => 2 };",
    "if let Some(_) = &&Some(n) {}",
    "let (mut p, mut q) = (vec![n], vec![n]); \
     while let Some(_) = if n > 0 && n > 1 { p.pop() } else { q.pop() } {}",
    "fn matches(a: u8, b: u8) -> bool { a == b } \
     if matches(n, n) { let _f = |a: u8, b: u8| a + b; for _ in 0..2 {} }",
    "use std::collections::HashMap; \
     match n { x if HashMap::<i32, i32>::new().len() == (0..x).len() => {} _ => {} }",
    "let _ = std::mem::size_of::<u8>();",
    "use std::mem::align_of; let _ = align_of::<u8>();",
    "fn size_of_val(_: u8) {} size_of_val(n);",
    "let t = n.to_string(); let s = if n > 0 { &t } else { \"-1\" }; s.len();",
    "let s = if n > 0 { &[1, 2] } else { &[3, 4] }; s.len();",
    "let s = match n { 0 => &None, _ => &Some(1) }; s.is_some();",
    "let t = n.to_string(); let s: &str = if n > 0 { &t.trim() } else { \"\" }; s.len();",
    "let s = if n > 0 { let t = &n.to_string(); t.len() } else { 0 }; s.count_ones();",
    "trait Graph { fn visit(&self, _: impl Fn()) { fn inner() -> impl Sized {} } }",
    "let raw = 1; let _ = &raw;",
    "extern \"C\" { fn getchar() -> i32; } #[no_mangle] fn exported() {}",
    "use std::collections::hash_map::DefaultHasher; use std::hash::*; DefaultHasher::new();",
];

#[test]
fn what_is_too_new_is_found_without_the_old_compiler() {
    let folder = problem_1000();
    let mut output = with_lines(&folder, TOO_NEW, &[]).verdict("CE").says("--lang rust2024");
    for (line, code) in (2..).zip(TOO_NEW) {
        output = output.says(&format!("1000.rs:{line}: error: "));
        the_old_compiler_refuses(&program_with(&[code]));
    }
    with_lines(&folder, TOO_NEW, &["--lang", "rust2024"]).verdict("AC").never_says("warning");
}

#[test]
fn what_only_looks_new_is_accepted() {
    let folder = problem_1000();
    let chain = "if n == 0 {} else ".repeat(2000) + "{}";
    for lines in [OLD_ENOUGH, &["use std::mem::*; let _ = size_of::<u8>();"], &[&chain]] {
        with_lines(&folder, lines, &[]).verdict("AC").never_says("warning");
        the_old_compiler_takes(&program_with(lines));
    }
}

const ONLY_SUSPECTED: &[&str] = &[
    "trait Root { fn isqrt(self) -> u8; } impl Root for u8 { fn isqrt(self) -> u8 { 9 } } n.isqrt();",
    "#[cfg(test)] fn unused() -> usize { size_of::<u8>() }",
    "macro_rules! debug { ($($all:tt)*) => {} } debug!(size_of::<u8>());",
    "macro_rules! never_called { ($n:expr) => { matches!($n, 90..101) } }",
];

#[test]
fn what_is_only_suspected_is_a_warning() {
    let mut output = with_lines(&problem_1000(), ONLY_SUSPECTED, &[]).verdict("AC");
    for line in 2..ONLY_SUSPECTED.len() + 2 {
        output = output.says(&format!("warning: 1000.rs:{line}: "));
    }
    the_old_compiler_takes(&program_with(ONLY_SUSPECTED));
}

#[test]
fn a_file_of_no_known_site_gets_the_same_warning_from_every_command() {
    let folder = TempCheckout::empty();
    folder.expect_three("week1-a");
    folder.write("week1/a.rs", WITH_ISQRT);
    let warning = "a.rs:2: `isqrt` needs Rust 1.84.0, and BOJ's Rust 2021 is 1.73.0";
    judge(&folder, &["export", "week1/a.rs"]).exits(0).says(warning);
    judge(&folder, &["test", "week1/a.rs"]).verdict("AC").says(warning);
}

#[test]
fn a_nightly_feature_is_refused_in_either_edition() {
    let (folder, program) = (problem_1000(), format!("#![feature(test)]\n{}", program_with(&[])));
    folder.write("1000.rs", &program);
    for language in ["rust2021", "rust2024"] {
        let mut as_nightly = command(&folder, &["test", "1000", "--lang", language]);
        let output = Output::of(as_nightly.env("RUSTC_BOOTSTRAP", "1"), "");
        output.verdict("CE").says("1000.rs:1: error: `#![feature]`").never_says("--lang");
    }
    the_old_compiler_refuses(&program);
}

#[test]
fn a_trait_of_a_crate_stands_in_for_nothing() {
    let checkout = TempCheckout::new();
    checkout.expect_three("91000");
    let code = "use itertools::Itertools; \
                [n].iter().chunk_by(|one| **one); [n].chunk_by(|a, b| a == b).collect_vec();";
    checkout.write("91000.rs", program_with(&[code]));
    let output = judge(&checkout, &["test", "91000"]).verdict("CE");
    output.says("`chunk_by` needs Rust 1.77.0").never_says("stands in");
    let export = judge(&checkout, &["export", "91000", "--lang", "rust2024"]).exits(0);
    if let Some(output) = old_rustc(&export.stdout) {
        output.exits(1).says("chunk_by");
    }
}

#[test]
fn the_users_settings_for_clippy_have_no_effect() {
    let folder = problem_1000();
    folder.expect_three("abc300_a");
    for (number, settings) in ["msrv = '1.70.0'", "msrv = '1.89'", "unknown = 1"].iter().enumerate()
    {
        folder.write("clippy.toml", settings);
        for (id, verdict) in [("1000", "CE"), ("abc300_a", "AC")] {
            // A new text each time, so that no earlier check is remembered.
            folder.write(&format!("{id}.rs"), format!("{WITH_ISQRT} // {number}"));
            // As usual, the judge's own files lie below the root.
            let mut test = command(&folder, &["test", id]);
            Output::of(test.env_remove("CARGO_TARGET_DIR"), "")
                .verdict(verdict)
                .never_says("warning");
        }
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn a_cdylib_with_a_start_of_its_own_is_judged() {
    let program = r#"#![crate_type = "cdylib"]
        #![no_std]
        extern crate std as _;
        #[no_mangle]
        unsafe extern "C" fn _start() -> ! {
            let text = [b'3'];
            core::arch::asm!("syscall", inout("rax") 1 => _, in("rdi") 1, in("rsi") text.as_ptr(),
                in("rdx") 1, out("rcx") _, out("r11") _);
            core::arch::asm!("syscall", in("rax") 231, in("rdi") 0, options(noreturn))
        }"#;
    let folder = problem_1000();
    folder.write("1000.rs", program);
    judge(&folder, &["test", "1000"]).verdict("AC");
    the_old_compiler_takes(program);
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
fn no_exact_check_is_promised_for_a_file_with_the_sites_crates() {
    let folder = TempCheckout::empty();
    folder.expect_three("abc300_a");
    let with_lines = |lines: &[&str]| {
        folder.write("abc300_a.rs", program_with(lines));
        judge(&folder, &["test", "abc300_a"]).verdict("CE").says("this check is inexact")
    };
    with_lines(&[PAST_1_88]).says("rustup toolchain install 1.89.0");
    with_lines(&[PAST_1_88, "proconio::input! { _a: u8 }"]).never_says("rustup");
}

#[test]
fn code_for_release_builds_and_libraries_is_checked_too() {
    let checkout = TempCheckout::new();
    checkout.put_fixture("export/debug_macro/lib.rs", "src/lib.rs");
    checkout.put_fixture("export/debug_macro/main.rs", "a.rs");
    let is_warned_of = |file: &str, warning: &str| {
        let export = judge(&checkout, &["export", file]).exits(0).says(warning);
        the_old_compiler_refuses(&export.stdout);
        export
    };
    is_warned_of("a.rs", "a.rs:6: `isqrt` needs Rust");
    is_warned_of(&fixture("too-new/release_only.rs"), "release_only.rs:7: `isqrt`");

    checkout.write(
        "src/lib.rs",
        "pub fn new() -> bool {\n    Some(4u8.div_ceil(3)).is_none_or(|n| n > 0)\n}",
    );
    checkout.write("a.rs", "fn main() { assert!(boj::new()) }");
    is_warned_of("a.rs", "lib.rs:2: `is_none_or`").never_says("`div_ceil`");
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
    for code in TOO_NEW {
        let output = with_lines(&folder, &[code], &[]).verdict("CE").says("1000.rs:2: ");
        output.says("is 1.73.0").never_says("inexact");
    }
    for lines in [ONLY_SUSPECTED, OLD_ENOUGH] {
        with_lines(&folder, lines, &[]).verdict("AC").never_says("warning");
    }
}
