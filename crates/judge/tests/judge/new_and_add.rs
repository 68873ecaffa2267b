//! Starting a problem and storing its samples.

use crate::support::{Said, Sandbox};

#[test]
fn either_template_is_judged_with_no_other_edit() {
    let sandbox = Sandbox::new();
    sandbox.write("in.txt", "\u{feff}1 2\r\n");
    sandbox.write("out.txt", "3");
    for new in [&["new", "1000"][..], &["new", "1001", "--crates"]] {
        sandbox.judge(new).exits(0);
        sandbox.judge(&["test", new[1]]).refuses("cargo judge add");
        sandbox
            .judge(&["add", new[1], "basic", "--input", "in.txt", "--output", "out.txt"])
            .exits(0);
        sandbox.judge(&["test", new[1]]).verdict("AC");
    }
    assert_eq!(sandbox.read("testdata/1000/basic.in"), "1 2\n");
}

#[test]
fn a_sample_can_be_pasted() {
    let sandbox = Sandbox::new();
    let paste = |name, text| Said::by(&mut sandbox.command(&["add", "1181", name]), text);
    paste("pasted", "2\r\n\r\nb\r\na\r\n.\r\na\r\nb").exits(0);
    assert_eq!(sandbox.read("testdata/1181/pasted.in"), "2\n\nb\na\n");
    assert_eq!(sandbox.read("testdata/1181/pasted.out"), "a\nb\n");
    paste("half", "1\na\n").exits(2).says("nothing was stored");
    assert!(!sandbox.path("testdata/1181/half.in").exists());
}

#[test]
fn nothing_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("src/bin/p7.rs", "mine");
    sandbox.judge(&["new", "7"]).refuses("already exists");
    sandbox.write("testdata/8/problem.toml", "title = 'mine'");
    sandbox.judge(&["new", "8"]).exits(0);
    sandbox.write("testdata/8/a.out", "mine");
    sandbox
        .judge(&["add", "8", "A", "--input", "Cargo.toml", "--output", "Cargo.toml"])
        .refuses("already");
    for file in ["src/bin/p7.rs", "testdata/8/problem.toml", "testdata/8/a.out"] {
        assert!(sandbox.read(file).contains("mine"), "{file}");
    }
}

#[test]
fn no_name_leaves_its_folder() {
    let sandbox = Sandbox::new();
    for name in ["../x", "..", "a/b", "a\\b", "/x", "c:x", ".hidden", "", "NUL", "com1.a"] {
        sandbox.judge(&["add", "1181", name]).refuses("cannot name a case");
        sandbox.judge(&["new", name]).refuses("not a problem ID");
    }
}

#[test]
fn a_sample_that_the_checker_cannot_use_is_refused() {
    let sandbox = Sandbox::new();
    let said = Said::by(&mut sandbox.command(&["add", "5213", "bad"]), "1\n1 1\n.\n2\n1 2\n");
    said.exits(2).says("there is no tile 2");
}
