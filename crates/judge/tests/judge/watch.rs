//! `test --watch`

use crate::support::TempCheckout;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// A judge that stays, and whose lines are read as they come.
pub struct Running {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Running {
    pub fn start(folder: &TempCheckout, args: &[&str]) -> Self {
        let mut child =
            folder.command(args).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let printed = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            printed.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Waits for a line that starts so, and returns it.
    #[track_caller]
    pub fn comes(&self, start: &str) -> String {
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(120)).expect(start);
            if line.starts_with(start) {
                return line;
            }
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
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
    folder.write("new", "fn main() { print!(\"{}\", mine::N + 1) }");
    std::fs::rename(folder.path("new"), folder.path("1000.rs")).unwrap();
    watcher.comes("WA (");
    folder.write("testdata/1000/1.out", "4");
    watcher.comes("AC (");
    folder.write("testdata/1000/more/2.in", "");
    folder.write("testdata/1000/more/2.out", "5");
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
