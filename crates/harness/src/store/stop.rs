//! Lets one thread stop the build or the run that another is waiting for.

use anyhow::{ensure, Result};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::Arc;
use std::time::Duration;

/// How soon a stop is noticed. What is awaited is noticed at once.
const INTERVAL: Duration = Duration::from_millis(10);

/// Clones share their state.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn ask(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// The next message, or `None` if there will be none. A stop is an error.
    pub fn wait_for<T>(&self, messages: &Receiver<T>) -> Result<Option<T>> {
        loop {
            ensure!(!self.is_asked(), "the work was stopped");
            match messages.recv_timeout(INTERVAL) {
                Err(RecvTimeoutError::Timeout) => {}
                message => return Ok(message.ok()),
            }
        }
    }
}
