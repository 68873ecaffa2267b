//! A program and its descendants on Linux and macOS.

#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod live;

use super::outcome::Usage;
use super::process::Launch;
use crate::language::limits::GENEROUS;
use libc::pid_t;
use os_pipe::{PipeReader, PipeWriter};
use std::cell::RefCell;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

thread_local! {
    /// The programs that run now. Any other child of ours is an orphan that one has left.
    static STARTED: RefCell<Vec<pid_t>> = const { RefCell::new(Vec::new()) };
}

/// Leaves the terminal's session, so that Ctrl-C does not keep us from cleaning up.
pub fn become_supervisor() -> io::Result<()> {
    // SAFETY: these calls take no pointers.
    unsafe {
        if libc::setsid() == -1 {
            return Err(io::Error::last_os_error());
        }
        // Orphans become our children, even those that have left their group.
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
    // The helpers inherit these.
    set_limits(GENEROUS.memory)
}

/// Returns once the pipe is empty. No call waits for that, so it is asked again and again.
pub fn wait_until_read(_: &PipeWriter, reader: &PipeReader) {
    let mut unread: libc::c_int = 0;
    // SAFETY: the descriptor is open, and the pointer outlives the call.
    while unsafe { libc::ioctl(reader.as_raw_fd(), libc::FIONREAD, &mut unread) } == 0 && unread > 0
    {
        std::thread::sleep(Duration::from_micros(20));
    }
}

pub struct Tree {
    pub child: Child,
    /// Closes when the program itself has ended.
    ended: Receiver<()>,
    meter: live::Meter,
}

impl Tree {
    pub fn start(mut command: Command, launch: &Launch) -> io::Result<Self> {
        // The hook makes std fork, which is slow. But without a fork, a child's peak memory
        // starts at our own.
        if !launch.is_helper {
            let stack = launch.stack;
            // SAFETY: the closure neither allocates nor takes a lock.
            unsafe { command.pre_exec(move || set_limits(stack)) };
        }
        let child = command.process_group(0).spawn()?;
        let (id, (on_end, ended)) = (child.id(), mpsc::channel());
        STARTED.with_borrow_mut(|started| started.push(id as pid_t));
        std::thread::spawn(move || {
            let _closes_on_return = on_end;
            // SAFETY: all zeros is a valid `siginfo_t`. WNOWAIT leaves the process to `finish`.
            unsafe {
                let mut info = std::mem::zeroed();
                libc::waitid(libc::P_PID, id as _, &mut info, libc::WEXITED | libc::WNOWAIT);
            }
        });
        Ok(Self { child, ended, meter: live::Meter::new(launch.background_threads.clone()) })
    }

    pub fn ends_within(&self, time: Duration) -> bool {
        self.ended.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }

    /// What it has used, and whether any part of it is running or waiting for a processor.
    pub fn measure(&mut self) -> (Usage, bool) {
        self.meter.measure([vec![self.child.id() as pid_t], orphans()].concat())
    }

    /// Kills all of it, and returns the program's exit status and the final figures.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let id = self.child.id() as pid_t;
        STARTED.with_borrow_mut(|started| started.retain(|&other| other != id));
        // SAFETY: it takes no pointers, and the group's number is ours until `id` is reaped.
        unsafe { libc::kill(-id, libc::SIGKILL) };
        let (status, mut cpu, mut memory) = kill_and_reap(id)?;
        // Each death hands us the next generation, so go on until no child is left.
        while let generation @ [_, ..] = &orphans()[..] {
            for &orphan in generation {
                let (_, its_cpu, its_memory) = kill_and_reap(orphan)?;
                cpu += its_cpu;
                memory = memory.max(its_memory);
            }
        }
        if status.signal() == Some(libc::SIGXFSZ) {
            return Err(io::Error::other(
                "the output was cut off by this machine's limit on file size",
            ));
        }
        cpu = cpu.saturating_sub(self.meter.background_time());
        Ok((status, Usage { cpu: Some(cpu), memory: Some(memory) }))
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if STARTED.with_borrow(|started| started.contains(&(self.child.id() as pid_t))) {
            let _ = self.finish();
        }
    }
}

fn orphans() -> Vec<pid_t> {
    let mut children = live::own_children();
    STARTED.with_borrow(|started| children.retain(|child| !started.contains(child)));
    children
}

/// Lets the stack grow to `stack` bytes, and turns core dumps off.
fn set_limits(stack: u64) -> io::Result<()> {
    for (resource, wanted) in [(libc::RLIMIT_STACK, stack), (libc::RLIMIT_CORE, 0)] {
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
}

/// A child's exit status, CPU time and peak memory, with those of the children that it awaited.
fn kill_and_reap(id: pid_t) -> io::Result<(ExitStatus, Duration, u64)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call.
    let used = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        libc::kill(id, libc::SIGKILL);
        if libc::wait4(id, &mut status, 0, &mut used) == -1 {
            return Err(io::Error::last_os_error());
        }
        used
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as _, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let cpu = duration(used.ru_utime) + duration(used.ru_stime);
    Ok((ExitStatus::from_raw(status), cpu, used.ru_maxrss as u64 * unit))
}
