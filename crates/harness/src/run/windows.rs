//! Process figures on Windows.

use super::{Limits, Usage};
use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::GetProcessTimes;

/// Nothing to set: the size of the stack is fixed when a program is linked.
pub fn prepare(_: &mut Command, _: Limits) {}

/// The exit status and final figures, once the process has ended.
pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Usage)>> {
    Ok(child.try_wait()?.map(|status| (status, usage(child))))
}

pub fn usage(child: &Child) -> Usage {
    let process = child.as_raw_handle();
    let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle lives as long as `child`, and every pointer outlives its call.
    let (timed, measured) = unsafe {
        (
            GetProcessTimes(process, &mut created, &mut exited, &mut kernel, &mut user) != 0,
            K32GetProcessMemoryInfo(process, &mut counters, size) != 0,
        )
    };
    let duration = |time: FILETIME| {
        let ticks = u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
        Duration::from_nanos(ticks * 100)
    };
    Usage {
        cpu: timed.then(|| duration(kernel) + duration(user)),
        memory: Some(counters.PeakWorkingSetSize as u64).filter(|&bytes| measured && bytes > 0),
    }
}

/// Not known here, so all time without CPU counts towards the backstop.
pub fn is_runnable(_: &Child) -> bool {
    false
}
