//! Starting a problem and storing its samples.

use crate::support::{Output, TempCheckout};

#[test]
fn either_template_is_judged_with_no_other_edit() {
    let checkout = TempCheckout::new();
    checkout.write("in.txt", "\u{feff}1 2\r\n");
    checkout.write("out.txt", "3");
    for new in [&["new", "1000"][..], &["new", "1001", "--crates"]] {
        checkout.judge(new).exits(0);
        checkout.judge(&["test", new[1]]).refuses("cargo judge add");
        checkout
            .judge(&["add", new[1], "basic", "--input", "in.txt", "--output", "out.txt"])
            .exits(0);
        checkout.judge(&["test", new[1]]).verdict("AC");
    }
    assert_eq!(checkout.read("testdata/1000/basic.in"), "1 2\n");
}

#[test]
fn a_sample_can_be_pasted() {
    let checkout = TempCheckout::new();
    let paste = |name, text| Output::of(&mut checkout.command(&["add", "1181", name]), text);
    paste("pasted", "2\r\n\r\nb\r\na\r\n.\r\na\r\nb").exits(0);
    assert_eq!(checkout.read("testdata/1181/pasted.in"), "2\n\nb\na\n");
    assert_eq!(checkout.read("testdata/1181/pasted.out"), "a\nb\n");
    paste("half", "1\na\n").exits(2).says("nothing was stored");
    assert!(!checkout.path("testdata/1181/half.in").exists());
}

#[test]
fn nothing_is_overwritten() {
    let checkout = TempCheckout::new();
    checkout.write("src/bin/p7.rs", "mine");
    checkout.judge(&["new", "7"]).refuses("already exists");
    checkout.write("testdata/8/problem.toml", "title = 'mine'");
    checkout.judge(&["new", "8"]).exits(0);
    checkout.write("testdata/8/a.out", "mine");
    checkout
        .judge(&["add", "8", "A", "--input", "Cargo.toml", "--output", "Cargo.toml"])
        .refuses("already");
    for file in ["src/bin/p7.rs", "testdata/8/problem.toml", "testdata/8/a.out"] {
        assert!(checkout.read(file).contains("mine"), "{file}");
    }
}

#[test]
fn no_name_leaves_its_folder() {
    let checkout = TempCheckout::new();
    for name in ["../x", "..", "a/b", "a\\b", "/x", "c:x", ".hidden", "", "NUL", "com1.a"] {
        checkout.judge(&["add", "1181", name]).refuses("cannot name a case");
        checkout.judge(&["new", name]).refuses("not a problem ID");
    }
}

#[test]
fn a_sample_that_the_checker_cannot_use_is_refused() {
    let checkout = TempCheckout::new();
    let output = Output::of(&mut checkout.command(&["add", "5213", "bad"]), "1\n1 1\n.\n2\n1 2\n");
    output.exits(2).says("there is no tile 2");
}
