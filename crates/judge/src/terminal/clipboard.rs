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
    use std::io::Write;
    use std::process::{Command, Stdio};

    let tools: [(&str, &[&str]); 3] =
        [("wl-copy", &[]), ("xclip", &["-selection", "clipboard"]), ("xsel", &["-ib"])];
    let copied = tools.into_iter().find_map(|(tool, arguments)| {
        let mut tool = Command::new(tool);
        tool.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut tool = tool.spawn().ok()?;
        let written = tool.stdin.take()?.write_all(text.as_bytes());
        (tool.wait().ok()?.success() && written.is_ok()).then_some(())
    });
    copied.context("no clipboard: it takes a desktop with wl-copy, xclip or xsel")
}
