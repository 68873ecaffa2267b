//! A sample beside one task's solution never fails another task's, and a doubtful pair is named.

use crate::collection::THREE;
use crate::support::{Output, TempCheckout};
use std::fs;

/// Two tasks with different answers, each with its sample. `@` stands for a task's letter.
fn two_tasks(solution: &str, input: &str, answer: &str) -> TempCheckout {
    let folder = TempCheckout::empty();
    for (letter, number) in [("A", "3"), ("B", "4")] {
        folder.write(&solution.replace('@', letter), format!("print({number})"));
        folder.write(&input.replace('@', letter), "");
        folder.write(&answer.replace('@', letter), number);
    }
    folder
}

fn with_slashes(output: Output) -> String {
    (output.stdout + &output.stderr).replace('\\', "/")
}

#[test]
fn the_year_of_a_contest_is_no_problem() {
    for [solution, input, answer] in [
        ["ucpc2024/@/main.py", "ucpc2024/@/in_1.txt", "ucpc2024/@/out_1.txt"],
        ["boj/2024 KUPC/@.py", "boj/2024 KUPC/@_1.in", "boj/2024 KUPC/@_1.out"],
    ] {
        let folder = two_tasks(solution, input, answer);
        folder.judge(&["test"]).verdict("AC").says("2 solutions passed");
        folder.write("2024.py", "print(10)");
        folder.failing_case("testdata/2024/1.in", "testdata/2024/1.out");
        folder.judge(&["test"]).verdict("AC").says("3 solutions passed");
    }
}

#[test]
fn cases_that_one_task_has_stored_under_the_year_still_serve_it() {
    let folder = TempCheckout::empty();
    folder.write("ucpc2024/A/main.py", "print(3)");
    folder.failing_case("testdata/2024/1.in", "testdata/2024/1.out");
    folder.judge(&["test", "ucpc2024/A/main.py"]).verdict("WA");
}

#[test]
fn where_a_number_may_be_a_contests_no_sample_is_shared() {
    for [solution, input, answer] in [
        ["1850/@/main.py", "1850/@/in1.txt", "1850/@/ans1.txt"],
        ["1850/@.py", "1850/@_1.in", "1850/@_1.ans"],
    ] {
        let folder = two_tasks(solution, input, answer);
        let refusal = folder.judge(&["test", "1850"]);
        refusal.refuses("move them under a folder called codeforces");
        fs::create_dir(folder.path("codeforces")).unwrap();
        fs::rename(folder.path("1850"), folder.path("codeforces/1850")).unwrap();
        folder.judge(&["test"]).verdict("AC").says("2 solutions passed");
    }
}

#[test]
fn two_tries_at_a_problem_share_the_samples_of_its_folder() {
    let folder = TempCheckout::empty();
    folder.write("1753/a.py", "print(3)");
    folder.write("1753/b.py", "print(3)");
    folder.passing_case("1753/test/1.in", "1753/test/1.out");
    folder.judge(&["test"]).verdict("AC").says("2 solutions passed");
}

#[test]
fn the_main_that_cargo_leaves_does_not_stand_for_the_contest() {
    for package in ["abc300", "atcoder/abc300"] {
        let (folder, path) = (TempCheckout::empty(), |file: &str| format!("{package}/{file}"));
        Output::of(&mut folder.cargo(&["new", "--vcs=none", package]), "").exits(0);
        folder.write(&path("src/bin/a.rs"), THREE);
        folder.passing_case(&path("test/a/1.in"), &path("test/a/1.out"));
        folder.judge(&["test", "abc300"]).verdict("AC").says("abc300_a");
    }
}

#[test]
fn an_archive_of_atcoder_is_read() {
    let folder = TempCheckout::empty();
    folder.write("abc300_a.py", "print(3)");
    folder.failing_case("testdata/abc300_a/in/in01.txt", "testdata/abc300_a/out/in01.txt");
    folder.judge(&["test", "abc300_a"]).verdict("WA").says("in/in01").never_says("warning");
}

fn problem_1000_with(input: &str, answer: &str) -> Output {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("1000/main.py", "print(3)");
    folder.failing_case(&format!("1000/{input}"), &format!("1000/{answer}"));
    folder.judge(&["test", "1000"])
}

#[test]
fn a_pair_in_doubt_is_named() {
    for (input, answer) in [
        ("input.txt", "expected.txt"),
        ("input.txt", "expected_output.txt"),
        ("1.in", "1.exp"),
        ("x64/Debug/input.txt", "x64/Debug/output.txt"),
        ("x64/input.txt", "x64/output.txt"),
    ] {
        let said = with_slashes(problem_1000_with(input, answer).verdict("AC").says("not read"));
        assert!(said.contains(&format!("1000/{answer}")), "{said}");
    }
    problem_1000_with("cases/2/input.txt", "cases/2/output.txt").verdict("WA");
}

#[test]
fn a_failure_beside_a_solution_names_the_answers_file() {
    let said = with_slashes(problem_1000_with("tmp/1.in", "tmp/1.out").verdict("WA"));
    assert!(said.contains(", with the answer in 1000/tmp/1.out)"), "{said}");
}

#[test]
fn a_letter_in_another_name_is_no_task() {
    for (name, has_a_second_task) in [("A16", false), ("A01", false), ("A 16", true)] {
        let folder = TempCheckout::empty();
        if has_a_second_task {
            folder.write("abc002/A/main.py", "print(3)");
        }
        for file in
            ["abc001/A/main.py", &format!("book/{name}/dp.py"), &format!("book/{name}/v2.py")]
        {
            folder.write(file, "print(3)");
        }
        folder.passing_case("abc001/A/in_1.txt", "abc001/A/out_1.txt");
        folder.failing_case(&format!("book/{name}/in_1.txt"), &format!("book/{name}/out_1.txt"));
        folder.judge(&["test", "abc001_a"]).verdict("AC").never_says("warning");
        let said = with_slashes(folder.judge(&["test"]).verdict("AC"));
        assert_eq!(said.matches("warning").count(), 1, "{said}");
        assert!(said.contains(&format!("book/{name}/in_1.txt")), "{said}");
    }
}

#[test]
fn numbered_exercises_are_judged_each_on_its_own_samples() {
    let folder = TempCheckout::empty();
    for number in ["1", "2"] {
        folder.write(&format!("atcoder/APG4b/ex{number}.py"), format!("print({number})"));
        folder.write(&format!("atcoder/APG4b/test/ex{number}/1.in"), "");
        folder.write(&format!("atcoder/APG4b/test/ex{number}/1.out"), number);
    }
    let output = folder.judge(&["test"]).verdict("AC").says("2 solutions passed");
    output.says("atcoder-APG4b-ex1").says("atcoder-APG4b-ex2").never_says("warning");
}
