//! Whatever looks like a case, a limit or a helper is used, or is named.

use crate::collection::THREE;
use crate::running::Running;
use crate::samples::{cph, SUM};
use crate::support::{Output, TempCheckout};

const PRINTS_THREE: &str = "print(3)";
const SORTS_AS_TEXT: &str = "print(*sorted(input() for _ in range(int(input()))), sep='\\n')";

impl TempCheckout {
    pub fn passing_case(&self, input: &str, answer: &str) {
        self.write(input, "1 2");
        self.write(answer, "3");
    }

    /// For a program that prints 3.
    pub fn failing_case(&self, input: &str, answer: &str) {
        self.write(input, "5 5");
        self.write(answer, "10");
    }
}

/// As online-judge-tools leaves it.
fn task_a() -> TempCheckout {
    let folder = TempCheckout::empty();
    folder.write("abc300/a/main.py", PRINTS_THREE);
    folder.passing_case("abc300/a/test/sample-1.in", "abc300/a/test/sample-1.out");
    folder
}

#[test]
fn in_a_problems_own_folder_every_pair_is_a_case() {
    for (input, answer) in [
        ("test/edge.in", "test/edge.out"),
        ("test/my1.in", "test/my1.out"),
        ("test/00_sample_01.in", "test/00_sample_01.out"),
        ("test/Sample-2.in", "test/Sample-2.out"),
        ("test/sample-2.in", "test/sample-2.ans"),
        ("tests/deep/01", "tests/deep/01.a"),
        ("testcases/1/input.txt", "testcases/1/output.txt"),
        ("samples/1.in", "samples/1.out"),
        ("cases/1.in", "cases/1.out"),
        ("data/secret/1.in", "data/secret/1.out"),
        ("main.in", "main.ans"),
        ("in_1.txt", "out_1.txt"),
    ] {
        let folder = task_a();
        folder.failing_case(&format!("abc300/a/{input}"), &format!("abc300/a/{answer}"));
        folder.judge(&["test", "abc300_a"]).verdict("WA").says("1 of 2").never_says("warning");
    }
}

/// The paths in a warning, with `/` on every system.
fn warnings(output: Output) -> String {
    output.verdict("AC").stderr.replace('\\', "/")
}

#[test]
fn what_may_not_be_a_case_of_its_own_is_named() {
    for files in [
        &["abc300/a/in/3.txt", "abc300/a/out/3.txt"][..],
        &["abc300/a/input", "abc300/a/output"],
        &["abc300/a/build/input.txt", "abc300/a/build/output.txt"],
        &["abc300/test/a/1.in", "abc300/test/a/1.out"],
        &["data/ABC300/A/1.in", "data/ABC300/A/1.out"],
        &["testdata/atcoder/abc300_a/1.in", "testdata/atcoder/abc300_a/1.out"],
        &["abc300/a/test/checker.py"],
        &["abc300/a/testcase.toml"],
        &["abc300/a/.cph/.old.py_1.prob"],
    ] {
        let folder = task_a();
        folder.write("abc300/b/main.py", PRINTS_THREE);
        folder.expect_three("abc300_b");
        files.iter().for_each(|file| folder.write(file, ""));
        let named = warnings(folder.judge(&["test", "abc300_a"]));
        assert!(files.iter().all(|file| named.contains(file)), "{files:?}: {named}");
        assert_eq!(warnings(folder.judge(&["test", "abc300_b"])), "", "{files:?}");
    }
}

#[test]
fn a_binary_in_a_folder_of_its_own_has_its_packages_cases() {
    let folder = TempCheckout::empty();
    folder.write("abc300/src/bin/a/main.rs", THREE);
    folder.write("abc300/src/bin/b.rs", THREE);
    folder.failing_case("abc300/testcases/a/1.in", "abc300/testcases/a/1.out");
    folder.judge(&["test", "abc300_a"]).verdict("WA");
}

#[test]
fn what_is_nobodys_takes_one_line_of_the_whole_collections() {
    let folder = task_a();
    for number in 1..=300 {
        folder.failing_case(&format!("old/{number}.in"), &format!("old/{number}.out"));
    }
    assert_eq!(warnings(folder.judge(&["test", "abc300_a"])), "");
    for command in ["test", "list"] {
        let output = folder.judge(&[command]).exits(0).says("not read: 600 files in old");
        assert_eq!(output.stderr.lines().count(), 1);
    }
    for id in 1000..1100 {
        folder.write(&format!("{id}/main.py"), "");
        folder.failing_case(&format!("{id}/input"), &format!("{id}/output"));
    }
    assert_eq!(folder.judge(&["list"]).says("81 more warnings").stderr.lines().count(), 21);
}

#[test]
fn git_ignores_no_case_and_a_file_that_it_ignores_keeps_its_cases() {
    let folder = TempCheckout::empty();
    folder.git(&["init"]);
    folder.write(".gitignore", "*.out\nsamples/\ndrafts/\n");
    for task in ["1000", "drafts/1001"] {
        folder.write(&format!("{task}/main.py"), PRINTS_THREE);
        folder.failing_case(&format!("{task}/samples/1.in"), &format!("{task}/samples/1.out"));
        folder.judge(&["test", &format!("{task}/main.py")]).verdict("WA");
    }
    folder.judge(&["test", "1001", "drafts/1001/main.py"]).verdict("WA");
}

#[test]
fn a_helper_that_the_command_line_names_is_not_called_unread() {
    let folder = task_a();
    folder.write(
        "abc300/a/checker.py",
        "import sys\nsys.exit(open(sys.argv[2]).read().split() != ['3'])",
    );
    let output = folder.judge(&["test", "abc300_a", "--checker", "abc300/a/checker.py"]);
    assert_eq!(warnings(output), "");
}

#[test]
fn a_lone_half_is_a_warning_for_its_own_problem_only() {
    let folder = task_a();
    folder.write("abc300/a/test/big.in", "");
    folder.write("abc300/b/main.py", PRINTS_THREE);
    folder.expect_three("abc300_b");
    folder.judge(&["test", "abc300_a"]).verdict("AC").says("warning: not read: ").says("big.in");
    folder.judge(&["test", "abc300_b"]).verdict("AC").never_says("warning");
}

#[test]
fn in_a_shared_folder_a_name_tells_whose_a_pair_is() {
    let folder = TempCheckout::empty();
    for (solution, input, answer) in [
        ("1003.py", "1003_1.in", "1003_1.out"),
        ("cf/1850/A.py", "cf/1850/testcases/A_input0.txt", "cf/1850/testcases/A_output0.txt"),
        ("cf/1850/B.py", "cf/1850/test/b/1.in", "cf/1850/test/b/1.out"),
        ("cf/1850/C.py", "cf/1850/test/C1.in", "cf/1850/test/C1.out"),
    ] {
        folder.write(solution, PRINTS_THREE);
        folder.passing_case(input, answer);
    }
    let output = folder.judge(&["test"]).verdict("AC").never_says("warning");
    assert_eq!(output.stdout.matches("  1 case\n").count(), 4, "{}", output.stdout);

    folder.write("cf/1850/test/b/2.in", "");
    folder.judge(&["test", "1850A"]).verdict("AC").never_says("warning");
    folder.failing_case("cf/1850/test/edge.in", "cf/1850/test/edge.out");
    folder.judge(&["test", "1850A"]).verdict("AC").says("edge.in").says("no solution there has");
}

#[test]
fn near_misses_are_named_only_where_there_are_no_cases() {
    let folder = TempCheckout::empty();
    folder.write("1001/main.py", PRINTS_THREE);
    folder.failing_case("1001/input.txt", "1001/output.txt");
    folder.judge(&["test", "1001"]).refuses("input.txt, ");
    folder.expect_three("1001");
    folder.judge(&["test", "1001"]).verdict("AC").never_says("warning");
}

#[test]
fn cphs_file_for_a_renamed_source_is_named() {
    let folder = TempCheckout::empty();
    for id in ["1000", "1001"] {
        folder.write(&format!("{id}.py"), SUM);
        folder.expect_three(id);
    }
    folder.write(".cph/.Sum.py_1.prob", cph("https://www.acmicpc.net/problem/1000").to_string());
    folder.judge(&["test", "1000"]).verdict("AC").says(".Sum.py_1.prob");
    folder.judge(&["test", "1001"]).verdict("AC").never_says("warning");
    folder.write(".cph/.Sum.py_1.prob", cph("/home/me/Sum.py").to_string());
    folder.judge(&["test", "1001"]).verdict("AC").says(".Sum.py_1.prob");
}

#[test]
fn a_second_try_shares_cf_tools_samples() {
    let folder = TempCheckout::empty();
    folder.passing_case("cf/1850/a/in1.txt", "cf/1850/a/ans1.txt");
    for name in ["a", "a1", "a_bit"] {
        folder.write(&format!("cf/1850/a/{name}.py"), PRINTS_THREE);
    }
    folder.judge(&["test", "1850A"]).verdict("AC").says("3 solutions passed").never_says("warning");
}

#[test]
fn cases_in_another_testdata_are_run_or_named() {
    let folder = task_a();
    let mut add = folder.command(&["add", "main.py"]);
    Output::of(add.current_dir(folder.path("abc300/a")), "5 5\n.\n10\n").exits(0);
    for argument in ["a", "a/main.py"] {
        folder.judge_in("abc300", &["test", argument]).verdict("WA");
    }
    folder.failing_case("testdata/abc300_b/1.in", "testdata/abc300_b/1.out");
    folder.write("abc300/b.py", PRINTS_THREE);
    folder.passing_case("abc300/testdata/abc300_b/1.in", "abc300/testdata/abc300_b/1.out");
    folder.judge_in("abc300", &["test", "b"]).verdict("AC").says("is not read from here");
}

#[test]
fn a_folder_in_testdata_that_serves_nobody_is_named() {
    let folder = TempCheckout::empty();
    folder.write("week1/a.py", PRINTS_THREE);
    folder.passing_case("week1/a_1.in", "week1/a_1.out");
    folder.failing_case("testdata/a/1.in", "testdata/a/1.out");
    folder.judge(&["test", "week1/a.py"]).verdict("WA");
    folder.write("week2/a.py", "");
    folder.judge(&["test", "week1/a.py"]).verdict("AC").says("move it to testdata/week1-a");

    folder.write("1000.py", PRINTS_THREE);
    folder.expect_three("1000");
    folder.judge(&["test", "1000"]).verdict("AC").never_says("warning");
    folder.expect_three("boj1000");
    folder.expect_three("1000 A+B");
    let named = warnings(folder.judge(&["test", "1000"]));
    assert!(named.contains("testdata/boj1000/1.in") && named.contains("testdata/1000 A+B/1.in"));
}

#[test]
fn a_manifest_that_cannot_be_read_is_named() {
    let folder = task_a();
    folder.write("abc300/contest.acc.json", "<<<<<<< HEAD\n{}");
    folder.judge(&["test", "abc300_a"]).verdict("AC").says("contest.acc.json");
}

#[test]
fn the_five_problems_keep_their_own_cases_and_limits() {
    let folder = TempCheckout::empty();
    folder.write("11650.py", SORTS_AS_TEXT);
    folder.write("testdata/11650/1.in", "1\n1 1");
    folder.write("testdata/11650/1.out", "1 1");
    let with_url = |url| {
        folder.write("testdata/11650/problem.toml", format!("url = '{url}'"));
        folder.judge(&["test"])
    };
    with_url("https://example.com/blog").verdict("AC").says("built-in cases").says("example.com");
    with_url("http://icpc.me/11650").exits(1).says("WA ").never_says("warning");

    folder.write("testdata/11650/generator.py", "print('1\\n1 1')");
    with_url("").exits(1).says("WA ");
    folder.write("testdata/11650/reference.py", SORTS_AS_TEXT);
    with_url("").exits(1).says("WA ").never_says("warning");

    let mut local = cph("/home/me/11650.py");
    (local["timeLimit"], local["memoryLimit"]) = (3000.into(), 1024.into());
    folder.write(".cph/.11650.py_1.prob", local.to_string());
    folder.judge(&["test", "11650", "--case", "1"]).says("(5 s, 544 MB)").never_says("warning");
}

#[test]
fn atcoder_gives_a_gigabyte_where_no_limit_is_stored() {
    let folder = task_a();
    folder.judge(&["test", "abc300_a"]).verdict("AC").says("(2 s, 1024 MB)");
    for word in ["abc300_b", "https://atcoder.jp/contests/dp/tasks/dp_a"] {
        folder.judge(&["new", word]).exits(0).says("2 s and 1024 MB apply");
    }
}

#[test]
fn a_solution_in_an_unknown_language_is_named() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("1000.js", "");
    for argument in ["1000", "1000.js"] {
        folder.judge(&["test", argument]).refuses("1000.js is in no known language (.rs, ");
    }
}

#[test]
fn every_command_gives_the_same_warnings() {
    let checkout = TempCheckout::new().keeping_only(&[]);
    checkout.write("abc920/a/main.rs", THREE);
    checkout.passing_case("abc920/a/test/1.in", "abc920/a/test/1.out");
    checkout.write("abc920/a/test/big.in", "");
    checkout.write("abc920/a/problem.toml", "");
    checkout.write("abc920/contest.acc.json", "{");
    checkout.write("testdata/abc920_a/cases.zip", "");
    checkout.write("testdata/abc920_a/generator.py", "print(1)");
    checkout.write("testdata/abc920_a/problem.toml", "checker_style = 'boj'");
    let warnings = |stderr: &str| {
        let mut lines = Vec::from_iter(stderr.lines().filter(|line| line.starts_with("warning: ")));
        lines.retain(|line| line.contains("abc920"));
        lines.sort();
        lines.join("\n")
    };
    let expected = warnings(&checkout.judge(&["test", "abc920_a"]).verdict("AC").stderr);
    assert_eq!(expected.lines().count(), 6, "{expected}");

    assert_eq!(warnings(&checkout.cargo_test("abc920").exits(0).stderr), expected);
    std::fs::remove_dir_all(checkout.path("src")).unwrap();
    for args in [&["test", "abc920"][..], &["test"], &["list"], &["run", "abc920_a"]] {
        assert_eq!(warnings(&checkout.judge(args).stderr), expected, "{args:?}");
    }
    let watch = Running::start(&checkout, &["test", "abc920_a", "--watch"]);
    assert_eq!(warnings(&watch.all_until("Watching")), expected);

    let under_stress = checkout.judge(&["stress", "abc920_a", "--seconds", "0.1"]).stderr;
    assert_eq!(warnings(&under_stress), expected);
}

#[test]
fn a_tolerance_leaves_a_shipped_problems_checker_on() {
    let checkout = TempCheckout::new();
    checkout.write("testdata/5213/problem.toml", "tolerance = 1e-6");
    let other_path = crate::support::fixture("right/p5213_other_path.rs");
    let output = checkout.judge(&["test", "5213", &other_path, "--case", "random/size-33"]);
    output.verdict("AC").says("the tolerance of 5213 is not used");
}
