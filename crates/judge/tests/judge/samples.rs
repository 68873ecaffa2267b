//! Samples that other tools have stored beside the solutions.

use crate::collection::THREE;
use crate::support::TempCheckout;
use serde_json::{json, Value};

pub const SUM: &str = "print(sum(map(int, input().split())))";
const ONE_CASE: &str = "cases:\n  - name: sample1\n    in: |\n      1 2\n    out: |\n      3\n";

impl TempCheckout {
    /// A contest as cargo-compete leaves it, with these of its tasks and their YAML.
    pub fn compete(&self, contest: &str, tasks: &[(&str, &str)]) {
        let mut manifest = format!("[package]\nname = '{contest}'\nedition = '2018'\n");
        for (task, yaml) in tasks {
            manifest += &format!(
                "[package.metadata.cargo-compete.bin.{contest}-{task}]\nalias = '{task}'\n\
                 problem = 'https://atcoder.jp/contests/{contest}/tasks/{contest}_{task}'\n\
                 [[bin]]\nname = '{contest}-{task}'\npath = 'src/bin/{task}.rs'\n"
            );
            self.write(&format!("{contest}/src/bin/{task}.rs"), THREE);
            self.write(&format!("{contest}/testcases/{task}.yml"), yaml);
        }
        self.write(&format!("{contest}/Cargo.toml"), manifest);
    }
}

pub fn batch(settings: &str) -> String {
    format!("---\ntype: Batch\n{settings}\n{ONE_CASE}")
}

pub fn cph(url: &str) -> Value {
    json!({
        "name": "A. Title", "url": url, "timeLimit": 1500, "memoryLimit": 64,
        "srcPath": "c:\\elsewhere\\A_Title.py", "tests": [{"id": 1, "input": "1 2", "output": "3"}],
    })
}

#[test]
fn each_tools_plain_files_are_cases_and_nothing_else_is() {
    let folder = TempCheckout::empty();
    let forms = [
        ("abc300/a/main.py", "abc300/a/test/sample-1.in", "abc300/a/test/sample-1.out"),
        ("abc300/b/main.py", "abc300/b/tests/sample-1.in", "abc300/b/tests/sample-1.out"),
        ("cf/1850/a/a.py", "cf/1850/a/in1.txt", "cf/1850/a/ans1.txt"),
        ("round/A.py", "round/A_1.in", "round/A_1.ans"),
        ("round/Title.py", "round/Title_input1.txt", "round/Title_output1.txt"),
    ];
    for (number, (solution, input, answer)) in (1..).zip(forms) {
        folder.write(solution, format!("print(int(input()) + {number})"));
        folder.write(input, "\u{feff}10\r\n");
        folder.write(answer, format!("1{number}\r\n"));
    }
    for other in [
        "a.out",
        "a.in",
        "input.txt",
        "output.txt",
        "test/Makefile",
        "test/gen.sh",
        "test/notes.md",
    ] {
        folder.write(&format!("cf/1850/a/{other}"), "x");
    }
    let output = folder.judge(&["test"]).verdict("AC").never_says("warning");
    assert_eq!(output.stdout.matches("  1 case\n").count(), 5, "{}", output.stdout);
    folder.write("round/A_1.ans", "0");
    assert_eq!(folder.judge(&["list"]).stdout.matches("changed").count(), 1);
    folder.judge(&["test"]).exits(1).says("1 of 5 solutions").says("A.py  on A_1");
}

#[test]
fn samples_that_tell_no_owner_are_not_shared() {
    let folder = TempCheckout::empty();
    folder.write("abc300/a.py", SUM);
    folder.write("abc300/test/sample-1.in", "1 2");
    folder.write("abc300/test/sample-1.out", "3");
    folder.judge(&["test", "abc300_a"]).verdict("AC");
    folder.write("abc300/b.py", SUM);
    folder.judge(&["test", "abc300/b.py"]).exits(2).says("their folder holds several problems");
}

#[test]
fn cargo_competes_yaml_gives_cases_a_limit_and_a_tolerance() {
    let folder = TempCheckout::empty();
    let float = |absolute, relative| {
        let errors = format!("relative_error: {relative}\n    absolute_error: {absolute}");
        batch(&format!("timelimit: ~\nmatch:\n  Float:\n    {errors}")).replace(" 3\n", " 3.2\n")
    };
    let unused =
        "extend:\n  - type: Text\n    path: \"./a\"\n    in: /in/*.txt\n    out: /out/*.txt";
    let lines = batch(&format!("timelimit: 2s 500ms\nmatch: Lines\n{unused}"));
    folder
        .compete("abc300", &[("a", &lines), ("b", &float("~", "0.1")), ("c", &float("0.1", "~"))]);
    folder.judge(&["test", "abc300_a"]).verdict("AC").says("(2.5 s, ").says("sample1");
    folder.judge(&["test", "abc300_b"]).verdict("AC");
    folder.judge(&["test", "abc300_c"]).verdict("WA");

    folder.add_in("", "abc300_a").exits(0);
    folder.write("testdata/abc300_a/problem.toml", "time_limit_seconds = 3");
    folder.judge(&["test", "abc300_a"]).verdict("AC").says("(3 s, ").says("2 of 2");
    assert_eq!(folder.read("abc300/testcases/a.yml"), lines);
    folder.write("abc300/testcases/a.yml", lines.replace(" 3\n", " 4\n"));
    folder.judge(&["list"]).says("a.rs  changed");
}

#[test]
fn an_older_manifest_leaves_the_path_to_serve() {
    let folder = TempCheckout::empty();
    folder.compete("abc150", &[("a", &batch(""))]);
    let entry = "a = { name = 'abc150-a', problem = { platform = 'atcoder', index = 'A' } }";
    let package = "[package]\nname = 'abc150'\n[package.metadata.cargo-compete.bin]";
    folder.write("abc150/Cargo.toml", format!("{package}\n{entry}"));
    folder.judge(&["test", "abc150_a"]).verdict("AC");
}

#[test]
fn an_older_manifests_url_gives_the_id() {
    let folder = TempCheckout::empty();
    folder.compete("abc002", &[("a", &batch(""))]);
    let url = "https://atcoder.jp/contests/abc002/tasks/abc002_1";
    let entry =
        format!("a = {{ name = 'a', problem = {{ platform = 'atcoder', url = '{url}' }} }}");
    let package = "[package]\nname = 'abc002'\n[package.metadata.cargo-compete.bin]";
    folder.write("abc002/Cargo.toml", format!("{package}\n{entry}"));
    folder.failing_case("testdata/abc002_a/mine.in", "testdata/abc002_a/mine.out");
    folder.judge(&["test", "abc002_1"]).verdict("AC").says("1 of 1");
    folder.judge(&["test"]).says("1 problem with no solution: abc002_a");
    folder.judge(&["list"]).says("no solution");
    folder.judge(&["list", "--markdown"]).says(url);
}

#[test]
fn a_yaml_case_is_judged_whatever_it_holds_and_is_called() {
    let folder = TempCheckout::empty();
    let case = |more: &str, answer| format!("  - {{ {more}, out: '{answer}' }}\n");
    let suite = |cases: &str| format!("type: Batch\ncases:\n{cases}");
    let grid = format!("in: '&{}'", "*".repeat(18_000));
    let names = ["\\e[2J", "a\\0b", "a\\\\b", &"가".repeat(90)];
    let tasks = [
        ("a", suite(&case("in: '', timelimit: ~, match: ~", 3))),
        ("b", suite(&case("in: '', timelimit: 5s", 3))),
        ("c", suite(&case(&grid, 3))),
        ("d", suite(&String::from_iter((0..3000).map(|n| case(&format!("name: x, in: {n}"), 3))))),
    ];
    folder.compete("abc300", &tasks.each_ref().map(|(task, yaml)| (*task, &**yaml)));
    folder.judge(&["test", "abc300_a"]).verdict("AC");
    folder.judge(&["test", "abc300_b"]).refuses("a `timelimit` of its own");
    folder.judge(&["test", "abc300_c"]).verdict("AC");
    folder.judge(&["test", "abc300_d", "--case", "x+2999"]).verdict("AC");
    for name in names {
        folder
            .write("abc300/testcases/a.yml", suite(&case(&format!("in: '', name: \"{name}\""), 4)));
        folder.judge(&["test", "abc300_a"]).verdict("WA").never_says("\x1b").never_says("\0");
    }
}

#[test]
fn yaml_that_is_too_deep_or_expands_too_far_is_refused() {
    let folder = TempCheckout::empty();
    let levels = (1..=4).map(|n| format!("l{n}: &l{n} [{}]\n", format!("*l{},", n - 1).repeat(10)));
    let wide = format!("l0: &l0 {}\n{}", "x".repeat(4 << 20), String::from_iter(levels));
    let deep = format!("cases: {}", "[".repeat(200_000));
    folder.compete("abc300", &[("a", &wide), ("b", &deep)]);
    folder.judge(&["test", "abc300_a"]).refuses("expands to more than 64 MB");
    folder.judge(&["test", "abc300_b"]).refuses("limit");
}

#[test]
fn cphs_blank_checker_and_memory_of_zero_are_not_set() {
    let folder = TempCheckout::empty();
    let mut stored = cph("https://codeforces.com/contest/1850/problem/A");
    (stored["customCheckerPath"], stored["memoryLimit"]) = (" ".into(), 0.into());
    folder.write("A.py", SUM);
    folder.write(".cph/.A.py_1.prob", stored.to_string());
    folder.judge(&["test", "A.py"]).verdict("AC").says("(1.5 s, 256 MB)").never_says("warning");
}

#[test]
fn what_cannot_be_judged_is_named_and_stops_only_its_own_problem() {
    let folder = TempCheckout::empty();
    let levels =
        (1..12).map(|n| format!("    l{n}: &l{n} [{}]\n", format!("*l{},", n - 1).repeat(9)));
    let bomb = format!("match:\n  Checker:\n    l0: &l0 x\n{}", String::from_iter(levels));
    let extend = "extend:\n  - type: Text\n    path: ./c\n    in: /in/*.txt\n    out: /out/*.txt";
    let tasks = [
        ("a", batch(""), ""),
        ("b", batch("match:\n  Checker:\n    cmd: touch ran\n    shell: Bash"), "Checker command"),
        ("c", batch(extend), "`extend` matches files"),
        ("d", "type: Interactive\ntimelimit: 2s".into(), "interactive"),
        ("e", "type: [".into(), "cannot use"),
        ("f", batch(&" ".repeat(17 << 20)), "larger than 16 MB"),
        ("g", batch(&bomb), "cannot use"),
        ("h", batch("timelimit: soon"), "timelimit"),
    ];
    folder.compete("abc300", &tasks.each_ref().map(|(task, yaml, _)| (*task, &**yaml)));
    folder.write("abc300/testcases/c/in/1.txt", "");
    let output = folder.judge(&["test"]).exits(2).says("AC  abc300_a").says("7 of 8 solutions");
    for (task, _, cause) in &tasks[1..] {
        let is_told = |line: &str| line.contains(&format!("{task}.yml")) && line.contains(cause);
        assert!(output.stdout.lines().any(is_told), "{task}: {}", output.stdout);
    }
    assert_eq!(folder.judge(&["list"]).exits(0).stdout.matches("cannot be judged").count(), 7);
}

#[test]
fn cphs_file_gives_the_problem_its_limits_and_its_cases() {
    let folder = TempCheckout::empty();
    let mut stored = cph("https://codeforces.com/contest/1850/problem/A");
    let file = ".cph/.A_Title.py_5d41402a.prob";
    folder.write("A_Title.py", SUM);
    folder.write(file, stored.to_string());
    folder.judge(&["test", "1850A"]).verdict("AC").says("(1.5 s, 64 MB) on Codeforces");
    stored["interactive"] = true.into();
    folder.write(file, stored.to_string());
    folder.judge(&["test", "1850A"]).refuses("is interactive");

    let mut local = cph("/home/me/local.py");
    local["tests"].as_array_mut().unwrap().push(json!({"input": "", "output": ""}));
    folder.write("local.py", SUM);
    folder.write(".cph/.local.py_1.prob", local.to_string());
    folder.judge(&["test", "local"]).verdict("AC").says("1 of 1");
}

#[test]
fn a_number_in_a_title_leads_to_no_other_problems_folder() {
    let folder = TempCheckout::empty();
    folder.write("12100번 - 2048 (Easy)/2048 (Easy).py", SUM);
    folder.add_in("", "2048").exits(0);
    folder.judge(&["test", "12100"]).refuses("problem 12100 has no cases");
    folder.add_in("", "12100").exits(0).says("12100");
    assert_eq!(folder.path("testdata/2048").read_dir().unwrap().count(), 2);
    folder.judge(&["test", "12100"]).verdict("AC").says("1 of 1");
}

#[test]
fn new_writes_no_limit_that_would_hide_cphs() {
    let folder = TempCheckout::empty();
    folder.judge(&["new", "10989", "10989.py"]).exits(0);
    folder.write(".cph/.10989.py_1.prob", cph("https://www.acmicpc.net/problem/10989").to_string());
    folder
        .judge(&["test", "10989"])
        .says("A. Title: 10989.py (6.5 s, 160 MB)")
        .never_says("warning");
    folder.write("testdata/10989/problem.toml", "memory_limit_mb = 256");
    folder.judge(&["test", "10989"]).says("544 MB").says("warning: the page says 64 MB");
}

#[test]
fn atcoder_tools_samples_are_judged() {
    let folder = TempCheckout::empty();
    folder.write("abc126/C/main.py", "print(3)");
    folder.failing_case("abc126/C/in_1.txt", "abc126/C/out_1.txt");
    folder.judge(&["test", "abc126_c"]).verdict("WA").never_says("warning");
}
