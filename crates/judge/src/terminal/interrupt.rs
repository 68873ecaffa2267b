//! Keeps Ctrl-C from cutting a short piece of work in two.

use std::sync::atomic::{AtomicBool, Ordering};

static WAS_PRESSED: AtomicBool = AtomicBool::new(false);

/// While one exists, Ctrl-C is only noted. It takes effect when this is dropped.
pub struct Uninterrupted {
    #[cfg(unix)]
    earlier_handler: libc::sighandler_t,
}

#[cfg(unix)]
impl Uninterrupted {
    pub fn begin() -> Self {
        extern "C" fn note(_: libc::c_int) {
            WAS_PRESSED.store(true, Ordering::Relaxed);
        }
        // SAFETY: the handler only sets a flag.
        let earlier_handler =
            unsafe { libc::signal(libc::SIGINT, note as *const () as libc::sighandler_t) };
        Self { earlier_handler }
    }
}

#[cfg(unix)]
impl Drop for Uninterrupted {
    fn drop(&mut self) {
        // SAFETY: the handler is the one that was set before.
        unsafe {
            libc::signal(libc::SIGINT, self.earlier_handler);
            if WAS_PRESSED.swap(false, Ordering::Relaxed) {
                libc::raise(libc::SIGINT);
            }
        }
    }
}

#[cfg(windows)]
mod windows {
    use super::{Ordering, Uninterrupted, WAS_PRESSED};
    use windows_sys::core::BOOL;
    use windows_sys::Win32::Foundation::{FALSE, STATUS_CONTROL_C_EXIT, TRUE};
    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

    unsafe extern "system" fn note(_: u32) -> BOOL {
        WAS_PRESSED.store(true, Ordering::Relaxed);
        TRUE
    }

    impl Uninterrupted {
        pub fn begin() -> Self {
            // SAFETY: the handler only sets a flag.
            unsafe { SetConsoleCtrlHandler(Some(note), TRUE) };
            Self {}
        }
    }

    impl Drop for Uninterrupted {
        fn drop(&mut self) {
            // SAFETY: it removes the handler that `begin` has added.
            unsafe { SetConsoleCtrlHandler(Some(note), FALSE) };
            if WAS_PRESSED.load(Ordering::Relaxed) {
                std::process::exit(STATUS_CONTROL_C_EXIT);
            }
        }
    }
}
