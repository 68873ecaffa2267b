//! Starting a problem and storing its samples.

use crate::support::{fixture, Output, TempCheckout};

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

#[test]
fn new_does_not_break_cargo() {
    let checkout = TempCheckout::new();
    checkout.write("src/bin/p1002/main.rs", "fn main() {}");
    checkout.write("src/bin/p954G.rs", "fn main() {}");
    for id in ["1002", "p1002", "954g"] {
        checkout.judge(&["new", id]).refuses("already exists");
    }
    checkout.judge(&["new", "build"]).refuses("cargo forbids");
    checkout.write("testdata/1002/a.in", "");
    checkout.write("testdata/1002/a.out", "");
    checkout.judge(&["test", "1002"]).verdict("AC");
}

#[test]
fn a_sample_with_a_line_of_only_a_dot_needs_another_end() {
    let checkout = TempCheckout::new();
    let grid = std::fs::read(fixture("own-problems/grid_with_dots.txt")).unwrap();
    let output = Output::of(&mut checkout.command(&["add", "1", "a"]), grid);
    output.exits(2).says("nothing was stored").says("--end END");
    assert!(!checkout.path("testdata/1").exists());

    Output::of(&mut checkout.command(&["add", "1", "a", "--end", "END"]), ".\n#\nEND\n.\n")
        .exits(0);
    Output::of(&mut checkout.command(&["add", "1", "b"]), "(\n .\n.\nno\n.\n\n").exits(0);
    let stored = ["a.in", "a.out", "b.in"].map(|name| checkout.read(&format!("testdata/1/{name}")));
    assert_eq!(stored, [".\n#\n", ".\n", "(\n .\n"]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_add_that_is_cut_short_leaves_no_part_of_a_case() {
    let folder = TempCheckout::empty();
    folder.write("small", "1");
    folder.write("large", "1 2\n".repeat(5000));
    let add = ["add", "1", "a", "--input", "small", "--output", "large"];
    assert_ne!(folder.judge_under(&["prlimit", "--fsize=4000"], &add).code, Some(0));
    assert!(!folder.path("testdata/1/a.in").exists() && !folder.path("testdata/1/a.out").exists());
    folder.judge(&add).exits(0);
}

/// In place of a paste: waits until the judge asks for more.
#[cfg(target_os = "linux")]
const PROMPT: &str = "";

/// Pastes at a terminal.
/// Returns the exit code, and what was left for the shell to read.
#[cfg(target_os = "linux")]
fn paste_at_a_terminal(checkout: &TempCheckout, pastes: &[&str]) -> (Option<i32>, String) {
    use std::io::{BufRead, BufReader, Write};
    use std::os::fd::FromRawFd;
    use std::{fs::File, process::Stdio, ptr::null_mut};

    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: on success, openpty stores two new descriptors that nothing else owns.
    let (mut keyboard, terminal) = unsafe {
        assert_eq!(
            libc::openpty(&mut keyboard, &mut terminal, null_mut(), null_mut(), null_mut()),
            0
        );
        (File::from_raw_fd(keyboard), File::from_raw_fd(terminal))
    };
    let mut command = checkout.command(&["add", "1", "a"]);
    command.stdin(terminal.try_clone().unwrap()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut judge = command.spawn().unwrap();
    let mut prompts = BufReader::new(judge.stderr.take().unwrap());
    let mut first_prompt = String::new();
    prompts.read_line(&mut first_prompt).unwrap();
    assert!(first_prompt.contains("--end END"), "{first_prompt}");
    for paste in pastes {
        match *paste {
            PROMPT => assert!(prompts.read_line(&mut String::new()).unwrap() > 0),
            _ => keyboard.write_all(paste.as_bytes()).unwrap(),
        }
    }
    let code = judge.wait().unwrap().code();
    keyboard.write_all(b"\n").unwrap();
    (code, BufReader::new(terminal).lines().next().unwrap().unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_no_part_of_a_paste_reaches_the_shell() {
    let checkout = TempCheckout::empty();
    for pastes in [&[".\n#\n.\nls\nls\n"][..], &["1\n.\n#\n.\nls"], &["2 1\n.\n#\n", PROMPT, ".\n"]]
    {
        assert_eq!(paste_at_a_terminal(&checkout, pastes), (Some(2), String::new()), "{pastes:?}");
    }
    assert_eq!(paste_at_a_terminal(&checkout, &["1 2\n", ".\n", PROMPT, "3\n", ".\n"]).0, Some(0));
    assert_eq!(checkout.read("testdata/1/a.out"), "3\n");
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_a_long_line_is_whole_and_backspace_erases() {
    let (checkout, long) = (TempCheckout::empty(), "9".repeat(5000));
    assert_eq!(paste_at_a_terminal(&checkout, &[&format!("{long}\n.\n1가\x7f2\n.\n")]).0, Some(0));
    assert_eq!(
        [checkout.read("testdata/1/a.in"), checkout.read("testdata/1/a.out")],
        [long + "\n", "12\n".into()]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_ctrl_d_ends_either_part() {
    let folder = TempCheckout::empty();
    assert_eq!(paste_at_a_terminal(&folder, &["1 2\n\x04", PROMPT, "3\n\x04"]).0, Some(0));
    assert_eq!(
        ["in", "out"].map(|half| folder.read(&format!("testdata/1/a.{half}"))),
        ["1 2\n", "3\n"]
    );
}

#[test]
fn two_adds_that_wait_at_once_are_both_stored() {
    use std::io::Write;

    let folder = TempCheckout::empty();
    let mut first =
        folder.command(&["add", "1000"]).stdin(std::process::Stdio::piped()).spawn().unwrap();
    // This is more than a pipe holds, so once it is written the first has begun to read.
    let mut paste = first.stdin.take().unwrap();
    paste.write_all("1\n".repeat(1 << 19).as_bytes()).unwrap();
    Output::of(&mut folder.command(&["add", "1000"]), "2\n.\nsecond\n").exits(0);
    paste.write_all(b".\nfirst\n").unwrap();
    drop(paste);
    assert!(first.wait().unwrap().success());
    assert_eq!(
        ["1", "2"].map(|name| folder.read(&format!("testdata/1000/{name}.out"))),
        ["second\n", "first\n"]
    );
}

#[test]
fn an_answer_that_git_ignores_gets_a_warning() {
    let folder = TempCheckout::empty();
    folder.git(&["init"]);
    let add = || Output::of(&mut folder.command(&["add", "1000"]), "1 2\n.\n3\n").exits(0);
    folder.write(".gitignore", "*.out\n");
    add().says("warning: git ignores 1.out in testdata");
    folder.write(".gitignore", "*.out\n!/testdata/**\n");
    add().never_says("warning");
}

#[test]
fn new_makes_no_rust_file_that_cannot_be_built() {
    let folder = TempCheckout::empty();
    folder.judge(&["new", "1000", "--crates"]).refuses("run `cargo init --lib --name solutions`");
    folder.judge(&["new", "abc300_a", "--crates"]).exits(0);
    folder.write("Cargo.toml", "[workspace]\nmembers = ['one', 'two']");
    for name in ["one", "two"] {
        folder.write(&format!("{name}/Cargo.toml"), format!("[package]\nname = '{name}'"));
    }
    for command in [&["new", "1000"][..], &["listen", "--port", "0"]] {
        folder.judge(command).refuses("such as one/src/bin");
    }
    folder.judge_in("two", &["new", "1000", "--crates"]).exits(0).says("`cargo add itertools");
    assert!(folder.path("two/src/bin/p1000.rs").exists());
}

#[test]
fn new_says_when_the_editor_will_not_see_its_file() {
    let folder = TempCheckout::empty();
    let note = "rust-analyzer will not see";
    folder.judge(&["new", "1000"]).exits(0).says(note).says("`cargo init --lib --name solutions`");
    folder.judge(&["new", "1001", "1001.py"]).exits(0).never_says(note);
    let manifest = "[package]\nname = 'a'\n[[bin]]\nname = 'b'\npath = 'gold/1004.rs'";
    folder.write("Cargo.toml", manifest);
    folder.judge(&["new", "1002", "--crates"]).exits(0).never_says(note);
    assert!(folder.read("src/bin/p1002.rs").contains("BOJ has no crates: submit"));
    folder.judge(&["new", "1003", "gold"]).exits(0).says(note).never_says("cargo init");
    folder.judge(&["new", "1004", "gold"]).exits(0).never_says(note);
    assert_eq!(folder.read("Cargo.toml"), manifest);
}
