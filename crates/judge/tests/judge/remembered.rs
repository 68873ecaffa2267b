//! Nothing that is remembered outlives what it was made from, and target/judge stays small.

use crate::support::{Output, TempCheckout};
use std::path::Path;

/// Problem 1, whose solution prints what its library, and through that a crate, gives.
pub fn package() -> TempCheckout {
    let folder = TempCheckout::only_a_plus_b();
    let heading = |name| {
        format!(
            "[package]\nname = '{name}'\nversion = '0.0.{}'\nedition = '2021'",
            fastrand::u32(..)
        )
    };
    folder.write(
        "Cargo.toml",
        heading("mine")
            + "\n[dependencies]\nother = { path = 'other' }\n[profile.dev]\nincremental = false",
    );
    folder.write("other/Cargo.toml", heading("other") + "\n[features]\nmore = []");
    folder.write(
        "other/src/lib.rs",
        "pub const N: u8 = if cfg!(feature = \"more\") { 4 } else { 3 };",
    );
    folder.write("src/lib.rs", "pub fn n() -> u8 { other::N }");
    folder.write("src/bin/p1.rs", "use mine::n;\nfn main() { print!(\"{}\", n()) }");
    folder
}

#[test]
fn a_change_to_the_solution_the_library_a_crate_or_its_features_is_seen() {
    let folder = package();
    for (file, from, to) in [
        ("src/bin/p1.rs", "n())", "n()+1)"),
        ("src/lib.rs", "other::N", "other::N + 1"),
        ("other/src/lib.rs", "{ 3 }", "{ 5 }"),
        ("Cargo.toml", "'other' }", "'other', features = ['more'] }"),
    ] {
        folder.judge(&["test", "1"]).verdict("AC");
        let (before, time) =
            (folder.read(file), folder.path(file).metadata().unwrap().modified().unwrap());
        folder.write(file, before.replace(from, to));
        // As when a file is put back from a copy.
        std::fs::File::options()
            .write(true)
            .open(folder.path(file))
            .unwrap()
            .set_modified(time)
            .unwrap();
        folder.judge(&["test", "1"]).verdict("WA");
        folder.write(file, before);
    }
}

#[test]
fn another_version_of_a_crate_is_seen() {
    let folder = TempCheckout::empty();
    folder.write("src/bin/p1.rs", "use either::Left;\nfn main() { let _ = Left::<u8, u8>(1); }");
    for version in ["1.13.0", "1.15.0"] {
        folder.write(
            "Cargo.toml",
            format!("[package]\nname = 'mine'\n[dependencies]\neither = '={version}'"),
        );
        folder.judge(&["export", "1"]).exits(0).says(&format!("// either {version} "));
    }
}

#[cfg(unix)]
#[test]
fn another_compiler_or_another_judge_starts_afresh() {
    use crate::collection::THREE;
    use boj_harness::checkout::cargo_env;
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    let folder = package();
    let script = |name: &str, text: &str| {
        folder.write(name, format!("#!/bin/sh\n{text}"));
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    };
    let judge = |program: &Path| {
        let mut command = folder.inside(Command::new(program), &["test", "1"]);
        command.env("CARGO", folder.path("cargo")).env("RUSTC", folder.path("rustc"));
        command.env("BOJ_RUSTC", folder.path("rustc"));
        command
    };
    // With cargo broken, the judge fails just if it remembers nothing that is current.
    let asks_cargo =
        |command: &mut Command| Output::of(command, "").stderr.contains("cargo cannot read");
    let real = cargo_env::binary("boj-judge").unwrap();
    script("cargo", "exec cargo \"$@\"");
    script("rustc", "exec rustc \"$@\"");
    Output::of(&mut judge(&real), "").verdict("AC");
    script("cargo", "exit 1");
    Output::of(&mut judge(&real), "").verdict("AC");

    Output::of(Command::new("cp").arg(&real).arg(folder.path("newer-judge")), "").exits(0);
    assert!(asks_cargo(&mut judge(&folder.path("newer-judge"))));
    script(
        "rustc",
        "[ \"$1\" = -vV ] && exec echo rustc 1.200.0; echo 'error[E0]: newer' >&2; exit 1",
    );
    assert!(asks_cargo(&mut judge(&real)));

    // Nor does the build of a file that needs no crates outlive its compiler.
    folder.write("src/bin/p1.rs", THREE);
    folder.judge(&["test", "1"]).verdict("AC");
    Output::of(&mut judge(&real), "").verdict("CE");
}

fn files_in(folder: &Path) -> usize {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| if entry.path().is_dir() { files_in(&entry.path()) } else { 1 }).sum()
}

#[test]
fn only_what_is_current_is_kept_also_with_two_judges_running() {
    let folder = TempCheckout::only_a_plus_b();
    let judge = |file: &str| {
        Output::of(folder.command(&["test", "1", file]).env_remove("CARGO_TARGET_DIR"), "")
    };
    let edit = |file: &str, number| {
        folder.write(file, format!("#include <stdio.h>\nint main() {{ puts(\"3\"); }} // {number}"))
    };
    edit("a.c", 0);
    judge("a.c").verdict("AC");
    let at_first = files_in(&folder.path("target"));

    for number in 1..4 {
        edit("a.c", number);
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| judge("a.c").verdict("AC"));
            }
        });
    }
    edit("a.c", 4);
    judge("a.c").verdict("AC");
    assert_eq!(files_in(&folder.path("target")), at_first);

    folder.write("target/judge/scratch/interrupted/stdin", "");
    std::fs::rename(folder.path("a.c"), folder.path("b.c")).unwrap();
    judge("b.c").verdict("AC");
    assert_eq!(files_in(&folder.path("target")), at_first);
}
