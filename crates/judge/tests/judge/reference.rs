//! A reference that is too slow for some inputs. Each either answers at once or never ends, and no
//! search has to get far in its time, so no result depends on how busy the machine is.

use crate::support::{Output, TempCheckout};
use std::path::Path;

const RIGHT: &str = "print(int(input()) ** 2)";
const WRONG_FROM_10: &str = "n = int(input())\nprint(n * n + (n >= 10))";

impl TempCheckout {
    /// Problem 1931, whose generator prints its size. The reference logs that number, runs
    /// `statement`, and prints the square.
    pub fn squares(&self, statement: &str) {
        self.write("testdata/1931/basic.in", "2\n");
        self.write("testdata/1931/basic.out", "4\n");
        self.write("testdata/1931/generator.py", "import sys\nprint(sys.argv[2])");
        let log = format!("with open({:?}, 'a') as log: log.write(f'{{n}} ')", self.path("asked"));
        let reference = format!("n = int(input())\n{log}\n{statement}\nprint(n * n)");
        self.write("testdata/1931/reference.py", reference);
    }
}

fn squares(statement: &str, solution: &str) -> TempCheckout {
    let folder = TempCheckout::empty();
    folder.squares(statement);
    folder.write("1931.py", solution);
    folder
}

fn test(folder: &TempCheckout) -> Output {
    folder.judge(&["test", "1931"])
}

/// With this seed, the first case has size 1, the second has 2, and a 7 comes before the first 10.
fn stress(folder: &TempCheckout, solution: &str, seconds: &str) -> Output {
    folder.write("other.py", solution);
    folder.judge(&["stress", "1931", "other.py", "--seed", "4", "--seconds", seconds])
}

#[test]
fn an_input_with_no_answer_in_stress_changes_no_verdict() {
    let folder = squares("while n == 7: pass", WRONG_FROM_10);
    test(&folder).verdict("WA");
    stress(&folder, WRONG_FROM_10, "600")
        .verdict("WA")
        .says("1 input got no answer")
        .says("which is \"7\"");
    folder.judge(&["list"]).says("1931.py  WA");
    folder.judge(&["test", "1931", "--copy"]).verdict("WA").says("Nothing has been copied");
}

#[test]
fn a_slow_input_says_nothing_of_another_of_its_size() {
    let folder = squares("while n > 20: pass", WRONG_FROM_10);
    // A test's seed is its size, and no seed of this search is.
    let generator = "import sys\nseed, size = map(int, sys.argv[1:])\n\
                     print(min(size, 15) if seed == size else 2 if size > 1 else 30)";
    folder.write("testdata/1931/generator.py", generator);
    test(&folder).verdict("WA").says("5 of 7");
    stress(&folder, RIGHT, "0.01").exits(0).says("which is \"30\"");
    test(&folder).verdict("WA").says("5 of 7");
}

#[test]
fn stress_gives_one_size_which_it_has_checked() {
    let folder = squares("while n != 2: pass", RIGHT);
    let output = stress(&folder, RIGHT, "0.01").exits(0).says("up to size 2 ");
    assert_eq!((output.stdout + &output.stderr).matches("size").count(), 1);
}

#[test]
fn only_the_input_that_is_too_slow_is_left_out() {
    let folder = squares("while n == 3: pass", WRONG_FROM_10);
    // Another test may save an input of this name in the shared folder.
    let output = Output::of(folder.command(&["test", "1931"]).env_remove("CARGO_TARGET_DIR"), "");
    let output = output.verdict("WA").says("4 of 6").says("random/size-3 is left out");
    let saved = output.stderr.split("saved as ").nth(1).unwrap().lines().next().unwrap();
    assert_eq!(folder.read(saved), "3\n");
}

#[test]
fn a_reference_that_is_slow_on_large_inputs_is_waited_for_once() {
    let folder = squares("while n > 12: pass", RIGHT);
    test(&folder).verdict("AC").says("AC (accepted): 5 of 5 cases passed; 2 more left out\n");
    folder.judge(&["test"]).verdict("AC").says("1931.py  5 cases; 2 more left out\n");
    folder.write("asked", "");
    test(&folder).verdict("AC").says("size-33 is left out").says("size-100 is left out");
    assert_eq!(folder.read("asked"), "2 3 4 8 ");
    folder.judge(&["bench", "1931"]).exits(0).says("  random/size-8");

    folder.squares("assert n < 20");
    test(&folder).exits(2).says("reference.py failed");
}

#[test]
fn a_reference_that_never_ends_is_broken() {
    let folder = squares("while True: pass", RIGHT);
    // One input, and so one wait.
    folder.write("testdata/1931/generator.py", "print(5)");
    let broken = "answers none of the generated cases";
    folder.judge(&["test", "1931", "--copy"]).exits(2).says(broken).never_says("Last copied");
    stress(&folder, RIGHT, "600").exits(2).says(broken).says("which is \"5\"");
}

#[test]
fn a_mended_library_brings_the_case_back() {
    let folder = TempCheckout::empty();
    folder.write("1931.py", WRONG_FROM_10);
    folder.write("testdata/1931/generator.py", "import sys\nprint(min(10, int(sys.argv[2])))");
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nversion = '0.0.0'\nedition = '2021'");
    folder.make_the_package_unique("version = '0.0.0'");
    let read = "std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap()";
    let reference = format!("fn main() {{ print!(\"{{}}\", mine::square({read})) }}");
    folder.write("testdata/1931/reference.rs", reference);
    folder.write("src/lib.rs", "pub fn square(n: u32) -> u32 { if n > 9 { loop {} } n * n }");
    test(&folder).verdict("AC").says("size-100 is left out");
    folder.write("src/lib.rs", "pub fn square(n: u32) -> u32 { n * n }");
    test(&folder).verdict("WA").never_says("left out");
}

#[test]
fn a_stall_is_not_remembered() {
    let folder = squares("", "n = int(input())\nprint(n * n + (n == 100))");
    let is_frozen = format!("n == 100 and os.path.exists({:?})", folder.path("frozen"));
    folder.squares(&format!("import os, time\nif {is_frozen}: time.sleep(600)"));
    folder.write("frozen", "");
    test(&folder).verdict("AC").says("slept or waited");
    folder.judge(&["list"]).says("1931.py  changed");
    std::fs::remove_file(folder.path("frozen")).unwrap();
    test(&folder).verdict("WA");
}

#[test]
fn an_input_that_was_answered_once_is_not_left_out_later() {
    let folder = squares("", "n = int(input())\nprint(n * n + (n == 33))");
    let is_there = |name| format!("n == 33 and os.path.exists({:?})", folder.path(name));
    // The first goes by its own CPU time, and so is past the 2 s on any machine.
    folder.squares(&format!(
        "import os, time\nwhile {} and time.process_time() < 2.5: pass\nif {}: raise MemoryError",
        is_there("slow"),
        is_there("greedy")
    ));
    let outside = ["test", "1931", "--reference", "outside.py"];
    folder.write("outside.py", folder.read("testdata/1931/reference.py"));
    test(&folder).verdict("WA");
    folder.judge(&outside).verdict("WA");

    folder.write("slow", "");
    test(&folder).verdict("WA").never_says("left out");
    folder.judge(&outside).verdict("WA").never_says("left out");
    std::fs::rename(folder.path("slow"), folder.path("greedy")).unwrap();
    test(&folder).exits(2).says("has answered this input before");
}

const CAP_N: &str = "\ncap n in the generator, as in `n = min(size, 20)`.\n";

/// With a reference in C++, which prints `answer` after `statement`.
fn with_a_cpp_reference(statement: &str, answer: &str, solution: &str) -> TempCheckout {
    let folder = squares("", solution);
    std::fs::remove_file(folder.path("testdata/1931/reference.py")).unwrap();
    let main = format!("int n; std::cin >> n; {statement} std::cout << {answer};");
    let headers = "#include <iostream>\n#include <vector>";
    folder.write("testdata/1931/reference.cpp", format!("{headers}\nint main() {{ {main} }}"));
    folder
}

#[test]
fn a_wrong_answer_names_the_reference_and_doubts_it_above_size_30() {
    let folder = with_a_cpp_reference("", "(n > 30 ? 0 : n * n)", RIGHT);
    let source = format!("with the answer from {}", Path::new("testdata").join("1931").display());
    for output in [test(&folder), stress(&folder, RIGHT, "600").says("Case 19 fails")] {
        let output = output.verdict("WA").says(&source).says("a mask or an array in testdata");
        output.says("reference.cpp may have overflowed").says(CAP_N);
    }

    let wrong_from_3 = "n = int(input())\nprint(n * n + (n >= 3))";
    folder.write("1931.py", wrong_from_3);
    test(&folder).verdict("WA").says(&source).never_says("cap n");
    // The same large case fails first, and is then shrunk.
    let wrong_from_29 = "n = int(input())\nprint(n * n + (n >= 29))";
    let output = stress(&folder, wrong_from_29, "600").verdict("WA").never_says("cap n");
    assert_eq!(output.says("Case 19 fails").failing_input(), ["29"]);
    folder.write("1931.py", "n = int(input())\nprint(n * n if n < 30 else '0.001')");
    test(&folder).verdict("WA").says("`tolerance").never_says("cap n");

    // Python's numbers do not overflow.
    let folder = squares("", "n = int(input())\nprint(n * n + (n == 33))");
    test(&folder).verdict("WA").says(&source).never_says("cap n");
}

/// A busy machine only makes a search longer.
#[cfg(target_os = "linux")]
#[test]
fn the_wait_for_an_input_with_no_answer_is_not_part_of_the_search() {
    // It sleeps on the first case, until it is stopped after 5 s.
    let folder = squares("import time\nif n == 1: time.sleep(600)", RIGHT);
    let started = std::time::Instant::now();
    let args = ["stress", "1931", "--seed", "4", "--seconds", "4"];
    folder.judge_under(&["taskset", "1"], &args).exits(0).says("1 input got no answer");
    assert!(started.elapsed().as_secs() >= 8);
}

#[test]
fn a_refused_allocation_is_left_out() {
    let allocate = "std::vector<char> seen(n > 30 ? 1ULL << 50 : 1); seen.back() = 1;";
    let folder = with_a_cpp_reference(allocate, "n * n * seen.back()", RIGHT);
    test(&folder).verdict("AC").says("asked for more memory").says("2 more left out");
}

#[test]
fn a_crash_above_size_10_gets_the_advice_to_cap_n() {
    let folder = squares("def deep(): deep()\nif n > 10: deep()", RIGHT);
    test(&folder).exits(2).says("RecursionError").says("If size 33 is more").says(CAP_N);
    stress(&folder, RIGHT, "600").exits(2).says(CAP_N);

    folder.squares("assert n < 8");
    test(&folder).exits(2).says("AssertionError").never_says("cap n");
}
