//! Process figures on Linux and macOS.

use super::{Limits, Usage};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

/// Lets the stack grow to the memory limit, and turns core dumps off.
pub fn prepare(command: &mut Command, limits: Limits) {
    let set_limits = move || {
        for (resource, wanted) in [(libc::RLIMIT_STACK, limits.memory), (libc::RLIMIT_CORE, 0)] {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: both calls get a valid pointer, and may be made between fork and exec.
            unsafe {
                if libc::getrlimit(resource, &mut limit) == 0 {
                    limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                    libc::setrlimit(resource, &limit);
                }
            }
        }
        Ok(())
    };
    // SAFETY: the closure neither allocates nor takes a lock.
    unsafe { command.pre_exec(set_limits) };
}

/// The exit status and final figures, once the process has ended.
pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Usage)>> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call.
    let (reaped, used) = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        (libc::wait4(child.id() as libc::pid_t, &mut status, libc::WNOHANG, &mut used), used)
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as _, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let usage = Usage {
        cpu: Some(duration(used.ru_utime) + duration(used.ru_stime)),
        memory: Some(used.ru_maxrss as u64 * unit),
    };
    match reaped {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => Ok(Some((ExitStatus::from_raw(status), usage))),
    }
}

#[cfg(not(target_os = "macos"))]
pub fn usage(child: &Child) -> Usage {
    let fields = stat_fields(format!("/proc/{}/stat", child.id()).as_ref());
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    // SAFETY: sysconf only reads a setting.
    let setting = |name| unsafe { libc::sysconf(name) as u64 };
    // The numbers are those in the manual page proc_pid_stat: utime, stime and rss.
    let ticks = field(14).zip(field(15)).map(|(user, system)| user + system);
    Usage {
        cpu: ticks.map(|ticks| Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK))),
        memory: field(24).map(|pages| pages * setting(libc::_SC_PAGESIZE)),
    }
}

/// Without /proc there is no live CPU time, so the backstop is what ends an endless loop.
#[cfg(target_os = "macos")]
pub fn usage(child: &Child) -> Usage {
    // SAFETY: all zeros is a valid `rusage_info_v0`, the size that this flavour fills.
    let memory = unsafe {
        let mut info: libc::rusage_info_v0 = std::mem::zeroed();
        let place = std::ptr::from_mut(&mut info).cast();
        let found = libc::proc_pid_rusage(child.id() as _, libc::RUSAGE_INFO_V0, place) == 0;
        found.then_some(info.ri_resident_size)
    };
    Usage { cpu: None, memory }
}

/// Whether any thread is running or waiting for a processor; `false` where there is no /proc.
pub fn is_runnable(child: &Child) -> bool {
    let threads = std::fs::read_dir(format!("/proc/{}/task", child.id()));
    threads.into_iter().flatten().flatten().any(|thread| {
        stat_fields(&thread.path().join("stat")).first().is_some_and(|state| state == "R")
    })
}

/// The fields from the third on. The second, the program's name, may hold spaces.
fn stat_fields(path: &std::path::Path) -> Vec<String> {
    let stat = std::fs::read(path).unwrap_or_default();
    let after_name = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(after_name).split_whitespace().map(String::from).collect()
}
