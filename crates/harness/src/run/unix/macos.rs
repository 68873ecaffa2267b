//! The figures of a running process on macOS, which has no /proc.

use crate::run::outcome::Usage;
use libc::pid_t;
use std::time::Duration;

pub struct Meter;

impl Meter {
    /// Threads are not told apart here, so all of them are charged for.
    pub fn new(_background_threads: Option<String>) -> Self {
        Self
    }

    pub fn background_time(&self) -> Duration {
        Duration::ZERO
    }

    /// There is no live CPU time, so the backstop for idle programs is what ends an endless loop.
    pub fn measure(&mut self, processes: Vec<pid_t>) -> (Usage, bool) {
        (Usage { cpu: None, memory: processes.into_iter().map(resident_bytes).sum() }, false)
    }
}

/// Orphans do not come to us here.
pub fn own_children() -> Vec<pid_t> {
    Vec::new()
}

fn resident_bytes(id: pid_t) -> Option<u64> {
    // SAFETY: all zeros is a valid `rusage_info_v0`, the size that this flavour fills.
    unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        let place = std::ptr::from_mut(&mut info).cast();
        let found = libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, place) == 0;
        found.then_some(info.ri_resident_size)
    }
}
