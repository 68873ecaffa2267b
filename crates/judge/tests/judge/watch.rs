//! `test --watch`

use crate::support::TempCheckout;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

struct Watcher(Child);

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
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

    let mut command = folder.command(&["test", "1000", "--watch"]);
    let mut watcher =
        Watcher(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let lines = BufReader::new(watcher.0.stdout.take().unwrap()).lines();
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let comes = |verdict: &str| {
        while !receiver.recv_timeout(Duration::from_secs(120)).expect(verdict).starts_with(verdict)
        {
        }
    };

    comes("CE (");
    folder.write("src/part.rs", "pub const N: u8 = 3;");
    comes("AC (");
    folder.write("new", "fn main() { print!(\"{}\", mine::N + 1) }");
    std::fs::rename(folder.path("new"), folder.path("1000.rs")).unwrap();
    comes("WA (");
    folder.write("testdata/1000/1.out", "4");
    comes("AC (");
    folder.write("testdata/1000/more/2.in", "");
    folder.write("testdata/1000/more/2.out", "5");
    comes("WA (");
}
