//! A folder of a user's own solutions, laid out in any way.

use crate::export::paste_and_run;
use crate::support::{Output, TempCheckout};
use std::path::Path;

pub const THREE: &str = "fn main() { println!(\"3\") }";

impl TempCheckout {
    /// Gives a problem the one case whose answer is 3.
    pub fn expect_three(&self, id: &str) {
        self.write(&format!("testdata/{id}/1.in"), "1 2");
        self.write(&format!("testdata/{id}/1.out"), "3");
    }
}

#[test]
fn all_are_judged_and_the_failures_come_last() {
    let folder = TempCheckout::empty();
    folder.write("01000/1463 - 1로 만들기.rs", THREE);
    folder.write("silver/q11651.py", "print(4)");
    folder.write("silver/2000.py", "(");
    folder.write("silver/3000.py", "");
    folder.write("testdata/2000/problem.toml", "draft = true");
    folder.judge(&["test"]).exits(2).says("nothing was judged");
    for id in ["1463", "11651", "2000", "4000"] {
        folder.expect_three(id);
    }
    let output = folder.judge(&["test"]).exits(1);
    let last = output.stdout.lines().last().unwrap();
    assert!(last.starts_with("  WA  11651") && last.ends_with("q11651.py  on 1"), "{last}");
    output
        .says("1 draft left out: 2000")
        .says("1 solution with no cases: 3000")
        .says("1 problem with no solution: 4000");

    folder.write("silver/q11651.py", "print(3)");
    folder.judge(&["test"]).verdict("AC").says("2 solutions passed");
    folder.judge(&["test", "2000"]).verdict("CE");
    folder.write("src/bin/p5000.rs", THREE);
    folder.judge(&["test"]).exits(2).says("problem 5000 has no cases: run `boj-judge add");
}

#[test]
fn a_problem_may_have_several_solutions() {
    let folder = TempCheckout::empty();
    folder.expect_three("1753");
    folder.write("a/1753.rs", THREE);
    folder.write("b/1753_spfa.py", "print(4)");
    let url = "https://www.acmicpc.net/problem/1753";
    folder.judge(&["test", url]).exits(1).says("AC (").says("1 of 2 solutions");
    for command in ["run", "export", "stress", "bench"] {
        folder.judge(&[command, "1753"]).exits(2).says("1753.rs\n").says("1753_spfa.py\n");
    }
    folder.write("src/bin/p1753.rs", THREE);
    let output = folder.judge(&["test", "1753"]).verdict("AC").says("also solved by");
    assert!(!output.stdout.contains("spfa"), "{}", output.stdout);
    assert_eq!(folder.judge(&["export", url]).exits(0).stdout, THREE);
}

#[test]
fn a_solution_is_built_in_its_own_package() {
    let folder = TempCheckout::empty();
    folder.expect_three("1107");
    let version = format!("version = '0.0.{}'", fastrand::u32(..));
    folder.write(
        "Cargo.toml",
        "[workspace]\nmembers = ['p1107', 'shared']\npackage.edition = '2024'",
    );
    folder.write("shared/Cargo.toml", format!("[package]\nname = 'shared'\n{version}"));
    folder.write("shared/src/lib.rs", "pub fn three() -> u8 { 3 }");
    let member = "[package]\nname = 'p1107'\nedition.workspace = true";
    folder.write(
        "p1107/Cargo.toml",
        format!("{member}\n{version}\n[dependencies]\nshared.path = '../shared'"),
    );
    folder.write("p1107/src/main.rs", "fn main() { println!(\"{}\", shared::three()) }");
    folder.judge(&["test", "1107"]).verdict("AC");
    assert_eq!(paste_and_run(&folder.judge(&["export", "1107"]).exits(0).stdout, ""), "3\n");
    folder.judge(&["list"]).says("main.rs  AC");
    folder.write("shared/src/lib.rs", "pub fn three() -> u8 { 4 }");
    folder.judge(&["list"]).says("main.rs  changed");
    folder.judge(&["test"]).exits(1);

    // Only before 2024 may this be a name.
    folder.write("p1107/src/main.rs", "fn main() { let gen = 3; println!(\"{gen}\") }");
    folder.judge(&["test", "1107"]).verdict("CE");
    folder.judge(&["export", "1107"]).exits(1);
    folder.judge(&["test", "1107", "--lang", "rust2021"]).verdict("AC");
}

#[test]
fn new_starts_from_the_users_template_and_makes_no_second_file_unasked() {
    let folder = TempCheckout::empty();
    folder.judge(&["new", "1000"]).exits(0).says("`boj-judge add 1000`");
    assert!(folder.read("1000.rs").contains("struct Scanner"));
    folder.judge(&["new", "1000"]).refuses("1000.rs already exists");

    folder.write("template.rs", "\u{feff}// PROBLEM_HEADING (PROBLEM_ID)");
    folder.judge(&["new", "1000", "other/q1000.rs"]).exits(0);
    assert_eq!(
        folder.read("other/q1000.rs"),
        "// BOJ 1000: <https://www.acmicpc.net/problem/1000> (1000)"
    );
    folder.judge(&["new", "1001", "other/mine.rs"]).refuses("would not be found");

    folder.write("start.py", "print(PROBLEM_ID)");
    folder
        .judge(&[
            "new",
            "https://codeforces.com/contest/954/problem/G",
            "cf",
            "--template",
            "start.py",
        ])
        .exits(0);
    assert!(folder.path("cf/954G.py").exists());
    assert!(folder.read("testdata/954G/problem.toml").contains("codeforces.com"));
    folder.judge(&["new", "1002", "1002.c", "--template", "start.py"]).refuses("cannot start from");
}

#[test]
fn add_numbers_a_case_and_run_saves_one() {
    let folder = TempCheckout::empty();
    folder.write("1000.py", "print(sum(map(int, input().split())))");
    for _ in 0..2 {
        Output::of(&mut folder.command(&["add", "1000.py"]), "1 2\n.\n3\n").exits(0);
    }
    assert_eq!(folder.read("testdata/1000/2.out"), "3\n");
    let save =
        |name, input| Output::of(&mut folder.command(&["run", "1000", "--save", name]), input);
    assert_eq!(
        save("big", "20 22").exits(0).says("the answer is unchecked").stdout.trim_end(),
        "42"
    );
    assert_eq!(folder.read("testdata/1000/big.out"), "42\n");
    save("big", "1 1").refuses(&format!(
        "big.in and {}; nothing",
        Path::new("testdata").join("1000").join("big.out").display()
    ));
    save("crash", "x").exits(1).says("Nothing was stored");
    assert!(!folder.path("testdata/1000/crash.in").exists());
}

#[test]
fn help_names_the_command_that_the_user_has() {
    let folder = TempCheckout::empty();
    folder.write("Cargo.toml", "[package]\nname = 'mine'");
    folder.judge(&["test", "--help"]).says("boj-judge test").never_says("cargo judge");
    folder.judge(&["new", "1000", "--crates"]).exits(0).never_says("cargo judge");
    assert!(folder.read("src/bin/p1000.rs").contains("`boj-judge export 1000`"));
    TempCheckout::new().judge(&["test", "--help"]).says("cargo judge test");
}
