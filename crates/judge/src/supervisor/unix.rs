//! Keeps hold of every descendant on Linux and macOS.

use anyhow::Result;

/// Starts a session, and with it a process group, that the solution and its children join.
pub fn adopt() -> Result<()> {
    // SAFETY: these calls take no pointers.
    unsafe {
        anyhow::ensure!(libc::setsid() != -1, std::io::Error::last_os_error());
        // Orphans become our children, even those that have left the group.
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
    }
    Ok(())
}

/// Kills every descendant, and this process.
pub fn end() -> ! {
    // SAFETY: these calls take no pointers but a null status, which `waitpid` allows.
    unsafe {
        // Each death hands us the next generation, so go on until no child is left.
        while let children @ [_, ..] = &children()[..] {
            for &child in children {
                libc::kill(child, libc::SIGKILL);
                libc::waitpid(child, std::ptr::null_mut(), 0);
            }
        }
        // The group that bears our own number: there is none if `adopt` failed.
        libc::kill(-libc::getpid(), libc::SIGKILL);
    }
    std::process::exit(0)
}

/// Empty where there is no /proc.
fn children() -> Vec<libc::pid_t> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists: String = threads
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}
