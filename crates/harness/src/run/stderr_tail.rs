//! Drains a program's stderr so that it never blocks, and keeps only the end.

use std::io::Read;
use std::process::ChildStderr;
use std::sync::{mpsc, Arc, Mutex};
use std::time::Duration;

pub struct StderrTail {
    tail: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl StderrTail {
    pub fn follow(pipe: Option<ChildStderr>, kept: usize) -> Self {
        let tail = Arc::new(Mutex::new(Vec::new()));
        let (on_close, closed) = mpsc::channel();
        let shared = Arc::clone(&tail);
        std::thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut chunk = [0; 1 << 16];
            while let (Ok(length @ 1..), Ok(mut tail)) = (pipe.read(&mut chunk), shared.lock()) {
                tail.extend_from_slice(&chunk[..length]);
                if tail.len() > 2 * kept {
                    let excess = tail.len() - kept;
                    tail.drain(..excess);
                }
            }
            let _ = on_close.send(());
        });
        Self { tail, closed }
    }

    /// Waits only briefly, since a child that could not be stopped holds the pipe open.
    pub fn finish(self) -> String {
        let _ = self.closed.recv_timeout(Duration::from_secs(1));
        self.tail.lock().map(|tail| String::from_utf8_lossy(&tail).into_owned()).unwrap_or_default()
    }
}
