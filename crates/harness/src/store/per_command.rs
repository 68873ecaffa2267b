//! Answers that are worked out once for a command, such as a compiler's version.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

static ROUND: AtomicUsize = AtomicUsize::new(0);

/// A command that runs on, as `--watch` does, calls this before each round.
pub fn forget_all() {
    ROUND.fetch_add(1, Ordering::Relaxed);
}

/// The round in which an answer was asked for, and the answer once it is known.
type Answer<V> = (usize, Arc<OnceLock<V>>);

#[derive(Default)]
pub struct PerCommand<K, V>(Mutex<BTreeMap<K, Answer<V>>>);

impl<K: Ord, V: Clone> PerCommand<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Threads that ask the same question wait for one of them to answer it.
    pub fn get(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        let round = ROUND.load(Ordering::Relaxed);
        let mut answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = answers.entry(key).or_default();
        if answer.0 != round {
            *answer = (round, Arc::default());
        }
        let cell = Arc::clone(&answer.1);
        drop(answers);
        cell.get_or_init(work_out).clone()
    }
}
