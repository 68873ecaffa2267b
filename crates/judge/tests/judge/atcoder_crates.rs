//! The crates that AtCoder has stay out of an export, and are built in its versions.

use crate::support::{Output, TempCheckout};

const WITH_THE_SITES: &str = "use itertools::Itertools;
#[memoise::memoise(n <= 9)]
fn same(n: usize) -> usize { n }
#[proconio::fastout]
fn main() {
    proconio::input! { all: [usize; 2] }
    println!(\"{}\", same(all.iter().sorted().sum()));
}";

fn contest(dependencies: &str) -> TempCheckout {
    let folder = TempCheckout::empty();
    folder.expect_three("abc300_a");
    let package = "[package]\nname = 'abc300'\nedition = '2024'\n[dependencies]";
    folder.write("abc300/Cargo.toml", format!("{package}\n{dependencies}"));
    folder
}

#[test]
fn the_usual_solution_exports_as_itself_with_or_without_a_package() {
    let folder =
        contest("proconio = '=0.5.0'\nitertools = '0.14'\nmemoise = '0.3'\nnalgebra = '0.34'");
    for file in ["abc300/src/bin/a.rs", "abc300_a.rs"] {
        folder.write(file, WITH_THE_SITES);
        folder.judge(&["test", file]).verdict("AC").never_says("warning");
        assert_eq!(folder.judge(&["export", file]).exits(0).stdout, WITH_THE_SITES);
    }
    assert!(!folder.path("abc300/Cargo.lock").exists());
    folder.expect_three("1850A");
    folder.judge(&["test", "1850A", "abc300_a.rs"]).verdict("CE");
}

#[test]
fn the_crates_are_found_wherever_cargo_puts_them() {
    // Cargo 1.100 has the first by default, and nightly has both.
    let [new_layout, rlib_without_metadata] =
        ["CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "CARGO_UNSTABLE_NO_EMBED_METADATA"];
    for switches in [&[new_layout][..], &[new_layout, rlib_without_metadata]] {
        let folder = TempCheckout::empty();
        folder.expect_three("abc300_a");
        // `either` is named here, and is a dependency of itertools too.
        let main = "#[proconio::fastout] fn main() { proconio::input! { all: [u8; 2] }
            let sum: u8 = itertools::sorted(all).sum();
            print!(\"{}\", either::Either::<u8, u8>::Left(sum)) }";
        folder.write("abc300_a.rs", main);
        let mut judge = folder.command(&["test", "abc300_a"]);
        judge.env("RUSTC_BOOTSTRAP", "1").envs(switches.iter().map(|name| (name, "true")));
        // What the other tests have built must not serve.
        judge.env_remove("CARGO_TARGET_DIR").env_remove("CARGO_BUILD_BUILD_DIR");
        Output::of(&mut judge, "").verdict("AC").never_says("warning");
    }
}

#[test]
fn a_library_of_ones_own_is_bundled_and_may_use_the_sites_crates() {
    let folder = contest("itertools = '0.14'\nown.path = '../own'");
    folder.write(
        "own/Cargo.toml",
        "[package]\nname = 'own'\nedition = '2021'\n[dependencies]\nitertools = '0.14'",
    );
    let library = |extra| {
        format!(
            "use itertools::Itertools;\n\
             pub fn three() -> usize {{ [1, 2, 2].iter().unique().sum::<usize>() + {extra} }}"
        )
    };
    folder.write("own/src/lib.rs", library("usize::from(!cfg!(atcoder))"));
    folder.write("abc300/src/bin/a.rs", "fn main() { print!(\"{}\", own::three()) }");
    folder.judge(&["test", "abc300_a"]).verdict("AC");
    folder.judge(&["export", "abc300_a"]).says("pub fn three").never_says("trait Itertools");
    folder.write_old("own/src/lib.rs", library("1"));
    folder.judge(&["test", "abc300_a"]).verdict("WA");
}

#[test]
fn a_crate_that_only_the_site_has_gets_the_line_that_adds_it() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.spare_a_second_judge();
    let dsu = "fn main() { print!(\"{}\", ac_library::Dsu::new(3).groups().len()) }";
    for id in ["abc177_d", "abc177_e"] {
        checkout.expect_three(id);
        checkout.write(&format!("src/bin/{id}.rs"), dsu);
    }
    let output = checkout.judge(&["test"]).verdict("AC");
    assert_eq!(output.stderr.matches("cargo add").count(), 1, "{}", output.stderr);
    checkout.type_in(&output.quoted("cargo add"), "").exits(0);
    checkout.judge(&["test", "abc177_d"]).verdict("AC").never_says("warning");
    checkout.cargo_test("abc177_d").exits(0).says("2 passed");
}

#[test]
fn no_crate_is_to_be_added_for_a_name_of_ones_own_or_a_file_that_cargo_does_not_build() {
    let folder = contest("");
    for (file, source) in [
        (
            "src/bin/a.rs",
            "mod maplit { pub const N: u8 = 3; } fn main() { print!(\"{}\", maplit::N) }",
        ),
        ("src/bin/a.rs", "use std::ascii; fn main() { print!(\"{}\", ascii::escape_default(51)) }"),
        ("a.rs", "fn main() { print!(\"{}\", maplit::btreeset! { 1, 2, 3 }.len()) }"),
    ] {
        let file = format!("abc300/{file}");
        folder.write(&file, source);
        folder.judge(&["test", &file]).verdict("AC").never_says("warning");
    }
}

#[test]
fn an_incompatible_version_is_bundled() {
    let folder = contest("itertools = '0.16'");
    let main = "fn main() { print!(\"{}\", itertools::Itertools::unique(1..3).sum::<u8>()) }";
    folder.write("abc300/src/bin/a.rs", main);
    folder.judge(&["test", "abc300_a"]).verdict("AC");
    folder.judge(&["export", "abc300_a"]).says("trait Itertools");
}

#[test]
fn a_crate_is_found_by_its_librarys_name() {
    let dsu = "use ac_library::Dsu;\nfn main() { print!(\"{}\", Dsu::new(3).groups().len()) }";
    let folder = contest("ac-library-rs = '=0.1.1'");
    folder.write("abc300/src/bin/a.rs", dsu);
    folder.judge(&["test", "abc300_a"]).verdict("AC");
    folder.judge(&["export", "abc300_a"]).says("struct Dsu");

    // The site has a crate of this name too, with which the solution would pass.
    let folder = contest("my-acl.path = '../acl'");
    folder.write("abc300/src/bin/a.rs", dsu);
    folder.write("acl/Cargo.toml", "[package]\nname = 'my-acl'\n[lib]\nname = 'ac_library'");
    folder.write(
        "acl/src/lib.rs",
        "pub struct Dsu;
        impl Dsu { pub fn new(_: u8) -> Dsu { Dsu } pub fn groups(&self) -> [u8; 4] { [0; 4] } }",
    );
    folder.judge(&["test", "abc300_a"]).verdict("WA").says("got \"4\"").never_says("cargo add");
}

#[test]
fn an_old_rand_is_refused_in_favour_of_the_sites() {
    let main = "use rand::{RngCore, SeedableRng};
        fn main() { print!(\"{}\", rand::rngs::StdRng::seed_from_u64(1).next_u32().min(0) + 3) }";
    // The first is refused while it is read, and the second only once it is compiled.
    for has_defaults in [true, false] {
        let folder =
            contest(&format!("rand = {{ version = '=0.7.3', default-features = {has_defaults} }}"));
        folder.write("abc300/src/bin/a.rs", main);
        let output = folder.judge(&["test", "abc300_a"]).exits(2).never_says("rand@0.8");
        let stderr = output.says("cargo add rand@0.9.2").stderr;
        assert_eq!(stderr.lines().count(), 2, "{stderr}");
    }
}

#[test]
#[ignore = "needs BOJ_OLD_RUSTC to name rustc 1.73, as in .ci/run"]
fn an_old_pin_in_the_root_is_named() {
    let old_rustc = std::path::PathBuf::from(std::env::var_os("BOJ_OLD_RUSTC").unwrap());
    let folder = contest("proconio = '0.5'");
    folder.write("rust-toolchain", "1.73.0");
    for file in ["abc300/src/bin/a.rs", "abc300_a.rs"] {
        folder.write(file, WITH_THE_SITES);
        // These stand in for what rustup would pick.
        let mut judge = folder.command(&["test", file]);
        judge.env("BOJ_RUSTC", &old_rustc).env("CARGO", old_rustc.with_file_name("cargo"));
        Output::of(&mut judge, "").exits(2).says("rust-toolchain pins Rust 1.73").says("1.89.0");
    }
}

#[test]
fn a_comment_decides_no_crate() {
    let folder = TempCheckout::empty();
    folder.expect_three("abc300_a");
    let main = "fn main() { // use std only\n\
        proconio::input! { a: u8, b: u8 } print!(\"{}\", a + b) }";
    folder.write("abc300_a.rs", main);
    folder.judge(&["test", "abc300_a"]).verdict("AC");
}

#[test]
fn the_advice_moves_old_pins_together() {
    let folder =
        contest("num = '=0.2.1'\nnum-traits = '=0.2.11'\nnum-derive = '=0.3.0'\nmaplit = '=1.0.2'");
    folder.write(
        "abc300/src/bin/a.rs",
        "#[derive(num_derive::ToPrimitive)]\nenum Count { Three = 3 }\n\
        fn main() { print!(\"{}\", num_traits::ToPrimitive::to_u8(&Count::Three).unwrap()) }",
    );
    let advice = "add num-derive@0.4.2 num@0.4.3 num-traits@0.2.19";
    folder.judge(&["test", "abc300_a"]).says(&format!("`cargo {advice}`"));
    for command in [advice, "generate-lockfile"] {
        let mut cargo = folder.cargo(&Vec::from_iter(command.split(' ')));
        Output::of(cargo.current_dir(folder.path("abc300")), "").exits(0);
    }
    folder.judge(&["test", "abc300_a"]).verdict("AC");
}

#[test]
fn a_token_that_proconio_cannot_parse_gets_its_message_alone() {
    let folder = TempCheckout::empty();
    folder.expect_three("abc300_a");
    folder.write("abc300_a.rs", "fn main() { proconio::input! { _a: bool } }");
    let output = folder.judge(&["test", "abc300_a"]).verdict("RE");
    output.says("failed to parse the input `1`").never_says("mod.rs").never_says("panic!");
}
