//! Which problem and which file an argument means.

use crate::collection::THREE;
use crate::support::{Output, TempCheckout};

const FOUR: &str = "fn main() { println!(\"4\") }";

impl TempCheckout {
    /// Pastes the case whose answer is 3, from a folder inside.
    pub fn add_in(&self, folder: &str, argument: &str) -> Output {
        let mut add = self.command(&["add", argument]);
        Output::of(add.current_dir(self.path(folder)), "1 2\n.\n3\n")
    }
}

#[test]
fn a_word_judges_the_very_file_that_it_names() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("src/bin/p1000.rs", THREE);
    folder.write("src/bin/drafts/p1000_fast.rs", FOUR);
    for word in ["p1000_fast", "1000_fast"] {
        folder.judge(&["test", word]).verdict("WA").says("p1000_fast.rs");
    }
    for word in ["1000", "p1000", "boj1000", "q01000", "https://boj.kr/1000"] {
        folder.judge(&["test", word]).verdict("AC");
    }
    for command in ["test", "run", "export", "stress", "bench"] {
        folder.judge(&[command, "p1000_tpyo"]).refuses("p1000_fast");
    }
    folder.judge(&["test", "euler1000"]).refuses("unknown problem euler1000");
}

#[test]
fn add_takes_any_other_word_as_it_stands() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("1000.rs", THREE);
    for id in ["euler1000", "contest_1000_3"] {
        folder.add_in("", id).exits(0);
        assert_eq!(folder.read(&format!("testdata/{id}/1.out")), "3\n");
    }
    assert!(!folder.path("testdata/1000/2.in").exists());
}

#[test]
fn one_name_in_two_folders_is_two_problems() {
    let folder = TempCheckout::empty();
    for name in ["a", "sum"] {
        let [first, second] = [1, 2].map(|week| format!("week{week}/{name}.py"));
        folder.write(&first, "print(3)");
        folder.write(&second, "print(3)");
        folder.add_in("", &first).exits(0);
        folder.judge(&["test", &first]).verdict("AC");
        folder.judge(&["test", &second]).refuses("has no cases");
        folder.judge(&["test", name]).exits(2).says("could mean several problems");
    }
}

#[test]
fn cases_under_a_bare_name_serve_while_one_folder_claims_them() {
    let folder = TempCheckout::empty();
    folder.expect_three("a");
    folder.write("week1/a.py", "print(3)");
    folder.judge(&["test", "week1/a.py"]).verdict("AC");
    folder.judge(&["test", "a"]).verdict("AC");
    folder.write("week2/a.py", "print(3)");
    folder.judge(&["test", "week2/a.py"]).exits(2).says("has no cases").says("to testdata/week2-a");
    folder.judge(&["list"]).says("move it to testdata/week1-a");
    folder.judge(&["test", "a", "week2/a.py"]).verdict("AC");
}

#[test]
fn in_a_contests_folder_of_a_git_repository_a_letter_is_its_task() {
    let folder = TempCheckout::empty();
    folder.git(&["init"]);
    for (file, printed) in [("abc300/a", 3), ("abc300/b", 3), ("abc301/a", 4)] {
        folder.write(&format!("{file}/main.py"), format!("print({printed})"));
    }
    folder.add_in("abc300", "a").exits(0);
    folder.add_in("abc300/a", "b").exits(0);
    folder.add_in("abc301/a", "main.py").exits(0);
    assert!(folder.path("testdata/abc300_b/1.in").exists());
    folder.judge_in("abc300", &["test", "a"]).verdict("AC").says("abc300_a");
    folder.judge_in("abc301", &["test", "A"]).verdict("WA").says("abc301_a");
    folder.judge(&["test", "abc300"]).verdict("AC").says("2 solutions passed");
    folder.judge_in("abc300", &["test", "."]).verdict("AC").says("2 solutions passed");
    folder.judge(&["test", "a"]).exits(2).says("could mean several problems");
    folder.judge_in("abc301", &["new", "c"]).exits(0).says("abc301_c");
}

#[test]
fn a_home_folder_under_git_is_no_root() {
    let home = TempCheckout::empty();
    home.git(&["init"]);
    home.write("mine/1000.py", "");
    let mut add = home.command(&["add", "1000"]);
    add.current_dir(home.path("mine"))
        .envs(["HOME", "USERPROFILE"].map(|key| (key, home.path(""))));
    Output::of(&mut add, "1\n.\n1\n").exits(0);
    assert!(home.path("mine/testdata/1000").exists());
}

#[test]
fn list_says_what_it_leaves_out_and_what_it_may_have_merged() {
    let folder = TempCheckout::empty();
    for file in ["1850/a.py", "1850/b.py", "notes/scratch.py", "inner/testdata/1/1.in"] {
        folder.write(file, "");
    }
    (folder.judge(&["list"]).exits(0))
        .says("1 source file names no problem: see `boj-judge list --unnamed`")
        .says("under a folder called codeforces")
        .says("1.in (nothing tells whose they are");
    assert!(folder.judge(&["list", "--unnamed"]).stdout.trim_end().ends_with("scratch.py"));
    folder.add_in("", "1850/b.py").exits(0).says("under a folder called codeforces");
}

/// With a namespace of its own, even root is held to the files' modes.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs `unshare --user`, as in .ci/run"]
fn a_folder_that_is_locked_is_named() {
    use std::os::unix::fs::PermissionsExt;

    let folder = TempCheckout::only_a_plus_b();
    folder.write("1.py", "print(3)");
    folder.write("locked/1000.py", "");
    let set_mode = |name, mode| {
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap()
    };
    let judge =
        |args| folder.judge_under(&["unshare", "--user", "env", "-u", "CARGO_TARGET_DIR"], args);
    set_mode("locked", 0o000);
    set_mode("", 0o555);
    let (listed, tested) = (judge(&["list"]), judge(&["test", "1"]));
    set_mode("", 0o755);
    set_mode("locked", 0o755);
    listed.exits(0).says("warning: cannot list locked").says("1.py");
    tested.exits(2).says("cannot create").says("target");
}

#[test]
fn new_and_add_read_a_word_alike() {
    let folder = TempCheckout::empty();
    folder.add_in("", "boj1000").exits(0);
    folder.judge(&["new", "boj1000"]).exits(0);
    assert_eq!(folder.judge(&["list"]).says("1000.rs").stdout.lines().count(), 1);
    assert!(!folder.path("testdata/boj1000").exists());

    folder.judge(&["new", "1000_spfa"]).exits(0);
    folder.judge(&["test", "1000_spfa"]).exits(2).says("problem 1000_spfa has no cases");
}

#[test]
fn a_solution_that_the_default_hides_is_named() {
    let folder = TempCheckout::empty();
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    folder.expect_three("1152");
    folder.judge(&["new", "1152"]).exits(0);
    folder.judge(&["test", "1152"]).never_says("also solved");
    folder.judge(&["new", "1152", "1152.py"]).exits(0);
    folder.write("1152.py", "print(3)");
    for command in ["test", "run", "export"] {
        folder.judge(&[command, "1152"]).says("1152 is also solved by 1152.py");
    }
    for named in [&["test", "1152.py"][..], &["test", "1152", "1152.py"]] {
        folder.judge(named).verdict("AC").says("1152: 1152.py").never_says("also solved");
    }
}
