//! A program and its descendants on Windows, held in a job.

use super::outcome::Usage;
use super::process::Launch;
use os_pipe::{PipeReader, PipeWriter};
use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{CloseHandle, HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX,
};
use windows_sys::Win32::System::JobObjects::{
    JobObjectBasicAccountingInformation, QueryInformationJobObject, TerminateJobObject,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, WaitForSingleObject, CREATE_SUSPENDED, PROCESS_QUERY_LIMITED_INFORMATION,
};

/// Joins a job that every descendant inherits, and that dies with this process.
pub fn become_supervisor() -> io::Result<()> {
    // Children inherit this. Without it, Error Reporting or a dialog may hold a crashed one until TLE.
    // SAFETY: it only sets flags of this process.
    unsafe { SetErrorMode(SEM_NOGPFAULTERRORBOX | SEM_FAILCRITICALERRORS) };
    let job = killing_job()?;
    job.assign_current_process()?;
    // The handle must stay open until the process ends.
    std::mem::forget(job);
    Ok(())
}

fn killing_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

/// Returns once the pipe is empty, which is what it means to flush one.
pub fn wait_until_read(writer: &PipeWriter, _: &PipeReader) {
    let _ = writer.try_clone().and_then(|pipe| File::from(OwnedHandle::from(pipe)).sync_all());
}

pub struct Tree {
    pub child: Child,
    job: Job,
}

impl Tree {
    /// There is no limit to set: the size of the stack is fixed when a program is linked.
    pub fn start(mut command: Command, _: &Launch) -> io::Result<Self> {
        // It starts suspended, so that it is in the job before it can have a child.
        let (job, mut child) = (killing_job()?, command.creation_flags(CREATE_SUSPENDED).spawn()?);
        let started = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        if let Err(error) = started.and_then(|()| resume(&child)) {
            let _ = child.kill();
            return Err(error);
        }
        Ok(Self { child, job })
    }

    pub fn ends_within(&self, time: Duration) -> bool {
        let milliseconds = time.as_millis() as u32;
        // SAFETY: the handle lives as long as `child`.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), milliseconds) != WAIT_TIMEOUT }
    }

    /// What it has used. Whether it is runnable is not known here, so time without CPU is idle.
    pub fn measure(&mut self) -> (Usage, bool) {
        let own = memory(self.child.as_raw_handle()).map(|own| own.PeakWorkingSetSize as u64);
        let members = self.job.query_process_id_list().unwrap_or_default();
        let all: u64 = members.into_iter().filter_map(|id| working_set(id as u32)).sum();
        (Usage { cpu: self.cpu(), memory: own.map(|own| own.max(all)) }, false)
    }

    /// Kills all of it, and returns the program's exit status and the final figures.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        // SAFETY: the handle lives as long as `job`.
        unsafe { TerminateJobObject(self.job.handle() as HANDLE, 1) };
        Ok((self.child.wait()?, self.measure().0))
    }

    fn cpu(&self) -> Option<Duration> {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (job, size) = (self.job.handle() as HANDLE, size_of_val(&totals) as u32);
        let (class, place) = (JobObjectBasicAccountingInformation, (&raw mut totals).cast());
        // SAFETY: the handle lives as long as `job`, and `place` has room for `size` bytes.
        let found =
            unsafe { QueryInformationJobObject(job, class, place, size, std::ptr::null_mut()) };
        let ticks = (totals.TotalUserTime + totals.TotalKernelTime) as u64;
        (found != 0).then(|| Duration::from_nanos(ticks * 100))
    }
}

/// std does not hand out the main thread, which `ResumeThread` would need.
fn resume(child: &Child) -> io::Result<()> {
    #[link(name = "ntdll")]
    extern "system" {
        fn NtResumeProcess(process: HANDLE) -> i32;
    }
    // SAFETY: the handle lives as long as `child`.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it could not be resumed (status {status:#x})"))),
    }
}

fn working_set(id: u32) -> Option<u64> {
    // SAFETY: the handle is closed once, after its only use; a null one just fails.
    unsafe {
        let process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id);
        let counters = memory(process);
        CloseHandle(process);
        counters.map(|counters| counters.WorkingSetSize as u64)
    }
}

fn memory(process: HANDLE) -> Option<PROCESS_MEMORY_COUNTERS> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the pointer outlives the call.
    let measured = unsafe { K32GetProcessMemoryInfo(process, &mut counters, size) != 0 };
    (measured && counters.PeakWorkingSetSize > 0).then_some(counters)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// That a program inherits it has a test of its own, which Wine cannot run.
    #[test]
    fn the_supervisor_has_the_error_mode_that_ends_a_crash_at_once() {
        // SAFETY: it only sets flags of this process, and returns the earlier ones.
        let replace_the_mode = |mode| unsafe { SetErrorMode(mode) };
        let wanted = SEM_NOGPFAULTERRORBOX | SEM_FAILCRITICALERRORS;
        replace_the_mode(0);
        become_supervisor().unwrap();
        assert_eq!(replace_the_mode(wanted) & wanted, wanted);
    }
}
