//! The progress of a search: one line that a terminal rewrites in place, and elsewhere a new
//! line now and then.

use crate::report::note;
use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

pub struct Progress {
    time: Duration,
    started: Instant,
    shown: Instant,
    in_place: bool,
}

impl Progress {
    pub fn new(time: Duration) -> Self {
        let now = Instant::now();
        Self { time, started: now, shown: now, in_place: std::io::stderr().is_terminal() }
    }

    pub fn is_over(&self) -> bool {
        self.started.elapsed() >= self.time
    }

    pub fn show(&mut self, count: usize) {
        if self.shown.elapsed().as_millis() >= if self.in_place { 100 } else { 2000 } {
            self.shown = Instant::now();
            let (spent, total) = (self.started.elapsed().as_secs(), self.time.as_secs_f64());
            let line = format!("{count} cases passed, {spent} of {total} s");
            if self.in_place {
                let _ = write!(std::io::stderr(), "{line}\r");
            } else {
                note(line);
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.in_place {
            let _ = write!(std::io::stderr(), "{:50}\r", "");
        }
    }
}
