//! A program on an emulated terminal of 80 by 24.

use portable_pty::{native_pty_system, Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(20);

fn size(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    chunks: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    settings_before: String,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
}

impl Pty {
    pub fn start(program: &str, args: &[&str]) -> Self {
        Self::start_file(&boj_harness::checkout::cargo_env::binary(program).unwrap(), args)
    }

    pub fn start_file(executable: &Path, args: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings_before = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(executable);
        command.args(args);
        command.env("RUST_BACKTRACE", "0");
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(size(24), size(80), 0);
        Self { master: pair.master, keyboard, child, chunks, parser, settings_before, raw: vec![] }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.screen_mut().set_size(size(rows), size(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: i32) {
        // SAFETY: it takes no pointers, and the process is our own child.
        assert_eq!(unsafe { libc::kill(self.child.process_id().unwrap() as i32, signal) }, 0);
    }

    /// Takes in one more chunk of output. Returns `false` once the program has closed its end.
    #[track_caller]
    fn advance(&mut self, deadline: Instant) -> bool {
        match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => {
                self.parser.process(&chunk);
                self.raw.extend(chunk);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("stuck on:\n{}", self.screen().contents()),
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !self.screen().contents().contains(text) {
            assert!(self.advance(deadline), "no {text:?} in:\n{}", self.screen().contents());
        }
    }

    /// Waits for the end, and requires the terminal to be as it was found.
    #[track_caller]
    pub fn ends_restored(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.advance(deadline) {}
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.settings_before);
        self.child.wait().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
