//! `test --watch`

use crate::collection::THREE;
use crate::running::Running;
use crate::support::{Output, TempCheckout};
use fastrand::Rng;
use std::fs;
use std::io::ErrorKind;
use std::time::{Duration, Instant};

impl Running {
    /// One that is waiting for any save.
    pub fn watching(folder: &TempCheckout, options: &[&str]) -> Self {
        let watch = Self::start(folder, &[&["test", "--watch"], options].concat());
        watch.comes("Watching");
        watch
    }

    /// All that is printed until every save so far has been answered. Saves are answered in order,
    /// and a file that names no problem gets a note before the footer does.
    pub fn until_at_rest(&self, folder: &TempCheckout) -> String {
        let mut printed = String::new();
        for name in ["first_mark.py", "second_mark.py"] {
            save_by_renaming(folder, name, "");
            printed += &self.all_until(&format!("{name} is not judged"));
        }
        printed
    }
}

/// As many editors save. Windows may refuse to replace a file in the moment in which another program
/// looks at it, so they wait for that moment to pass.
fn save_by_renaming(folder: &TempCheckout, name: &str, text: &str) {
    folder.write("new", text);
    let deadline = Instant::now() + Duration::from_secs(2);
    while let Err(error) = fs::rename(folder.path("new"), folder.path(name)) {
        let is_in_use = cfg!(windows) && error.kind() == ErrorKind::PermissionDenied;
        assert!(is_in_use && Instant::now() < deadline, "{name}: {error}");
    }
}

/// Of the last footer in what was `printed`; `None` if there is no footer.
fn line_of_verdicts(printed: &str) -> Option<&str> {
    let (_, footer) = printed.rsplit_once("Ctrl-C stops.\n")?;
    Some(footer.lines().next().and_then(|line| line.strip_prefix("So far: ")).unwrap_or(""))
}

#[test]
fn each_save_is_judged_again() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    let version = fastrand::u32(..);
    folder.write("Cargo.toml", format!("[package]\nname = 'mine'\nversion = '0.0.{version}'"));
    folder.write("src/lib.rs", "mod part;\npub use part::N;");
    folder.write("src/part.rs", "pub const N: u8 = (;");
    folder.write("1000.rs", "fn main() { print!(\"{}\", mine::N) }");

    let watcher = Running::start(&folder, &["test", "1000", "--watch"]);
    watcher.comes("CE (");
    folder.write("src/part.rs", "pub const N: u8 = 3;");
    watcher.comes("AC (");
    save_by_renaming(&folder, "1000.rs", "fn main() { print!(\"{}\", mine::N + 1) }");
    watcher.comes("WA (");
    folder.write("testdata/1000/1.out", "4");
    watcher.comes("AC (");
    folder.write("testdata/1000/more/2.in", "");
    folder.write("testdata/1000/more/2.out", "5");
    watcher.comes("WA (");
}

#[test]
fn no_save_is_missed_among_folders_that_take_turns() {
    let folder = TempCheckout::empty();
    for number in 20_000..21_100 {
        folder.write(&format!("{number}/main.py"), "print(3)");
    }
    ["20001", "20002", "20003"].into_iter().for_each(|id| folder.expect_three(id));
    // The files that are newest at the start never wait.
    (0..20).for_each(|number| folder.write(&format!("notes/{number}.txt"), ""));
    let watcher = Running::watching(&folder, &[]);
    folder.write("20001/main.py", "print(1 + 2)");
    watcher.comes("20001: ");
    folder.write("20002/second.py", "print(3)");
    assert!(watcher.comes("20002: ").contains("second.py"));
    folder.write("testdata/20003/1.out", "4");
    watcher.comes("WA (");
}

#[test]
fn with_no_id_it_follows_the_editor() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.expect_three("1001");
    folder.write("1000.rs", "mod n;\nfn main() { print!(\"{}\", n::N) }");
    folder.write("n.rs", "pub const N: u8 = 3;");
    let watcher = Running::start(&folder, &["test", "--watch"]);
    watcher.comes("Watching");
    folder.write("new/folder/1001.py", "print(4)");
    watcher.comes("So far: 1001 WA");
    folder.write("testdata/1001/1.out", "4");
    watcher.comes("So far: 1001 AC");
    folder.write("1000.rs", folder.read("1000.rs"));
    watcher.comes("So far: 1001 AC, 1000 AC");
    folder.write("n.rs", "pub const N: u8 = 4;");
    watcher.comes("So far: 1001 AC, 1000 WA");
}

#[test]
fn with_a_folder_it_follows_only_that_and_its_samples() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("abc300/A_1.in", "");
    folder.write("abc300/A_1.ans", "3");
    let watcher = Running::start(&folder, &["test", "abc300", "--watch"]);
    watcher.comes("Watching");
    folder.write("1000.py", "print(3)");
    folder.write("abc300/A.py", "print(3)");
    watcher.comes("So far: abc300_a AC");
    folder.write("abc300/A_2.in", "");
    folder.write("abc300/A_2.ans", "4");
    watcher.comes("So far: abc300_a WA");
}

#[test]
fn a_library_that_breaks_takes_away_the_ac_of_all_that_use_it() {
    let folder = TempCheckout::empty();
    folder.write("n.rs", "pub const N: u8 = 3;");
    folder.expect_three("1000");
    folder.expect_three("1001");
    let watch = Running::watching(&folder, &[]);
    folder.write("1000.rs", "mod n;\nfn main() { print!(\"{}\", n::N) }");
    watch.comes("So far: 1000 AC");
    folder.write("1001.py", "print(3)");
    watch.comes("So far: 1000 AC, 1001 AC");
    folder.write("n.rs", "pub const N: u8 = 4;");
    watch.comes("So far: 1000 changed, 1001 AC");
}

#[test]
fn a_case_or_a_setting_judges_its_own_problem_and_a_moved_file_is_one_entry() {
    let folder = TempCheckout::empty();
    for id in ["1000", "1001", "1002"] {
        folder.expect_three(id);
    }
    folder.write("1002.py", "print(3)");
    let watch = Running::watching(&folder, &[]);
    folder.write("1000.py", "print(3)");
    watch.comes("So far: 1000 AC");
    folder.write("1001.py", "print(3)");
    watch.comes("So far: 1000 AC, 1001 AC");
    Output::of(&mut folder.command(&["add", "1000"]), "5 5\n.\n10\n").exits(0);
    watch.comes("So far: 1000 WA, 1001 AC");
    folder.write("testdata/1002/problem.toml", "time_limit_seconds = 3");
    watch.comes("So far: 1000 WA, 1001 AC, 1002 AC");

    fs::create_dir(folder.path("old")).unwrap();
    fs::rename(folder.path("1000.py"), folder.path("old/1000.py")).unwrap();
    watch.comes("So far: 1001 AC, 1002 AC, 1000 WA");
}

#[test]
fn the_line_keeps_to_the_last_ten_and_to_verdicts_that_are_remembered() {
    let folder = TempCheckout::empty();
    let watch = Running::watching(&folder, &[]);
    for id in 1000..1011 {
        folder.write(&format!("{id}.py"), "");
    }
    let printed = watch.until_at_rest(&folder);
    let line = line_of_verdicts(&printed).unwrap();
    assert!(line.starts_with("1001 no cases, ") && line.ends_with("1010 no cases"), "{line}");
    drop(watch);

    let watch = Running::watching(&folder, &["--time-limit", "9"]);
    folder.expect_three("1000");
    let printed = watch.until_at_rest(&folder);
    assert!(printed.contains("WA (") && !printed.contains("So far"), "{printed}");
}

#[test]
fn a_save_stops_the_run_of_the_earlier_text() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    folder.write("testdata/1000/problem.toml", "time_limit_seconds = 3000");
    let watch = Running::watching(&folder, &[]);
    folder.write("1000.py", "while 1: pass");
    watch.comes("1000: 1000.py (");
    folder.write("1000.py", "print(3)");
    assert!(!watch.all_until("So far: 1000 AC").contains("TLE"));
}

/// A watch whose C compiler is this script.
#[cfg(unix)]
fn with_a_compiler(folder: &TempCheckout, script: &str) -> Running {
    folder.write(".cc", script);
    let mut command = folder.command(&["test", "--watch"]);
    std::fs::set_permissions(
        folder.path(".cc"),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let watch = Running::of(command.env("CC", folder.path(".cc")));
    watch.comes("Watching");
    watch
}

#[cfg(unix)]
#[test]
fn a_save_stops_the_build_of_the_earlier_text() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    let started = folder.path("started.py");
    let hangs = format!("grep -qs endless Main.c && touch {started:?} && exec sleep 3000");
    let watch = with_a_compiler(&folder, &format!("#!/bin/sh\n{hangs}\nexec gcc \"$@\""));
    folder.write("1000.c", "// endless");
    watch.comes("Building 1000.c");
    assert!((0..12_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        started.exists()
    }));
    folder.write("1000.c", "int puts(const char *);\nint main() { puts(\"3\"); }");
    watch.comes("So far: 1000 AC");
}

/// As Apple's Clang 21 does.
#[cfg(unix)]
#[test]
fn a_compiler_that_lists_another_file_first_gets_one_round() {
    let folder = TempCheckout::empty();
    folder.expect_three("1000");
    let prepend = "sed -i.old '1s|: |: /etc/hosts |' Main.d 2>/dev/null";
    let watch =
        with_a_compiler(&folder, &format!("#!/bin/sh\ngcc \"$@\"\ncode=$?\n{prepend}\nexit $code"));
    folder.write("new", "int main() { nope; }");
    fs::rename(folder.path("new"), folder.path("1000.c")).unwrap();
    let printed = watch.until_at_rest(&folder);
    assert_eq!((printed.matches("CE (").count(), line_of_verdicts(&printed)), (1, Some("1000 CE")));
}

#[test]
fn a_solution_with_no_cases_is_still_compiled() {
    let folder = TempCheckout::empty();
    let watch = Running::watching(&folder, &[]);
    folder.write("1000.rs", "fn main() { let _: u8 = \"\"; }");
    assert!(watch.all_until("CE (").contains("mismatched types"));
    folder.write("1000.rs", THREE);
    watch.comes("error: problem 1000 has no cases");
}

/// Of 100 columns and 14 rows.
#[cfg(target_os = "linux")]
fn watching_on_a_terminal(folder: &TempCheckout) -> Running {
    let script = "import pty, sys; \
        pty.spawn(['sh', '-c', 'stty cols 100 rows 14; exec \"$@\"', 'sh', *sys.argv[1:]])";
    let mut python = folder.inside(std::process::Command::new("python3"), &["-c", script]);
    python.arg(boj_harness::checkout::cargo_env::binary("boj-judge").unwrap());
    python.args(["test", "--watch"]).env("NO_COLOR", "1").stdin(std::process::Stdio::null());
    let watch = Running::of(&mut python);
    watch.comes("Watching");
    watch
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_ten_verdicts_take_one_row_and_a_failure_stays_in_it() {
    let folder = TempCheckout::empty();
    for id in 11000..11010 {
        folder.expect_three(&id.to_string());
        folder.write(&format!(".new/{id}.py"), if id == 11000 { "print(4)" } else { "print(3)" });
    }
    let watch = watching_on_a_terminal(&folder);
    fs::rename(folder.path(".new"), folder.path("all")).unwrap();
    let line = watch.comes("So far: ");
    assert!(line.starts_with("So far: 11000 WA, 11003 AC, "), "{line}");
    assert!(line.trim_end().ends_with("11009 AC, and 2 more") && line.len() <= 100, "{line}");
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_files_that_are_saved_together_share_a_screen() {
    let folder = TempCheckout::empty();
    folder.expect_three("1001");
    let watch = watching_on_a_terminal(&folder);
    folder.write(".new/1000.py", "(");
    folder.write(".new/1001.py", "print(3)");
    fs::rename(folder.path(".new"), folder.path("both")).unwrap();
    let printed = watch.all_until("So far: 1000 no cases, 1001 AC");
    let (_, last_screen) = printed.rsplit_once("\x1b[2J").unwrap();
    for text in ["Building both/1000.py...", "SyntaxError", "AC ("] {
        assert!(last_screen.contains(text), "{text}: {last_screen}");
    }
}

#[test]
fn a_folder_whose_saves_cannot_be_seen_is_refused() {
    let (folder, outside) = (TempCheckout::only_a_plus_b(), tempfile::tempdir().unwrap());
    folder.write(".hidden/1000.py", "");
    folder.judge(&["test", ".hidden", "--watch"]).refuses("no solution is looked for");
    folder.judge(&["test", outside.path().to_str().unwrap(), "--watch"]).refuses("it is not under");
    folder
        .judge(&["listen", ".new", "--watch", "--port", "0"])
        .refuses("no solution is looked for");
    assert!(!folder.path(".new").exists());
}

#[test]
fn a_folder_that_git_ignores_is_refused_but_not_its_samples() {
    let folder = TempCheckout::empty();
    folder.git(&["init"]);
    folder.write(".gitignore", "drafts/\ntest/\n");
    folder.write("drafts/1000.py", "");
    folder.judge(&["test", "drafts", "--watch"]).refuses("that git ignores");
    folder.write("1001/main.py", "print(3)");
    folder.write("1001/test/notes.md", "");
    let watch = Running::watching(&folder, &[]);
    folder.failing_case("1001/test/edge.in", "1001/test/edge.out");
    watch.comes("So far: 1001 WA");
}

#[test]
fn a_folder_is_followed_under_any_of_its_names() {
    let folder = TempCheckout::empty();
    folder.expect_three("abc300_a");
    folder.write("ABC300/b.py", "");
    // Elsewhere, letter case does not tell two folders apart.
    #[cfg(target_os = "linux")]
    std::os::unix::fs::symlink("ABC300", folder.path("abc300")).unwrap();
    let watch = Running::watching(&folder, &["abc300"]);
    folder.write("ABC300/a.py", "print(3)");
    watch.comes("So far: abc300_a AC");
}

#[test]
fn at_rest_the_line_never_shows_an_ac_that_an_empty_cache_would_not_give() {
    let (mut rng, folder) = (Rng::with_seed(3), TempCheckout::named_in_ascii());
    let ids = ["1000", "1001", "1002"];
    let solution =
        "int printf(const char *, ...);\n#include <n.h>\nint main() { printf(\"%d\", #N); }";
    ids.iter().for_each(|id| folder.expect_three(id));
    folder.write("lib/n.h", "#define N 3");
    let judge = |args: &[&str]| {
        let mut command = folder.command(args);
        command.env("CPATH", folder.path("lib"));
        command
    };
    let watch = Running::of(&mut judge(&["test", "--watch"]));
    watch.comes("Watching");

    let (mut line, mut acs_checked, mut states) = (String::new(), 0, String::new());
    for step in 0..30 {
        let (id, number) = (rng.choice(ids).unwrap(), ["3", "3", "3", "4", "("][rng.usize(..5)]);
        let mut places = ["a", "b"].map(|place| folder.path(&format!("{place}/{id}.c")));
        places.sort_by_key(|path| !path.exists());
        let [here, there] = places;
        [&here, &there].iter().for_each(|path| fs::create_dir_all(path.parent().unwrap()).unwrap());
        match rng.u8(..10) {
            0..=2 => fs::write(here, solution.replace("#N", "N")).unwrap(),
            3 => fs::write(here, solution.replace("#N", number)).unwrap(),
            4 => drop(fs::rename(here, there)),
            5 => drop(fs::remove_file(here)),
            6 | 7 => folder.write_old("lib/n.h", format!("#define N {number}")),
            8 => folder.write(&format!("testdata/{id}/1.out"), number),
            _ => drop(fs::remove_file(
                folder.path(["lib/n.h", "testdata/1002/1.out"][rng.usize(..2)]),
            )),
        }
        line = line_of_verdicts(&watch.until_at_rest(&folder)).unwrap_or(&line).to_string();
        states += &line;
        for id in line.split(", ").filter_map(|entry| entry.strip_suffix(" AC")) {
            let empty_cache = tempfile::tempdir().unwrap();
            let output =
                Output::of(judge(&["test", id]).env("CARGO_TARGET_DIR", empty_cache.path()), "");
            assert_eq!(output.code, Some(0), "step {step}: {line}\n{}", output.stdout);
            acs_checked += 1;
        }
    }
    assert!(acs_checked >= 10 && states.contains("changed") && states.contains("WA"), "{states}");
}

#[cfg(unix)]
#[test]
fn a_save_under_a_linked_folder_is_seen() {
    let (folder, elsewhere) = (TempCheckout::empty(), TempCheckout::empty());
    folder.expect_three("1000");
    std::os::unix::fs::symlink(elsewhere.path(""), folder.path("linked")).unwrap();
    let watch = Running::watching(&folder, &[]);
    elsewhere.write("deep/1000.py", "print(3)");
    watch.comes("So far: 1000 AC");
}

#[test]
fn where_folders_take_turns_a_case_in_any_of_them_is_seen() {
    let folder = TempCheckout::empty();
    (1000..2100).for_each(|id| folder.write_old(&format!("testdata/{id}/1.out"), "3"));
    for id in 1000..1020 {
        folder.write(&format!("testdata/{id}/1.in"), "");
        folder.write(&format!("{id}.py"), "print(3)");
    }
    let watch = Running::watching(&folder, &[]);
    for id in 1000..1004 {
        folder.write(&format!("testdata/{id}/1.out"), "40");
        assert!(watch.all_until("WA (").contains(&format!("{id}.py")));
    }
}
