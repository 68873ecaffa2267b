//! Programs that misbehave get the right verdict, and leave nothing behind.

use crate::support::{fixture, Output, TempCheckout};

fn judge(input: &str, options: &[&str]) -> Output {
    let checkout = TempCheckout::new();
    checkout.case("unruly", input, "done");
    checkout.judge(&[&["test", "1", &fixture("unruly/unruly.rs")], options].concat())
}

#[test]
fn endless_programs_run_out_of_time() {
    for deed in ["loop", "loop-in-thread", "flood-stderr"] {
        judge(deed, &["--time-limit", "0.2"]).verdict("TLE");
    }
    judge("sleep", &["--time-limit", "0.1"]).verdict("TLE").says("slept or waited");
}

#[test]
fn only_cpu_time_counts_against_the_limit() {
    judge("nap", &["--time-limit", "0.6"]).verdict("AC");
}

#[test]
fn a_flood_is_stopped_on_stdout_and_drained_on_stderr() {
    judge("flood-stdout", &[]).verdict("OLE");
    judge("chatter", &[]).verdict("AC");
}

#[test]
fn a_flood_ends_the_test() {
    let folder = TempCheckout::empty();
    folder.case("a", "flood-stdout", "done");
    folder.case("b", "flood-stdout", "done");
    folder
        .judge(&["test", "1", &fixture("unruly/unruly.rs")])
        .verdict("OLE")
        .says("1 more not run");
}

#[test]
fn memory_is_limited() {
    judge("allocate", &["--memory-limit", "64"]).verdict("MLE");
    judge("allocate-at-once", &[]).verdict("MLE");
    judge("hold-40mb", &["--memory-limit", "32"]).verdict("MLE");
    judge("hold-40mb", &["--memory-limit", "64"]).verdict("AC");
}

#[test]
fn a_crash_shows_its_cause() {
    judge("panic", &[]).verdict("RE").says("on purpose").says("unruly.rs:");
    let aborted = judge("abort", &[]).verdict("RE");
    aborted.says(if cfg!(unix) { "SIGABRT" } else { "abort" });
}

#[test]
fn unread_input_neither_blocks_nor_counts_as_the_solutions_memory() {
    let checkout = TempCheckout::new();
    checkout.case("a-large", &format!("nothing\n{}", "123456789\n".repeat(4_000_000)), "done");
    checkout.case("b-tiny", "nothing", "done");
    let args = ["test", "1", &fixture("unruly/unruly.rs"), "--memory-limit", "16"];
    checkout.judge(&args).verdict("AC").says("2 of 2");
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::os::unix::process::CommandExt;
    use std::path::Path;

    fn eventually(what: &str, holds: impl Fn() -> bool) {
        let came = (0..6000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            holds()
        });
        assert!(came, "never happened: {what}");
    }

    fn all_gone(pids: &str) -> bool {
        pids.split_whitespace().all(|pid| !Path::new("/proc").join(pid).exists())
    }

    #[test]
    fn a_child_left_behind_is_stopped() {
        let folder = TempCheckout::new();
        judge(&format!("leave-child {}", folder.path("pids").display()), &[]).verdict("AC");
        assert!(all_gone(&folder.read("pids")));
    }

    #[test]
    fn nothing_outlives_a_judge_that_is_interrupted_or_killed() {
        for signal in [libc::SIGINT, libc::SIGKILL] {
            let checkout = TempCheckout::new();
            checkout.write("pids", "");
            checkout.case(
                "a",
                &format!("leave-child-and-sleep {}", checkout.path("pids").display()),
                "",
            );
            let mut command = checkout.command(&[
                "test",
                "1",
                &fixture("unruly/unruly.rs"),
                "--time-limit",
                "100",
            ]);
            // A shell that runs the tests in the background leaves SIGINT ignored.
            // SAFETY: `signal` may be called between fork and exec.
            unsafe {
                command.pre_exec(|| {
                    libc::signal(libc::SIGINT, libc::SIG_DFL);
                    Ok(())
                })
            };
            let mut judge =
                command.process_group(0).stdout(std::process::Stdio::null()).spawn().unwrap();
            eventually("the solution starts", || checkout.read("pids").ends_with('\n'));
            // SAFETY: it takes no pointers, and the group is the one made above.
            unsafe { libc::kill(-(judge.id() as i32), signal) };
            judge.wait().unwrap();
            eventually("the solution and its child end", || all_gone(&checkout.read("pids")));
        }
    }
}
