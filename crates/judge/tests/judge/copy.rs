//! `--copy`, with a script in the place of the desktop's clipboard.
#![cfg(target_os = "linux")]

use crate::running::Running;
use crate::support::{Output, TempCheckout};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

const WITH_A_MODULE: &str = "mod n;\nfn main() { print!(\"{}\", n::N) }";

fn with_a_clipboard() -> TempCheckout {
    let folder = TempCheckout::empty();
    install(&folder, "wl-copy", "cat > \"$0.text\"");
    folder.write(".tools/wl-copy.text", "");
    folder.expect_three("1000");
    folder.expect_three("1001");
    folder
}

fn install(folder: &TempCheckout, tool: &str, script: &str) {
    let file = format!(".tools/{tool}");
    folder.write(&file, format!("#!/bin/sh\n{script}"));
    std::fs::set_permissions(folder.path(&file), PermissionsExt::from_mode(0o755)).unwrap();
}

fn judge(folder: &TempCheckout, args: &[&str]) -> Command {
    let mut command = folder.command(args);
    let inherited = std::env::var("PATH").unwrap();
    command.env("PATH", format!("{}:{inherited}", folder.path(".tools").display()));
    command
}

fn clipboard(folder: &TempCheckout) -> String {
    folder.read(".tools/wl-copy.text")
}

#[test]
fn only_one_solution_that_has_not_failed_any_of_its_cases_is_copied() {
    let folder = with_a_clipboard();
    let test =
        |args: &[&str]| Output::of(&mut judge(&folder, &[&["test", "--copy"], args].concat()), "");
    folder.write("1000.py", "print(4)");
    folder.write("1001.py", "\u{feff}print(3)");
    test(&["1000"]).verdict("WA").says("Nothing has been copied.");
    test(&["1001", "--case", "1"]).verdict("AC").says("Nothing has been copied.");
    test(&[]).refuses("--copy takes one solution");
    assert_eq!(clipboard(&folder), "");

    test(&["1001"]).verdict("AC").says("Last copied: 1001.py, unchanged since. It is AC.\n");
    assert_eq!(clipboard(&folder), "print(3)");
    folder.write("testdata/1000/problem.toml", "many_answers = true");
    test(&["1000"]).exits(2).says("Last copied: 1000.py, unchanged since. It is unchecked.");
    assert_eq!(clipboard(&folder), "print(4)");
    test(&["1001", "--lang", "pypy3"]).says("It is AC. Submit it as PyPy3.");
    folder.write("1001_second.py", "print(3)");
    test(&["1001"]).refuses("--copy takes one solution");
}

#[test]
fn under_debug_the_usual_export_is_copied() {
    let folder = with_a_clipboard();
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nversion = '0.0.0'\nedition = '2021'");
    folder.make_the_package_unique("version = '0.0.0'");
    folder.put_fixture("export/debug_macro/lib.rs", "src/lib.rs");
    folder.write("1000.rs", "fn main() { mine::debug!(1); print!(\"3\") }");
    let output = Output::of(&mut judge(&folder, &["test", "1000", "--debug", "--copy"]), "");
    let output = output.verdict("AC").says("writes to stderr").says("passed in both builds");
    assert_eq!(output.stdout.matches("AC (").count(), 1);
    assert_eq!(clipboard(&folder), folder.judge(&["export", "1000"]).exits(0).stdout);
}

#[test]
fn under_debug_a_failure_in_either_build_is_not_copied() {
    let folder = with_a_clipboard();
    let test = |file: &str, source: &str| {
        folder.write(file, source);
        let output = Output::of(&mut judge(&folder, &["test", file, "--debug", "--copy"]), "");
        assert_eq!(clipboard(&folder), "");
        output.says("Nothing has been copied.").never_says("AC (")
    };
    let counts_in_an_assertion = "fn main() {
        let mut set = std::collections::HashSet::new();
        for x in 0..3 { debug_assert!(set.insert(x)); }
        print!(\"{}\", set.len())
    }";
    test("1000.rs", counts_in_an_assertion).verdict("WA").says("passed in the ordinary build");
    test("1000.rs", "fn main() { debug_assert!(false); print!(\"3\") }")
        .verdict("RE")
        .says("passed in the debug build")
        .never_says("ordinary");
    test("1000.rs", "fn main() { #[cfg(debug_assertions)] missing(); }")
        .verdict("CE")
        .says("in the debug build");

    // It goes by its own CPU time, which is past the limit and well within four times that.
    folder.write("testdata/1001/problem.toml", "time_limit_seconds = 1");
    let slow = "#include <cstdio>\n#include <ctime>
        int main() { while (clock() < 1.2 * CLOCKS_PER_SEC) {} puts(\"3\"); }";
    test("1001.cpp", slow).verdict("TLE").says("(1 s, 256 MB), the ordinary build");
    let needs_the_checks = "#ifndef _GLIBCXX_ASSERTIONS\n#error no checks\n#endif
        #include <cstdio>\nint main() { puts(\"3\"); }";
    test("1001.cpp", needs_the_checks).verdict("CE").says("in the ordinary build");
}

#[test]
fn with_no_clipboard_the_verdict_stands() {
    let folder = TempCheckout::only_a_plus_b();
    folder.write("1.py", "print(3)");
    let mut command = folder.command(&["test", "1", "--copy"]);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("XDG_RUNTIME_DIR");
    Output::of(&mut command, "").verdict("AC").says("warning: 1.py was not copied: no clipboard");
}

#[test]
fn each_round_of_a_watch_ends_with_what_the_clipboard_holds() {
    let folder = with_a_clipboard();
    folder.write("n.rs", "pub const N: u8 = 3;");
    let watch = Running::of(&mut judge(&folder, &["test", "--watch", "--copy"]));
    watch.comes("Nothing has been copied.");
    folder.write("1000.rs", WITH_A_MODULE);
    watch.comes("Last copied: 1000.rs, unchanged since.");
    let export = folder.judge(&["export", "1000"]).exits(0).says("const N").stdout;
    assert_eq!(clipboard(&folder), export);

    folder.write("1001.py", "print(4)");
    watch.comes("So far: 1000 AC, 1001 WA");
    watch.comes("Last copied: 1000.rs, unchanged since.");
    folder.write("n.rs", "pub const N: u8 = 4;");
    watch.comes("Last copied: 1000.rs, which has CHANGED since.");

    folder.write(".new/1000.py", "print(3)");
    folder.write(".new/1001.py", "print(3)");
    std::fs::rename(folder.path(".new"), folder.path("both")).unwrap();
    assert_eq!(watch.until_at_rest(&folder).matches("AC (").count(), 2);
    assert_eq!(clipboard(&folder), export);
}

#[test]
fn the_last_line_follows_the_verdict_of_the_copy() {
    let folder = with_a_clipboard();
    let watch = Running::of(&mut judge(&folder, &["test", "--watch", "--copy"]));
    watch.comes("Nothing has been copied.");
    folder.write("1000.py", "print(3)");
    watch.comes("Last copied: 1000.py, unchanged since. It is AC.");
    folder.write("testdata/1000/2.in", "5 5");
    watch.comes("Last copied: 1000.py, unchanged since. It was AC, and has no verdict now.");
    folder.write("testdata/1000/2.out", "10");
    watch.comes("Last copied: 1000.py, unchanged since. It is now WA.");
    folder.write("1000.py", "print(");
    watch.comes("Last copied: 1000.py, which has CHANGED since. The copy was WA.");
}

#[test]
fn the_tool_is_out_of_reach_of_ctrl_c_and_one_that_hangs_is_passed_over() {
    let folder = with_a_clipboard();
    folder.write("1000.py", "print(3)");
    let test = || Output::of(&mut judge(&folder, &["test", "1000", "--copy"]), "").verdict("AC");
    install(&folder, "wl-copy", "sleep 3000");
    install(&folder, "xclip", "exit 1");
    install(&folder, "xsel", "exit 1");
    test().says("1000.py was not copied: wl-copy hangs");

    // The fifth field is the process group.
    install(
        &folder,
        "xclip",
        "cat > /dev/null; echo $$ $(cut -d ' ' -f 5 /proc/$$/stat) > \"$0.text\"",
    );
    test().says("Last copied: 1000.py");
    let printed = folder.read(".tools/xclip.text");
    let (process, group) = printed.trim().split_once(' ').unwrap();
    assert_eq!(process, group);
}
