//! A verdict is about the files as they are now, whatever their dates say.

use crate::collection::THREE;
use crate::remembered::package;
use crate::support::{Output, TempCheckout};
use fastrand::Rng;
use std::fs;
use std::path::{Path, PathBuf};

const PRINTS_N: &str = "#include <stdio.h>\n#include \"n.h\"\nint main() { printf(\"%d\", N); }";

fn last_word(output: Output) -> String {
    output.exits(0).stdout.split_whitespace().last().unwrap_or_default().into()
}

#[test]
fn a_library_that_is_replaced_during_a_test_is_a_change() {
    let folder = package();
    folder.write_old("wrong", "pub fn n() -> u8 { 4 }");
    let (from, to) = (folder.path("wrong"), folder.path("src/lib.rs"));
    let replace = format!("let _ = std::fs::rename({from:?}, {to:?});");
    folder.write("src/bin/p1.rs", format!("fn main() {{ {replace} print!(\"{{}}\", mine::n()) }}"));
    folder.judge(&["test", "1"]).verdict("AC");
    assert_eq!(last_word(folder.judge(&["list"])), "changed");
    folder.judge(&["test", "1"]).verdict("WA");
}

#[test]
fn an_old_library_with_a_renamed_function_is_checked_anew() {
    let folder = package();
    folder.judge(&["test", "1"]).verdict("AC");
    folder.write_old("src/lib.rs", "pub fn m() -> u8 { other::N }");
    folder.write("src/bin/p1.rs", "use mine::m;\nfn main() { print!(\"{}\", m()) }");
    folder.judge(&["test", "1"]).verdict("AC");
    folder.write_old("other/src/lib.rs", "pub const M: u8 = 3;");
    folder.write("src/lib.rs", "pub fn m() -> u8 { other::M }");
    folder.judge(&["test", "1"]).verdict("AC");
}

#[test]
fn a_header_outside_the_root_and_the_compiler_are_followed() {
    let (folder, outside) = (TempCheckout::only_a_plus_b(), tempfile::tempdir().unwrap());
    folder.write("1.cpp", PRINTS_N);
    fs::write(outside.path().join("n.h"), "#define N 3").unwrap();
    let judge = |command, compiler| {
        let mut command = folder.command(&[command]);
        Output::of(command.env("CPATH", outside.path()).env("CXX", compiler), "")
    };
    judge("test", "g++").verdict("AC");
    assert_eq!(last_word(judge("list", "g++")), "AC");
    assert_eq!(last_word(judge("list", "g++ -DN=4")), "changed");
    fs::write(outside.path().join("n.h"), "#define N 4").unwrap();
    assert_eq!(last_word(judge("list", "g++")), "changed");
    judge("test", "g++").exits(1);
}

#[cfg(unix)]
#[test]
#[ignore = "needs BOJ_OLD_RUSTC to name rustc 1.73, as in .ci/run"]
fn another_rustc_is_a_change() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("1.rs", THREE);
    folder.judge(&["test"]).verdict("AC");
    let old = std::env::var_os("BOJ_OLD_RUSTC").unwrap();
    assert_eq!(
        last_word(Output::of(folder.command(&["list"]).env("BOJ_RUSTC", old), "")),
        "changed"
    );
}

/// As rustup does, this rustc goes by a file in the folder that it runs in.
#[cfg(unix)]
#[test]
fn the_compiler_that_is_asked_for_its_version_is_the_one_that_builds() {
    use std::os::unix::fs::PermissionsExt;

    let folder = TempCheckout::empty();
    folder.case("basic", "", "true");
    folder.put_fixture("too-new/is_multiple_of.rs", "pinned/1.rs");
    folder.write("pinned/pin", "");
    folder.write("rustc", "#!/bin/sh\n[ -e pin ] && exec echo rustc 1.73.0\nexec rustc \"$@\"");
    fs::set_permissions(folder.path("rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = folder.command(&["test", "1"]);
    command.current_dir(folder.path("pinned")).env("BOJ_RUSTC", folder.path("rustc"));
    Output::of(&mut command, "").verdict("CE").says("`is_multiple_of` needs Rust 1.87.0");
}

fn find(folder: &Path, stem: &str, found: &mut Vec<PathBuf>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            find(&path, stem, found);
        } else if path.file_stem().is_some_and(|own| own == stem) {
            found.push(path);
        }
    }
}

#[test]
fn a_cached_program_that_is_damaged_is_built_again() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("1.rs", THREE);
    folder.write("1.py", "print(3)");
    let judge = || Output::of(folder.command(&["test"]).env_remove("CARGO_TARGET_DIR"), "");
    judge().verdict("AC");
    let mut built = Vec::new();
    find(&folder.path("target"), "Main", &mut built);
    assert!(built.len() >= 2);
    for file in built {
        fs::File::options().write(true).open(file).unwrap().set_len(5).unwrap();
    }
    judge().verdict("AC");
}

#[test]
fn a_build_that_is_damaged_while_in_use_gives_no_verdict() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("1.py", "open(__file__, 'w').close()");
    folder.judge(&["test", "1"]).exits(2).says("was changed or removed while in use");
}

#[test]
fn a_module_in_two_files_is_refused() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("1.rs", "mod n;\nfn main() { print!(\"{}\", n::N) }");
    folder.write("n.rs", "pub const N: u8 = 3;");
    folder.judge(&["test", "1"]).verdict("AC");
    folder.write("n/mod.rs", "pub const N: u8 = 4;");
    assert_eq!(last_word(folder.judge(&["list"])), "changed");
    folder.judge(&["test", "1"]).refuses("are both one module");
}

/// Each input is a file, and its text with `#N` for a number. With 3 in all, the solution is right.
fn never_claims_more_than_an_empty_cache(seed: u64, solution: &str, inputs: &[(&str, &str)]) {
    let (mut rng, folder) = (Rng::with_seed(seed), TempCheckout::empty());
    let root = folder.path("root");
    folder.write("root/testdata/1/1.in", "");
    let inputs = [inputs, &[("root/testdata/1/1.out", "#N")]].concat();
    inputs.iter().for_each(|(file, text)| folder.write(file, text.replace("#N", "3")));
    let search_path =
        std::env::join_paths(["first", "second"].map(|name| folder.path(name))).unwrap();
    let judge = |args: &[&str], cache: &Path| {
        let mut command = folder.command(args);
        command.current_dir(&root).env("CPATH", &search_path).env("CARGO_TARGET_DIR", cache);
        Output::of(&mut command, "")
    };
    let verdict = |cache: &Path| {
        let output = judge(&["test", solution], cache);
        let last = output.stdout.lines().last().filter(|_| output.code != Some(2));
        last.and_then(|line| line.split(' ').next()).unwrap_or("none").to_string()
    };

    let (cache, mut seen) = (folder.path("cache"), vec![verdict(&folder.path("cache"))]);
    for step in 0..16 {
        let (file, text) = rng.choice(&inputs).unwrap();
        let text = text.replace("#N", ["3", "3", "4"][rng.usize(..3)]);
        match rng.u8(..7) {
            0 => drop(fs::remove_file(folder.path(file))),
            1 | 2 => folder.write(file, text),
            3 | 4 => folder.write_old(file, text),
            _ => {
                folder.write_old("replacement", text);
                fs::rename(folder.path("replacement"), folder.path(file)).unwrap();
            }
        }
        let truth = verdict(&folder.path(&format!("empty-{step}")));
        let listed = last_word(judge(&["list"], &cache));
        let is_a_verdict = listed.chars().all(|c| c.is_ascii_uppercase());
        assert!(!is_a_verdict || listed == truth, "step {step}, {file}: {listed}, not {truth}");
        assert_eq!(verdict(&cache), truth, "step {step}, {file}");
        seen.push(truth);
    }
    assert!(["AC", "WA"].iter().all(|verdict| seen.contains(&verdict.to_string())), "{seen:?}");
}

#[test]
fn random_changes_to_headers_never_leave_a_stale_verdict() {
    let solution = format!("{PRINTS_N}\nint unused = #N;");
    let headers = [("first/n.h", "#define N #N"), ("second/n.h", "#define N #N")];
    never_claims_more_than_an_empty_cache(
        1,
        "1.c",
        &[("root/1.c", &solution), headers[0], headers[0], headers[1]],
    );
}

#[test]
fn random_changes_to_a_library_never_leave_a_stale_verdict() {
    let inputs = [
        ("root/Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'\nrust-version = '1.8#N'"),
        ("root/1.rs", "use mine::n#N;\nfn main() { print!(\"{}\", n#N()) }"),
        ("root/src/lib.rs", "#[path = \"../../first/n.rs\"] mod n;\npub fn n#N() -> u8 { n::N }"),
        ("first/n.rs", "pub const N: u8 = #N;"),
    ];
    never_claims_more_than_an_empty_cache(5, "1.rs", &inputs);
}
