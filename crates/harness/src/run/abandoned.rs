//! Whether the judge that started this supervisor is gone.

use std::sync::atomic::{AtomicBool, Ordering};

static ABANDONED: AtomicBool = AtomicBool::new(false);

pub fn set() {
    ABANDONED.store(true, Ordering::Relaxed);
}

pub fn is_set() -> bool {
    ABANDONED.load(Ordering::Relaxed)
}
