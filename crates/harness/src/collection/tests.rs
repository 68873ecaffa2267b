use super::*;
use crate::store::project::Project;
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;
use unicode_normalization::UnicodeNormalization;

struct Root {
    path: PathBuf,
    _above: TempDir,
}

impl Root {
    fn named(name: &str, files: &[&str]) -> Self {
        let above = tempfile::tempdir().unwrap();
        let root = Self { path: above.path().join(name), _above: above };
        for file in files {
            root.write(file, if file.contains("module") { "" } else { "fn main() {}" });
        }
        root
    }

    fn with(files: &[&str]) -> Self {
        Self::named("mine", files)
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.path.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn collection(&self) -> Collection {
        Collection::of(&Project::at(&self.path).unwrap()).unwrap()
    }

    fn ids(&self) -> String {
        self.collection().solutions.iter().map(|solution| &solution.id).join(" ")
    }

    /// The ID of the one file, and the name of its site.
    fn problem(&self) -> (String, &'static str) {
        let collection = self.collection();
        let files = collection.solutions.iter().chain(&collection.unnamed);
        let file = files.exactly_one().ok().unwrap();
        (file.id.clone(), collection.problem_of(file).unwrap().site.name.unwrap_or("none"))
    }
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
    ("프로그래머스/1/12906. 같은 숫자는 싫어/같은 숫자는 싫어.py", "", "프로그래머스-1-12906"),
    ("12100번 - 2048 (Easy)/2048 (Easy).py", "", "12100"),
    ("12100번: 2048 (Easy)/2048 (Easy).py", "", "12100"),
    ("poj/1000.py", "", "poj-1000"),
    ("12094.2048 (Hard)/2048 (Hard).py", "", "12094"),
    // Prefixes, suffixes and other languages.
    ("boj_1000.py", "", "1000"),
    ("BOJ1000B.java", "", "1000"),
    ("1753dfs.cpp", "", "1753"),
    ("2024-01-15 1753.c", "", "1753"),
    ("silver/1753/Main.cpp", "", "1753"),
    ("1753/dijkstra.rs", "", "1753"),
    ("cf/1850A_slow.rs", "", "1850A"),
    ("atcoder/abc300_a_slow.rs", "", "abc300_a"),
    ("1753/cpp/dijkstra.cpp", "", "1753"),
    ("2025/main.py", "", "2025"),
    ("archive/2025/spring/apples.py", "", ""),
    ("1753/old/v1.py", "1753", "1753"),
    ("boj/q1753/old/v1.py", "1753", "1753"),
    ("archives/1000/20240221_034023_main.py", "", "1000"),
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
        let root = Root::with(&[file, &format!("testdata/{folder}/basic.in")]);
        assert_eq!(root.ids(), id, "{file}");
    }
}

/// Each is tried under a folder for its site, and in a root that is named for the site.
const OF_ATCODER: &[(&str, &str)] = &[
    ("abc300/src/bin/a.rs", "abc300_a"),
    ("abc/abc300/a/main.py", "abc300_a"),
    ("abc/201-300/abc300/a.py", "abc300_a"),
    ("ABC300/A.cpp", "abc300_a"),
    ("abc/300/Ex.cpp", "abc300_h"),
    ("abc300/ex.py", "abc300_h"),
    ("abc300/ex2.py", "abc300_h"),
    ("dp/src/bin/b.rs", "dp_b"),
    ("others/keyence2019/b.py", "keyence2019_b"),
    ("typical90/typical90_ar.py", "typical90_ar"),
    ("abc300/abc300_c-2.py", "abc300_c"),
    ("abc300/c2.py", "abc300_c"),
    ("abc001_4.py", "abc001_4"),
    ("agc028_f2.py", "agc028_f2"),
];

const OF_CODEFORCES: &[(&str, &str)] = &[
    ("1800/50/1850a.cpp", "1850A"),
    ("1850_A.py", "1850A"),
    ("1850/a/a.cc", "1850A"),
    ("591/A/main.py", "591A"),
    ("178b1.cpp", "178B1"),
    ("python/0004A.py", "4A"),
];

#[test]
fn each_layout_of_the_other_sites_names_its_problem() {
    for (site, folder, root, rows) in [
        ("AtCoder", "atcoder", "atcoder-rust", OF_ATCODER),
        ("Codeforces", "cf", "Codeforces", OF_CODEFORCES),
    ] {
        for &(file, id) in rows {
            let expected = (id.to_string(), site);
            assert_eq!(Root::with(&[&format!("{folder}/{file}")]).problem(), expected, "{file}");
            assert_eq!(Root::named(root, &[file]).problem(), expected, "{file}");
        }
    }
}

#[test]
fn with_no_folder_for_a_site_only_an_unmistakable_shape_is_not_bojs() {
    for (file, id, site) in [
        ("abc300/a.py", "abc300_a", "AtCoder"),
        ("ABC300/A.cpp", "abc300_a", "AtCoder"),
        ("1850A.cpp", "1850A", "Codeforces"),
        ("1753/a.rs", "1753", "BOJ"),
        ("1754a.rs", "1754", "BOJ"),
        ("11660_2D.py", "11660", "BOJ"),
        ("keyence2019/b.py", "keyence2019-b", "none"),
        ("ucpc2024/A/main.py", "ucpc2024-a", "none"),
        ("ucpc2024/A_2024.py", "ucpc2024-A_2024", "none"),
        ("ucpc2024_1103/A/main.py", "ucpc2024_1103-a", "none"),
        ("ucpc2039/a.py", "ucpc2039-a", "none"),
        ("study2024/B_1753.py", "1753", "BOJ"),
        ("study2024/B_1753/main.py", "1753", "BOJ"),
        ("ssafy2023/G4_1197.py", "1197", "BOJ"),
        ("2042_segtree/a.py", "2042", "BOJ"),
        ("백준/2003번/a.py", "2003", "BOJ"),
        ("p2024/a.rs", "2024", "BOJ"),
        ("boj_2024/a.rs", "2024", "BOJ"),
        ("dijkstra_1753/a.rs", "1753", "BOJ"),
        ("dp/b.py", "dp-b", "none"),
        ("week1/a.py", "week1-a", "none"),
    ] {
        assert_eq!(Root::with(&[file]).problem(), (id.into(), site), "{file}");
    }
}

#[test]
fn a_number_of_a_round_or_of_another_site_is_never_bojs() {
    let decomposed: String = "프로그래머스/1/12906. 숫자/숫자.py".nfd().collect();
    for (root, file, site) in [
        ("Codeforces", "Round#1000_div2/A.cpp", "Codeforces"),
        ("Codeforces", "GoodBye2024/E.cpp", "Codeforces"),
        ("Codeforces", "A_Some_Title.cpp", "Codeforces"),
        ("mine", "codeforces/Round#1000_div2/A.cpp", "Codeforces"),
        ("mine", "poj/volume-01/1000/main.cpp", "none"),
        ("mine", "aoj/11/AOJ1153.c", "none"),
        ("mine", "timus/1009/main.py", "none"),
        ("mine", "leetcode/1480.py", "none"),
        ("mine", "aoc/2024/day1.rs", "none"),
        ("mine", &decomposed, "none"),
        ("mine", "e-olymp/1xxx/1181/main.py", "none"),
        ("mine", "eolymp/1181.py", "none"),
        ("mine", "lightoj/1181.py", "none"),
        ("mine", "acmp/1181.py", "none"),
        ("atcoder", "m-solutions2020/a.py", "AtCoder"),
        ("Codeforces", "2017-2018_NEERC/A.cpp", "Codeforces"),
        ("Codeforces", "1104.Title.py", "Codeforces"),
        ("leetcode", "1181.py", "none"),
    ] {
        let (id, found) = Root::named(root, &[file]).problem();
        assert!(id.contains(char::is_alphabetic) && id != "1000A", "{file}: {id}");
        assert_eq!(found, site, "{file}");
    }
}

#[test]
fn in_a_root_of_another_site_only_testdata_makes_a_number_bojs() {
    let contest = Root::named("atcoder", &["m-solutions2020/a.py", "m-solutions2020/b.py"]);
    assert_eq!(contest.collection().solutions.iter().map(|file| &file.id).unique().count(), 2);
    assert_eq!(Root::named("leetcode", &["1181.py"]).ids(), "leetcode-1181");
    let with_cases = Root::named("leetcode", &["1181.py", "testdata/1181/1.in"]);
    assert_eq!(with_cases.problem(), ("1181".into(), "BOJ"));
}

#[test]
fn a_course_or_an_archive_of_codeforces_is_no_contest() {
    let files = ["codeforces/edu/02/1a.cpp", "codeforces/1a.cpp", "codeforces/edu/1845a.cpp"];
    assert_eq!(Root::with(&files).ids(), "1A 1845A codeforces-edu-02-1a");
    assert!(Root::named("Codeforces", &["ACMSGURU/100.A+B.py"]).ids().starts_with("ACMSGURU-100"));
}

#[test]
fn in_a_tasks_folder_a_digit_or_a_word_is_a_second_try() {
    let root = Root::with(&["cf/1850/a/a.py", "cf/1850/a/a1.py", "cf/1850/a/a_bit.py"]);
    assert_eq!(root.ids(), "1850A 1850A 1850A");
    root.write("cf/1850/a/in1.txt", "");
    assert_eq!(root.ids(), "1850A 1850A 1850A");
    assert_eq!(Root::with(&["cf/178/b1/b1.py", "cf/178/b2.py"]).ids(), "178B1 178B2");
}

#[test]
fn a_folder_in_testdata_keeps_its_second_approaches() {
    let root = Root::named("codeforces", &["1753a.py", "testdata/1753/1.in"]);
    assert_eq!(root.problem(), ("1753".into(), "BOJ"));
}

#[test]
fn cases_that_lose_their_solution_are_pointed_out() {
    let collection = Root::with(&["poj/1000.py", "testdata/1000/1.in"]).collection();
    let advice = collection.problem("poj-1000").unwrap().warnings().concat();
    assert!(advice.contains("move it to testdata/poj-1000"), "{advice}");
}

#[test]
fn a_manifest_comes_before_the_path() {
    let root = Root::with(&["abc060/src/bin/c.rs", "abc061/c2/main.py", "1000/A_Title.cpp"]);
    root.write(
        "abc060/Cargo.toml",
        "[package.metadata.cargo-compete.bin]\n\
         abc060-c = { alias = 'c', problem = 'https://atcoder.jp/contests/abc060/tasks/arc073_a' }\n\
         [[bin]]\nname = 'abc060-c'\npath = 'src/bin/c.rs'",
    );
    root.write(
        "abc061/contest.acc.json",
        r#"{"tasks": [{"url": "https://atcoder.jp/contests/abc061/tasks/abc061_c2", "directory": {"path": "c2"}}]}"#,
    );
    root.write(
        "1000/.cph/.A_Title.cpp_0f.prob",
        r#"{"name": "A. Title", "url": "https://codeforces.com/contest/1850/problem/A", "tests": []}"#,
    );
    assert_eq!(root.ids(), "1850A abc061_c2 arc073_a");
}

/// In each, `#` stands for a contest's number, `@` for a task's letter and `%` for its capital.
const FORMS: &[&str] = &[
    "abc#/src/bin/@.rs",
    "arc/arc#/@/main.py",
    "AGC#/%.cpp",
    "atcoder/keyence#/@.py",
    "atcoder/2020/day#/@.py",
    "atcoder/2021/day#/@.py",
    "cf/#/@/@.cc",
    "cf/Round##_div1/%.cpp",
    "cf/Round##_div2/%.cpp",
    "cf/Round ##_div2/%.cpp",
    "cf/div1/#/%.cpp",
    "cf/div2/#/%.cpp",
    "cf/misc/%_Title#.cpp",
    "week#/@.py",
    "old/week#/@.py",
    "old-week#/@.py",
];

#[test]
fn two_tasks_never_share_an_id_and_no_other_file_changes_one() {
    let mut rng = Rng::with_seed(1);
    let mut path = || {
        let (form, letter) = (rng.choice(FORMS).unwrap(), rng.char('a'..='f'));
        let form = form.replace('#', &rng.u32(100..104).to_string());
        form.replace('@', &letter.to_string()).replace('%', &letter.to_uppercase().to_string())
    };
    let (root, mut known) = (Root::with(&[]), HashMap::new());
    for count in 1..=4 {
        (0..100).for_each(|_| root.write(&path(), "fn main() {}"));
        let collection = root.collection();
        assert!(collection.unnamed.is_empty() && collection.solutions.len() > 50 * count);
        for file in &collection.solutions {
            assert_eq!(collection.solutions_of(&file.id).len(), 1, "{}", file.id);
            assert_eq!(*known.entry(file.path.clone()).or_insert(file.id.clone()), file.id);
        }
    }
}

#[test]
fn only_a_checkout_leaves_out_its_own_folders() {
    let files = ["examples/p1000.rs", "tests/1001.rs", "mine/tests/1002.rs"];
    assert_eq!(Root::with(&files).ids(), "1000 1001 1002");
    let marks = [".cargo/config.toml", "crates/launcher/Cargo.toml"];
    assert_eq!(Root::with(&[&files[..], &marks].concat()).ids(), "1002");
}

#[test]
fn the_code_of_others_is_left_out() {
    let root = Root::with(&[
        "1000.rs",
        "vendor/one/.cargo-checksum.json",
        "vendor/one/src/iso8601.rs",
        "env/conda-meta/history",
        "env/lib/python3.11/cp1252.py",
    ]);
    assert_eq!((&*root.ids(), root.collection().unnamed.len()), ("1000", 0));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_folder_is_followed_once() {
    let (root, other) = (Root::with(&["1000.rs"]), Root::with(&["1001.rs"]));
    for (name, to) in [("a", &other), ("b", &other), ("circle", &root)] {
        std::os::unix::fs::symlink(&to.path, root.path.join(name)).unwrap();
    }
    assert_eq!(root.ids(), "1000 1001");
}

#[test]
fn what_git_ignores_is_left_out() {
    let root = Root::with(&["1000.rs", "임시/1001.rs", "a/1002.py", "a/1003.c", "testdata/7/1.in"]);
    root.write(".gitignore", "임시/\n*.py\n");
    let git = std::process::Command::new("git").arg("init").current_dir(&root.path).output();
    assert!(git.unwrap().status.success());
    assert_eq!(root.ids(), "1000 1003");
    assert_eq!(root.collection().unsolved, ["7"]);
    root.write("later/only.py", "");
    assert!(searched_folders(&root.path).contains(&root.path.join("later")));
    let inside = Collection::of(&Project::at(&root.path.join("임시")).unwrap()).unwrap();
    assert_eq!(inside.solutions.len(), 1);
}
