//! Carries one program's output to another's input, and keeps the end of what was said.

use itertools::Itertools;
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const KEPT_LINES: usize = 12;
const KEPT_BYTES_A_LINE: usize = 400;

pub struct Relay {
    bytes: Arc<AtomicU64>,
    /// The reader sees the end of its input only once this is dropped.
    holds_back_the_end: Option<Sender<()>>,
    /// Closes when the writer's output has ended.
    drained: Receiver<()>,
}

impl Relay {
    pub fn start(
        mut output: impl Read + Send + 'static,
        mut input: impl Write + Send + 'static,
        speaker: &'static str,
        drops_carriage_returns: bool,
        transcript: &Transcript,
    ) -> Self {
        let ((hold, released), (on_drained, drained)) = (mpsc::channel(), mpsc::channel());
        let bytes = Arc::new(AtomicU64::new(0));
        let (count, transcript) = (Arc::clone(&bytes), transcript.clone());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                count.fetch_add(length as u64, Ordering::Relaxed);
                transcript.record(speaker, &chunk[..length]);
                let mut passed_on = chunk[..length].to_vec();
                if drops_carriage_returns {
                    passed_on.retain(|&byte| byte != b'\r');
                }
                // Going on after the reader has left spares the writer a SIGPIPE.
                let _ = input.write_all(&passed_on);
            }
            drop::<Sender<()>>(on_drained);
            let _ = released.recv();
        });
        Self { bytes, holds_back_the_end: Some(hold), drained }
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.load(Ordering::Relaxed)
    }

    pub fn pass_on_the_end(&mut self) {
        self.holds_back_the_end = None;
    }

    /// Waits until the last words of a program that has ended are in the transcript.
    pub fn drain(self) {
        let _ = self.drained.recv_timeout(Duration::from_secs(1));
    }
}

struct Line {
    speaker: &'static str,
    text: Vec<u8>,
    is_complete: bool,
}

#[derive(Clone, Default)]
pub struct Transcript(Arc<Mutex<VecDeque<Line>>>);

impl Transcript {
    fn record(&self, speaker: &'static str, bytes: &[u8]) {
        let mut lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let mut text = Vec::new();
            if lines.back().is_some_and(|last| last.speaker == speaker && !last.is_complete) {
                text = lines.pop_back().map(|last| last.text).unwrap_or_default();
            }
            text.extend(piece.iter().take(KEPT_BYTES_A_LINE - text.len()));
            lines.push_back(Line { speaker, text, is_complete: piece.ends_with(b"\n") });
            if lines.len() > KEPT_LINES {
                lines.pop_front();
            }
        }
    }

    pub fn text(&self) -> String {
        let lines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let show = |Line { speaker, text, .. }: &Line| {
            format!("{speaker:>10}: {}\n", String::from_utf8_lossy(text).trim_end())
        };
        lines.iter().map(show).join("")
    }
}
