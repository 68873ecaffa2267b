//! A judge that keeps running while a test talks to it.

use crate::support::TempCheckout;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc;
use std::time::Duration;

/// A judge that stays, and whose lines are read as they come.
pub struct Running {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Running {
    pub fn start(folder: &TempCheckout, args: &[&str]) -> Self {
        Self::of(&mut folder.command(args))
    }

    /// Stdout and stderr come through one pipe, and so in order.
    pub fn of(command: &mut Command) -> Self {
        let (reader, writer) = os_pipe::pipe().unwrap();
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// All that is printed up to a line that starts so, with that line.
    #[track_caller]
    pub fn all_until(&self, start: &str) -> String {
        let mut printed = String::new();
        loop {
            let Ok(line) = self.lines.recv_timeout(Duration::from_secs(120)) else {
                panic!("no {start:?} after:\n{printed}")
            };
            printed += &format!("{line}\n");
            if line.starts_with(start) {
                return printed;
            }
        }
    }

    /// Waits for a line that starts so, and returns it.
    #[track_caller]
    pub fn comes(&self, start: &str) -> String {
        self.all_until(start).lines().last().unwrap().into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
