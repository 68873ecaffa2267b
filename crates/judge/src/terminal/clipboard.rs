//! Puts text on the clipboard.

use anyhow::{Context, Result};

#[cfg(any(windows, target_os = "macos"))]
pub fn copy(text: &str) -> Result<()> {
    arboard::Clipboard::new()
        .and_then(|mut clipboard| clipboard.set_text(text))
        .context("no clipboard is available")
}

/// On X11 and Wayland the text lives only as long as the program that offers it, so it goes
/// to one of the tools that stay behind for that purpose.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn copy(text: &str) -> Result<()> {
    let tools: [(&str, &[&str]); 3] =
        [("wl-copy", &[]), ("xclip", &["-selection", "clipboard"]), ("xsel", &["-ib"])];
    let mut hung = None;
    for (tool, arguments) in tools {
        match hand_over(tool, arguments, text) {
            Ok(true) => return Ok(()),
            Err(error) if error.kind() == std::io::ErrorKind::TimedOut => hung = Some(tool),
            _ => {}
        }
    }
    let tool = hung.context("no clipboard: it takes a desktop with wl-copy, xclip or xsel")?;
    anyhow::bail!("{tool} hangs, and no other tool works: install xclip")
}

/// Whether the tool has taken the text.
#[cfg(not(any(windows, target_os = "macos")))]
fn hand_over(tool: &str, arguments: &[&str], text: &str) -> std::io::Result<bool> {
    use std::io::{ErrorKind, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    let mut tool = Command::new(tool);
    tool.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // In our own group, what stays behind would end with our Ctrl-C.
    let mut tool = tool.process_group(0).spawn()?;
    let (mut stdin, text) = (tool.stdin.take().ok_or(ErrorKind::BrokenPipe)?, text.to_string());
    let writer = std::thread::spawn(move || stdin.write_all(text.as_bytes()));
    let deadline = Instant::now() + Duration::from_secs(2);
    while Instant::now() < deadline {
        if let (Some(status), true) = (tool.try_wait()?, writer.is_finished()) {
            return Ok(status.success() && matches!(writer.join(), Ok(Ok(()))));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    // SAFETY: it takes no pointers. The group is the tool's own, and nothing in it may copy later.
    unsafe { libc::killpg(tool.id() as libc::pid_t, libc::SIGKILL) };
    tool.wait()?;
    Err(ErrorKind::TimedOut.into())
}
