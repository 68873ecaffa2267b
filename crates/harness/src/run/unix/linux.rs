//! The figures of running processes, from /proc.

use crate::run::outcome::Usage;
use libc::pid_t;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

// Field numbers, as in the manual page proc_pid_stat.
const STATE: usize = 3;
const OWN_TICKS: [usize; 2] = [14, 15];
const AWAITED_CHILDRENS_TICKS: [usize; 2] = [16, 17];
const RESIDENT_PAGES: usize = 24;

pub struct Meter {
    /// Part of the name of the threads that are not charged for.
    background_threads: Option<String>,
    /// Maps each such thread, also one that has ended since, to its CPU time.
    background_ticks: HashMap<PathBuf, u64>,
}

impl Meter {
    pub fn new(background_threads: Option<String>) -> Self {
        Self { background_threads, background_ticks: HashMap::new() }
    }

    pub fn background_time(&self) -> Duration {
        duration(self.background_ticks.values().sum())
    }

    /// What `processes` and their descendants have used, and whether any thread is runnable.
    pub fn measure(&mut self, mut processes: Vec<pid_t>) -> (Usage, bool) {
        let (mut ticks, mut is_runnable, mut resident) = (0, false, Vec::new());
        while let Some(id) = processes.pop() {
            let folder = Path::new("/proc").join(id.to_string());
            let stat = Stat::read(&folder);
            ticks += stat.sum(&OWN_TICKS) + stat.sum(&AWAITED_CHILDRENS_TICKS);
            for thread in folder.join("task").read_dir().into_iter().flatten().flatten() {
                let stat = Stat::read(&thread.path());
                is_runnable |= stat.field(STATE) == Some("R");
                if self.background_threads.as_ref().is_some_and(|name| stat.0.contains(name)) {
                    self.background_ticks.insert(thread.path(), stat.sum(&OWN_TICKS));
                }
                processes.extend(children(&thread.path()));
            }
            resident.push((folder, stat.sum(&[RESIDENT_PAGES]) * setting(libc::_SC_PAGESIZE)));
        }
        let memory = match &resident[..] {
            [(_, bytes)] => *bytes,
            // Forked processes share pages, which must not count twice.
            several => several.iter().filter_map(|(folder, _)| own_share(folder)).sum(),
        };
        let cpu = duration(ticks).saturating_sub(self.background_time());
        (Usage { cpu: Some(cpu), memory: Some(memory) }, is_runnable)
    }
}

/// Those of the main thread, which starts the programs and inherits the orphans.
pub fn own_children() -> Vec<pid_t> {
    children(&Path::new("/proc/self/task").join(std::process::id().to_string()))
}

fn children(thread: &Path) -> Vec<pid_t> {
    let list = std::fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// Resident bytes, with each shared page divided among those who share it.
fn own_share(process: &Path) -> Option<u64> {
    let totals = std::fs::read_to_string(process.join("smaps_rollup")).ok()?;
    let line = totals.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}

fn duration(ticks: u64) -> Duration {
    Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK))
}

fn setting(name: libc::c_int) -> u64 {
    // SAFETY: sysconf only reads a setting.
    unsafe { libc::sysconf(name) as u64 }
}

/// The stat file of a process or a thread; empty if that has gone.
struct Stat(String);

impl Stat {
    fn read(folder: &Path) -> Self {
        let bytes = std::fs::read(folder.join("stat")).unwrap_or_default();
        Self(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn field(&self, number: usize) -> Option<&str> {
        // The second field, the name in brackets, may hold spaces.
        self.0.rsplit(')').next()?.split_whitespace().nth(number - 3)
    }

    fn sum(&self, fields: &[usize]) -> u64 {
        fields.iter().filter_map(|&number| self.field(number)?.parse::<u64>().ok()).sum()
    }
}
