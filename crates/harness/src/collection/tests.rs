use super::*;
use itertools::Itertools;
use std::path::Path;
use tempfile::TempDir;

fn root_with(files: &[&str]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for file in files {
        let path = root.path().join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, if file.contains("module") { "" } else { "fn main() {}" }).unwrap();
    }
    root
}

fn ids(root: &Path) -> String {
    Collection::of(root).unwrap().solutions.iter().map(|solution| &solution.id).join(" ")
}

/// A file, the folder in testdata if there is one, and the file's problem if it has one.
const PATHS: &[(&str, &str, &str)] = &[
    // Binaries, whatever they are called.
    ("src/bin/p1753.rs", "", "1753"),
    ("src/bin/1000.rs", "", "1000"),
    ("src/bin/p1753/main.rs", "", "1753"),
    ("src/bin/p1.rs", "", "1"),
    ("src/bin/prime.rs", "", "prime"),
    ("src/bin/abc300_a.rs", "", "abc300_a"),
    ("src/bin/p1850A.rs", "", "1850A"),
    ("src/bin/p104555A1.rs", "", "104555A1"),
    ("src/bin/p1753_spfa.rs", "1753_spfa", "1753_spfa"),
    ("src/bin/p1753_spfa.rs", "1753", "1753"),
    ("src/bin/p01000.rs", "01000", "01000"),
    ("src/bin/contest_1234_3.rs", "contest_1234_3", "contest_1234_3"),
    ("src/bin/p1921_01.rs", "1921_01", "1921_01"),
    ("src/bin/두_수의_합.rs", "", "두_수의_합"),
    // The layouts of public repositories.
    ("src/bin/gold/p1753.rs", "", "1753"),
    ("1000/1181.rs", "1000", "1181"),
    ("problems/silver/11650.rs", "", "11650"),
    ("01000/1463 - 1로 만들기.rs", "", "1463"),
    ("02231_constructor.rs", "", "2231"),
    ("src/id/d0116/q11650.rs", "", "11650"),
    ("p1107/src/main.rs", "", "1107"),
    ("crates/p1107/src/main.rs", "", "1107"),
    ("L12/12-1.rs", "", ""),
    ("백준/Silver/11726. 2×n 타일링/2×n 타일링.rs", "", "11726"),
    ("백준/Gold/12100. 2048 （Easy）/2048 （Easy）.rs", "2048", "12100"),
    ("백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）.py", "", "12100"),
    ("프로그래머스/1/12906. 같은 숫자는 싫어/같은 숫자는 싫어.py", "", ""),
    // Prefixes, suffixes and other languages.
    ("boj_1000.py", "", "1000"),
    ("BOJ1000B.java", "", "1000"),
    ("1753dfs.cpp", "", "1753"),
    ("2024-01-15 1753.c", "", "1753"),
    ("silver/1753/Main.cpp", "", "1753"),
    ("1753/dijkstra.rs", "", "1753"),
    ("cf/1850A_slow.rs", "", "1850A"),
    ("atcoder/abc300_a_slow.rs", "", "abc300_a"),
    ("old/guess.py", "guess", "guess"),
    ("old/guess.py", "", ""),
    // What is no solution.
    ("p1107/src/module.rs", "", ""),
    ("src/bin/p1753/module.rs", "", ""),
    ("p1107/build.rs", "", ""),
    ("1753/generator.py", "", ""),
    ("template.rs", "", ""),
    ("1000.txt", "", ""),
    ("p1107/target/1000.rs", "", ""),
    ("testdata/1000/1000.rs", "", ""),
    (".history/1000.rs", "", ""),
];

#[test]
fn each_path_names_its_problem() {
    for &(file, folder, id) in PATHS {
        let root = root_with(&[file, &format!("testdata/{folder}/basic.in")]);
        assert_eq!(ids(root.path()), id, "{file}");
        if !id.is_empty() {
            let by_path = id_of(root.path(), root.path().join(file).to_str().unwrap());
            assert_eq!(by_path.unwrap(), id, "{file}");
            assert_eq!(select(root.path(), id).unwrap().solutions, [root.path().join(file)]);
        }
    }
}

#[test]
fn each_argument_names_its_problem_and_solutions() {
    let files = ["src/bin/p1753.rs", "src/bin/p1753_spfa.rs", "a/1753.py", "a/1000.rs", "b/1000.c"];
    let root = root_with(&files);
    for (argument, id, solutions) in [
        ("1753", "1753", "p1753.rs"),
        ("p1753", "1753", "p1753.rs"),
        ("p1753_spfa", "1753", "p1753_spfa.rs"),
        ("https://www.acmicpc.net/problem/1753", "1753", "p1753.rs"),
        ("1000", "1000", "1000.rs 1000.c"),
        ("q01000", "1000", "1000.rs 1000.c"),
        ("elsewhere/p1753/Main.cpp", "1753", "Main.cpp"),
        ("elsewhere/guess.py", "guess", "guess.py"),
        ("contest_1234_3", "contest_1234_3", ""),
        ("p954G", "954G", ""),
    ] {
        let selection = select(root.path(), argument).unwrap();
        let mut names =
            selection.solutions.iter().map(|path| path.file_name().unwrap().to_str().unwrap());
        assert_eq!((&*selection.id, &*names.join(" ")), (id, solutions), "{argument}");
    }
}

#[test]
fn only_a_checkout_leaves_out_its_own_folders() {
    let files = ["examples/p1000.rs", "tests/1001.rs", "mine/tests/1002.rs"];
    assert_eq!(ids(root_with(&files).path()), "1000 1001 1002");
    let marks = [".cargo/config.toml", "crates/launcher/Cargo.toml"];
    assert_eq!(ids(root_with(&[&files[..], &marks].concat()).path()), "1002");
}

#[test]
fn what_git_ignores_is_left_out() {
    let root = root_with(&["1000.rs", "임시/1001.rs", "a/1002.py", "a/1003.c", "testdata/7/1.in"]);
    std::fs::write(root.path().join(".gitignore"), "임시/\n*.py\n").unwrap();
    let git = std::process::Command::new("git").arg("init").current_dir(&root).output();
    assert!(git.unwrap().status.success());
    assert_eq!(ids(root.path()), "1000 1003");
    assert_eq!(ids(&root.path().join("임시")), "1001");
    assert_eq!(Collection::of(root.path()).unwrap().unsolved, ["7"]);
}
