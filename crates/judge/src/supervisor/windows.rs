//! Keeps hold of every descendant on Windows.

use anyhow::Result;
use win32job::{ExtendedLimitInfo, Job};

/// Joins a job that the solution and its children inherit, and that dies with this process.
pub fn adopt() -> Result<()> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // The handle must stay open until the process ends.
    std::mem::forget(job);
    Ok(())
}

/// Kills every descendant, and this process.
pub fn end() -> ! {
    std::process::exit(0)
}
