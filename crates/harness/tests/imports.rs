//! The folders of the harness and of the judge import only from those below them.

use boj_harness::checkout::cargo_env;
use walkdir::WalkDir;

fn imports_go_down(source_folder: &str, from_the_lowest: &str) {
    let root = cargo_env::package_folder().unwrap().join(source_folder);
    let order: Vec<&str> = from_the_lowest.split(' ').collect();
    let level = |name: &str| order.iter().position(|known| *known == name);
    for entry in WalkDir::new(&root).min_depth(2).into_iter().map(Result::unwrap) {
        let folder = entry.path().strip_prefix(&root).unwrap().iter().next().unwrap();
        if entry.file_type().is_dir() || folder == "bin" || entry.file_name() == "tests.rs" {
            continue;
        }
        let own = level(folder.to_str().unwrap()).expect("a folder has no place in the order");
        // The last part of a file is its tests.
        let text = std::fs::read_to_string(entry.path()).unwrap();
        for path in text.split("\nmod tests {").next().unwrap().split("use crate::").skip(1) {
            let other = path.split([':', ';']).next().unwrap();
            assert!(level(other) <= Some(own), "{} imports {other}", entry.path().display());
        }
    }
}

#[test]
fn in_the_harness() {
    imports_go_down(
        "src",
        "files verdict store language built_in site problem other_tools collection compile \
         run referee checkout",
    );
}

#[test]
fn in_the_judge() {
    imports_go_down("../judge/src", "terminal solution create commands");
}
