//! A problem is built, timed and compared by the rules of its own site.

use crate::support::{fixture, Output, TempCheckout};
use std::process::Command;

const BOJ: &str = "1000";
const ATCODER: &str = "abc300_a";
const CODEFORCES: &str = "1850A";

/// Each site's problem has one case, with this answer.
fn three_sites(answers: [&str; 3]) -> TempCheckout {
    let folder = TempCheckout::empty();
    for (id, answer) in [BOJ, ATCODER, CODEFORCES].into_iter().zip(answers) {
        folder.write(&format!("testdata/{id}/1.in"), "");
        folder.write(&format!("testdata/{id}/1.out"), answer);
    }
    folder
}

#[track_caller]
fn assert_verdicts(folder: &TempCheckout, file: &str, verdicts: [&str; 3]) {
    for (id, verdict) in [BOJ, ATCODER, CODEFORCES].into_iter().zip(verdicts) {
        folder.judge(&["test", id, file]).verdict(verdict);
    }
}

#[test]
fn only_boj_gives_extras_and_the_heading_names_any_other_site() {
    let folder = three_sites(["3"; 3]);
    folder.write("x.py", "print(3)");
    let test = |id| folder.judge(&["test", id, "x.py"]).verdict("AC");
    test(BOJ).says("(8 s, 544 MB)\n");
    test(ATCODER).says("(2 s, 1024 MB) on AtCoder\n");
    test(CODEFORCES).says("(2 s, 256 MB) on Codeforces\n");
    folder.write("testdata/abc300_a/problem.toml", "extra_time = true");
    test(ATCODER).says("(8 s, 1024 MB) on AtCoder\n");
    folder.write("testdata/1850A/problem.toml", "url = 'https://www.acmicpc.net/problem/1850'");
    test(CODEFORCES).says("(8 s, 544 MB)\n");
    folder.write("testdata/1850A/problem.toml", "url = 'https://open.kattis.com/problems/a'");
    test(CODEFORCES).says("(2 s, 256 MB)\n");
}

#[test]
fn the_shipped_generators_serve_only_boj() {
    let folder = TempCheckout::empty();
    folder.write("1181.py", "print(3)");
    folder.expect_three("1181");
    folder.write("testdata/1181/problem.toml", "url = 'http://poj.org/problem?id=1181'");
    folder.judge(&["test", "1181"]).verdict("AC").says("1 of 1");
}

#[test]
fn rust_gets_the_sites_cfg_and_edition() {
    let folder = three_sites(["false false", "true false", "false true"]);
    folder.write("x.rs", r#"fn main() { print!("{} {}", cfg!(atcoder), cfg!(ONLINE_JUDGE)) }"#);
    assert_verdicts(&folder, "x.rs", ["AC"; 3]);

    let folder = three_sites([""; 3]);
    folder.write("x.rs", "fn main() { let gen = 1; assert!(gen > 0) }");
    assert_verdicts(&folder, "x.rs", ["AC", "CE", "AC"]);
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    assert_verdicts(&folder, "x.rs", ["AC", "CE", "AC"]);
    let as_written = folder.judge(&["test", ATCODER, "x.rs", "--lang", "rust2021", "--copy"]);
    as_written
        .verdict("AC")
        .says("warning: AtCoder has only Rust 2024")
        .says("Nothing has been copied");

    folder.write("x.rs", "fn main() { if let Some(n) = Some(1) && n > 1 {} }");
    folder.judge(&["test", ATCODER, "x.rs"]).verdict("AC").never_says("warning");
    folder.write("x.rs", "static mut N: u8 = 0;\nfn main() { let _ = unsafe { &N }; }");
    assert_verdicts(&folder, "x.rs", ["AC", "CE", "AC"]);
}

#[test]
fn only_bojs_users_hear_of_its_old_compiler() {
    let folder = three_sites(["true"; 3]);
    let file = fixture("too-new/is_multiple_of.rs");
    folder.judge(&["test", BOJ, &file]).verdict("CE").says("1.73");
    for id in [ATCODER, CODEFORCES] {
        folder.judge(&["test", id, &file]).verdict("AC").never_says("1.73").never_says("warning");
    }
}

#[test]
fn c_gets_the_sites_macros() {
    let folder = three_sites(["ONLINE_JUDGE BOJ", "ONLINE_JUDGE ATCODER", "ONLINE_JUDGE"]);
    let prints = ["ONLINE_JUDGE", "BOJ", "ATCODER"]
        .map(|name| format!("#ifdef {name}\nprintf(\"{name} \");\n#endif\n"));
    folder.write("x.c", format!("#include <stdio.h>\nint main() {{\n{}}}", prints.concat()));
    assert_verdicts(&folder, "x.c", ["AC"; 3]);
}

#[test]
fn a_later_cpp_is_chosen_by_lang_or_by_cxx() {
    let folder = three_sites([""; 3]);
    folder.write("x.cpp", "static_assert(__cplusplus > 202002L);\nint main() {}");
    let test = |more: &[&str], compiler| {
        let mut command = folder.command(&[&["test", ATCODER, "x.cpp"], more].concat());
        Output::of(command.env("CXX", compiler), "")
    };
    test(&[], "g++").verdict("CE").says("--lang c++23");
    test(&["--lang", "c++23"], "g++").verdict("AC");
    test(&[], "g++ -std=c++2b").verdict("AC");
    test(&["--lang", "c++17"], "g++ -std=c++2b").verdict("CE");
    folder.write("x.cpp", "int main() { nope; }");
    test(&[], "g++").verdict("CE").never_says("c++23");
}

#[test]
fn python_gets_the_sites_option() {
    let folder = three_sites(["None", "0", "None"]);
    folder.write("x.py", "import sys\nprint(sys._xoptions.get('int_max_str_digits'))");
    assert_verdicts(&folder, "x.py", ["AC"; 3]);
}

#[test]
fn java_is_of_the_local_release_and_on_codeforces_of_any_class() {
    let folder = three_sites(["1", "true", "true"]);
    let class = |name, more| {
        let print = "System.out.print(System.getProperty(\"ONLINE_JUDGE\"));";
        format!(
            "public class {name} {{ {more} public static void main(String[] a) {{ {print} }} }}"
        )
    };
    folder.write("x.java", class("Watermelon", ""));
    assert_verdicts(&folder, "x.java", ["CE", "CE", "AC"]);
    // Java 12 brought this method.
    folder.write("x.java", class("Main", "String text = \"\".indent(1);"));
    assert_verdicts(&folder, "x.java", ["CE", "AC", "AC"]);
}

#[test]
fn codeforces_compares_tokens_and_a_setting_overrides_any_site() {
    let folder = three_sites(["1 2\n"; 3]);
    folder.write("x.py", "print('\\n1\\n\\n2  ')");
    folder.write("wrong.py", "print('1 2 3')");
    assert_verdicts(&folder, "x.py", ["PE", "PE", "AC"]);
    assert_verdicts(&folder, "wrong.py", ["WA"; 3]);
    for (id, way) in [(BOJ, "tokens"), (ATCODER, "tokens"), (CODEFORCES, "lines")] {
        folder.write(&format!("testdata/{id}/problem.toml"), format!("comparison = '{way}'"));
    }
    assert_verdicts(&folder, "x.py", ["AC", "AC", "PE"]);
}

#[test]
fn test_and_export_refuse_a_source_past_the_sites_size() {
    let folder = three_sites([""; 3]);
    for (id, limit) in [(BOJ, 512 << 10), (ATCODER, 512 << 10), (CODEFORCES, 65_535)] {
        for size in [limit, limit + 1] {
            folder.write(&format!("{id}.rs"), format!("fn main() {{}}{}", "\n".repeat(size - 12)));
            for command in ["test", "export"] {
                let Output { stdout, stderr, .. } =
                    folder.judge(&[command, id]).exits((size > limit).into());
                assert_eq!((stdout + &stderr).contains("takes at most"), size > limit, "{id}");
            }
        }
    }
    folder.write("x.py", "#".repeat(70_000));
    assert_verdicts(&folder, "x.py", ["AC", "AC", "CE"]);
}

#[test]
fn only_atcoder_has_the_python_packages_that_are_installed_here() {
    let folder = three_sites(["3"; 3]);
    let at_home = |mut command: Command| {
        Output::of(command.env("HOME", folder.path("home")).env("APPDATA", folder.path("home")), "")
    };
    let python = if cfg!(windows) { "python" } else { "python3" };
    let asked = folder.inside(Command::new(python), &["-X", "utf8", "-m", "site", "--user-site"]);
    folder.write(&format!("{}/installed.py", at_home(asked).stdout.trim()), "N = 3");
    let test = |id| at_home(folder.command(&["test", id, "x.py"]));

    folder.write("x.py", "def main():\n    from installed import N\n    print(N)\nmain()");
    test(ATCODER).verdict("AC");
    for id in [BOJ, CODEFORCES] {
        test(id)
            .verdict("RE")
            .says("x.py:2: from installed")
            .says("'installed'")
            .says("only the standard library");
    }
    folder.write("x.py", "try: import installed\nexcept ImportError: pass\nprint(3)\nexit()");
    for id in [BOJ, ATCODER, CODEFORCES] {
        test(id).verdict("AC");
    }
}

#[test]
fn what_only_atcoders_edition_refuses_is_told_as_that() {
    let folder = TempCheckout::empty();
    folder.expect_three("abc300_a");
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    let test = |code: &str, options: &[&str]| {
        folder.write("src/bin/abc300_a.rs", format!("fn main() {{ {code}; print!(\"3\") }}"));
        folder.judge(&[&["test", "abc300_a"], options].concat())
    };
    for code in ["[1].iter().enumerate().find(|(_, &x)| x > 0)", "let gen = 1"] {
        let advice = test(code, &[]).verdict("CE").says("only edition 2024").quoted("--lang");
        test(code, &Vec::from_iter(advice.split(' '))).verdict("AC");
    }
    test("let n: u8 = ()", &[]).verdict("CE").never_says("--lang");
}
