//! The crates that AtCoder has stay out of an export, and are built in its versions.

use crate::support::TempCheckout;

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
fn an_incompatible_version_is_bundled() {
    let folder = contest("itertools = '0.16'");
    let main = "fn main() { print!(\"{}\", itertools::Itertools::unique(1..3).sum::<u8>()) }";
    folder.write("abc300/src/bin/a.rs", main);
    folder.judge(&["test", "abc300_a"]).verdict("AC");
    folder.judge(&["export", "abc300_a"]).says("trait Itertools");
}
